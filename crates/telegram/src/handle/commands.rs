//! What people type.

use std::sync::Arc;

use igroteka_games::GameId;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{Command, Lang, Refusal, RoomCode};
use igroteka_text::typed::game_named;
use igroteka_text::{game_name, message};

use super::admins::Admins;
use super::calls::Calls;
use super::freshness::Freshness;
use super::guide::{Guide, help};
use super::history::HistoryPages;
use super::language::Language;
use super::leaderboards::Leaderboards;
use super::logins::Logins;
use super::names::Names;
use super::questions::Questions;
use super::seating::Seating;
use super::table_choice::{Aim, TableChoice, ask_which};
use super::tournaments::Tournaments;
use super::typed::TypedText;
use super::words::{Verb, Words};
use super::{Caller, No, anonymous};
use crate::api::{Html, Note, Text};
use crate::bot::Bot;
use crate::links::LOGIN_PREFIX;
use crate::screen::lang_button;
use crate::table::{Moment, code_of};

/// The reply, where the board itself is not the answer.
pub(super) type Outcome = Result<Option<Note>, No>;

pub(super) struct SlashCommands<'a> {
    bot: &'a Arc<Bot>,
}

impl<'a> SlashCommands<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { bot }
    }

    pub(super) async fn handle_text(&self, text: Text) {
        let (bot, place) = (self.bot, text.place);
        bot.tables.note_message(place, text.id);
        let words = Words::read(&text.text, &bot.links.bot_name);
        let is_ours = |name: &String| name.eq_ignore_ascii_case(&bot.links.bot_name);
        let answered =
            text.replies_to.as_ref().filter(|it| it.author.as_ref().is_some_and(is_ours));
        // A bot that is a group's admin hears everything, and must keep out of it.
        match words {
            Words::ForAnotherBot => return,
            Words::UnknownCommand { names_bot: false, .. } | Words::Plain(_)
                if !place.is_private() && answered.is_none() =>
            {
                return;
            }
            _ => {}
        }
        let Some(words) = Freshness::of(bot).fresh_words(&text, words).await else { return };

        let (written, table) =
            (Some(Moment { message: text.id, date: text.date }), answered.and_then(|it| it.table));
        let id = format!("tg:{}:{}", place.chat, text.id);
        let (lang, outcome) = match &text.sender {
            None => anonymous::obey(bot, &text, table, words).await,
            Some(sender) => match Caller::of(bot, sender, place, id).await {
                Ok(caller) => (
                    caller.lang,
                    self.obey(Caller { written, table, thread: text.thread, ..caller }, words)
                        .await,
                ),
                Err(refusal) => (sender.lang(), Err(refusal.into())),
            },
        };
        let explain = |no| match (no, words) {
            (No::Because(id), _) => say(lang, id),
            (No::WhichTable(rooms), Words::Command(verb, "")) => ask_which(
                lang,
                "telegram-which-table",
                &rooms,
                verb,
                text.sender.as_ref().map(|it| it.id),
            ),
            (no, _) => Note::plain(no.words(lang)),
        };
        if let Some(note) = outcome.unwrap_or_else(|no| Some(explain(no))) {
            bot.outgoing.reply(
                place,
                Note { quotes: note.quotes.or((!place.is_private()).then_some(text.id)), ..note },
            );
        }
    }

    pub(super) async fn obey(&self, caller: Caller, words: Words<'_>) -> Outcome {
        let typed_text = TypedText::of(self.bot);
        match words {
            Words::Command(verb, argument) => {
                self.command(&Caller { aim: Aim::of(verb), ..caller }, verb, argument).await
            }
            Words::Plain(text) if !caller.place.is_private() => {
                typed_text.overheard(&caller, text).await
            }
            Words::Plain(text) => typed_text.typed(&caller, text).await,
            Words::GameCommand(game, word) => self.game_command(&caller, game, word).await,
            Words::UnknownCommand { word, argument, .. } => {
                typed_text.typed(&caller, format!("/{word} {argument}").trim_end()).await
            }
            Words::ForAnotherBot => Ok(None),
        }
    }

    async fn command(&self, caller: &Caller, verb: Verb, argument: &str) -> Outcome {
        let (bot, lang, private) = (self.bot, caller.lang, caller.place.is_private());
        let seating = Seating::of(bot);
        match (verb, argument) {
            (Verb::Help, _) => Ok(Some(help(lang, private))),
            (Verb::Start, "") => {
                seating.restore_table(caller).await?;
                Ok(Some(help(lang, private)))
            }
            (Verb::Start, _) if let Some(secret) = argument.strip_prefix(LOGIN_PREFIX) => {
                Logins::of(bot).offer_login(caller, secret).await
            }
            (Verb::Start, _) => {
                let code = RoomCode::parse(argument).ok_or(Refusal::RoomNotFound)?;
                bot.finder.require_room(caller.sender, code).await?;
                // Whoever adds the bot to a group may have a seat on the web already.
                match private {
                    true => seating.join(caller, code).await,
                    false => seating
                        .show_to_group(caller.spot(), Some(caller.user.id), code)
                        .await
                        .map(|()| None),
                }
            }
            (Verb::New, named) => {
                let game = game_if_named(named)?.map(|game| game.name().to_owned());
                seating.offer_new_room(caller, NewRoom { game, ..NewRoom::default() }).await
            }
            (Verb::Join, "") => match TableChoice::of(bot).table(caller).await? {
                Some(table) => seating.join(caller, code_of(&table)?).await,
                None => Ok(Some(Note { asks: true, ..say(lang, "telegram-ask-code") })),
            },
            (Verb::Join, typed) => {
                seating.join(caller, bot.finder.find_room(caller.sender, typed).await?).await
            }
            (Verb::Board, _) => seating.board(caller).await,
            (Verb::Call, typed) => Calls::of(bot).call(caller, typed).await,
            (Verb::Top, named) => {
                Leaderboards::of(bot)
                    .top(caller.place, caller.chat_lang, game_if_named(named)?)
                    .await
            }
            (Verb::Leave, _) => self.at_table(caller, Command::Leave).await,
            (Verb::Say, text) if !text.is_empty() => {
                self.at_table(caller, Command::say(text)).await
            }
            (Verb::Stop, "") if !private => Admins::of(bot).stop(caller).await,
            (Verb::Clear, _) => Admins::of(bot).clear(caller).await,
            (
                Verb::Say
                | Verb::Watch
                | Verb::Tournament
                | Verb::Ratings
                | Verb::Queue
                | Verb::Score
                | Verb::Pause
                | Verb::Resume
                | Verb::Stop,
                rest,
            ) => TypedText::of(bot).typed(caller, &format!("/{} {rest}", <&str>::from(verb))).await,
            (Verb::Standings, _) => Tournaments::of(bot).standings(caller).await,
            (Verb::Withdraw, _) => Tournaments::of(bot).withdraw(caller).await,
            (Verb::Rules, named) => Guide::of(bot).rules(caller, game_if_named(named)?).await,
            (Verb::History, named) => {
                HistoryPages::of(bot).history(caller, game_if_named(named)?, None).await.map(Some)
            }
            (Verb::Web, _) => Logins::of(bot).web_login(caller).await,
            (Verb::Name, typed) => Names::of(bot).choose(caller, typed).await,
            (Verb::Lang, tag) => match Lang::from_tag(tag) {
                Some(lang) => {
                    Ok(Some(Note::plain(Language::of(bot).set_lang(caller, lang).await?)))
                }
                None => Ok(Some(ask_lang(lang))),
            },
        }
    }

    async fn game_command(&self, caller: &Caller, game: GameId, word: &str) -> Outcome {
        let code = TableChoice::of(self.bot).require_room(caller).await?;
        if self.bot.rooms.preview(code, None).await?.game == game {
            return TypedText::of(self.bot).typed(caller, word).await;
        }
        let elsewhere = message("telegram-other-game").arg("game", game_name(caller.lang, game));
        Ok(Some(Note::plain(elsewhere.to(caller.lang))))
    }

    async fn at_table(&self, caller: &Caller, command: Command) -> Outcome {
        let code = TableChoice::of(self.bot).require_room(caller).await?;
        Questions::of(self.bot).command_or_ask(caller, code, command).await
    }
}

/// A message with no arguments has nothing of a user's in it.
pub(super) fn say(lang: Lang, id: &str) -> Note {
    Html::tappable(message(id).to(lang)).into()
}

pub(super) fn game_if_named(typed: &str) -> Result<Option<GameId>, Refusal> {
    (!typed.is_empty()).then(|| game_named(typed).ok_or(Refusal::UnknownGame)).transpose()
}

pub(super) fn ask_lang(lang: Lang) -> Note {
    say(lang, "telegram-ask-lang").with(Lang::ALL.map(lang_button))
}

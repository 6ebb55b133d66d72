//! What people type.

use super::RoomFinder;
use super::club::ClubPages;
use super::freshness::Freshness;
use super::guide::Guide;
use super::history::HistoryPages;
use super::language::Language;
use super::logins::Logins;
use super::questions::Questions;
use super::seating::Seating;
use super::typed::TypedText;
use crate::delivery::Outgoing;
use crate::links::Links;
use crate::table::TableTasks;
use igroteka_accounts::Accounts;
use igroteka_live::Rooms;
use std::sync::Arc;

use igroteka_games::GameId;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{Command, Lang, Refusal, RoomCode};
use igroteka_text::typed::game_named;
use igroteka_text::{game_name, message};

use super::guide::help;
use super::words::{Verb, Words};
use super::{Caller, No};
use crate::api::{Button, Html, Note, Text};
use crate::bot::Bot;
use crate::links::LOGIN_PREFIX;
use crate::payload::{Offer, Payload};
use crate::screen::new_room_button;
use crate::table::{Moment, Nudge};

/// The reply, where the board itself is not the answer.
pub(super) type Outcome = Result<Option<Note>, No>;

pub(super) struct SlashCommands<'a> {
    rooms: &'a Rooms,
    accounts: &'a Accounts,
    links: &'a Links,
    outgoing: &'a Arc<Outgoing>,
    finder: &'a RoomFinder,
    table_tasks: TableTasks<'a>,
    seating: Seating<'a>,
    questions: Questions<'a>,
    logins: Logins<'a>,
    history_pages: HistoryPages<'a>,
    club_pages: ClubPages<'a>,
    freshness: Freshness<'a>,
    guide: Guide<'a>,
    language: Language<'a>,
    typed_text: TypedText<'a>,
}

impl<'a> SlashCommands<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            accounts: &bot.accounts,
            links: &bot.links,
            outgoing: &bot.outgoing,
            finder: &bot.finder,
            table_tasks: TableTasks::of(bot),
            seating: Seating::of(bot),
            questions: Questions::of(bot),
            logins: Logins::of(bot),
            history_pages: HistoryPages::of(bot),
            club_pages: ClubPages::of(bot),
            freshness: Freshness::of(bot),
            guide: Guide::of(bot),
            language: Language::of(bot),
            typed_text: TypedText::of(bot),
        }
    }

    pub(super) async fn handle_text(&self, text: Text) {
        let (place, bot_name) = (text.place, &self.links.bot_name);
        let words = Words::read(&text.text, bot_name);
        let addressed = place.is_private()
            || text.replies_to.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(bot_name));
        // A bot that is a group's admin hears everything, and must keep out of it.
        match words {
            Words::ForAnotherBot => return,
            Words::UnknownCommand { names_bot: false, .. } | Words::Plain(_) if !addressed => {
                return;
            }
            _ => {}
        }
        let Some(words) = self.freshness.fresh_words(&text, words).await else { return };
        let written = Some(Moment { message: text.id, date: text.date });
        let id = format!("tg:{}:{}", place.chat, text.id);
        let (lang, outcome) = match &text.sender {
            None => self.obey_anonymous(&text, words).await,
            Some(sender) => match Caller::of(self.accounts, sender, place, id).await {
                Ok(caller) => (caller.lang, self.obey(&Caller { written, ..caller }, words).await),
                Err(refusal) => (sender.lang(), Err(refusal.into())),
            },
        };
        let explain = |no| match no {
            No::Because(id) => say(lang, id),
            No::Refused(_) => Note::plain(no.words(lang)),
        };
        if let Some(note) = outcome.unwrap_or_else(|no| Some(explain(no))) {
            self.outgoing
                .reply(place, Note { quotes: (!place.is_private()).then_some(text.id), ..note });
        }
    }

    async fn obey(&self, caller: &Caller, words: Words<'_>) -> Outcome {
        let (lang, private) = (caller.lang, caller.place.is_private());
        let (verb, argument) = match words {
            Words::Command(verb, argument) => (verb, argument),
            Words::Plain(text) if !private => return self.typed_text.overheard(caller, text).await,
            Words::Plain(text) => return self.typed_text.typed(caller, text).await,
            Words::GameCommand(game, word) => return self.game_command(caller, game, word).await,
            Words::UnknownCommand { word, argument, .. } => {
                return self
                    .typed_text
                    .typed(caller, format!("/{word} {argument}").trim_end())
                    .await;
            }
            Words::ForAnotherBot => return Ok(None),
        };
        match (verb, argument) {
            (Verb::Help, _) => Ok(Some(help(lang, private))),
            (Verb::Start, "") => {
                self.seating.restore_table(caller).await?;
                Ok(Some(help(lang, private)))
            }
            (Verb::Start, _) if let Some(secret) = argument.strip_prefix(LOGIN_PREFIX) => {
                self.logins.offer_login(caller, secret).await
            }
            (Verb::Start, _) => {
                let code = RoomCode::parse(argument).ok_or(Refusal::RoomNotFound)?;
                self.finder.require_room(caller.sender, code).await?;
                // Whoever adds the bot to a group may have a seat on the web already.
                if private {
                    self.seating.join(caller, code).await
                } else {
                    self.seating.offer_table(caller.place, Some(caller.user.id), lang, code).await
                }
            }
            (Verb::New, named) => {
                let game = game_if_named(named)?.map(|game| game.name().to_owned());
                self.seating.offer_new_room(caller, NewRoom { game, ..NewRoom::default() }).await
            }
            (Verb::Join, "") => match self.table_tasks.room_shown(caller.place).await? {
                Some(code) => self.seating.join(caller, code).await,
                None => Ok(Some(Note { asks: true, ..say(lang, "telegram-ask-code") })),
            },
            (Verb::Join, typed) => {
                self.seating.join(caller, self.finder.find_room(caller.sender, typed).await?).await
            }
            (Verb::Board, _) => self.seating.board(caller).await,
            (Verb::Leave, _) => self.at_table(caller, Command::Leave).await,
            (Verb::Say, "") => self.typed_text.typed(caller, "/say").await,
            (Verb::Say, text) => self.at_table(caller, Command::say(text)).await,
            (
                Verb::Watch
                | Verb::Tournament
                | Verb::Ratings
                | Verb::Queue
                | Verb::Score
                | Verb::Pause
                | Verb::Resume
                | Verb::Stop,
                rest,
            ) => self.typed_text.typed(caller, &format!("/{} {rest}", <&str>::from(verb))).await,
            (Verb::Standings, _) => self.club_pages.standings(caller).await,
            (Verb::Withdraw, _) => self.club_pages.withdraw(caller).await,
            (Verb::Rules, named) => self.guide.rules(caller, game_if_named(named)?).await,
            (Verb::History, named) => {
                self.history_pages.history(caller, game_if_named(named)?, None).await.map(Some)
            }
            (Verb::Web, _) => self.logins.web_login(caller).await,
            (Verb::Lang, tag) => match Lang::from_tag(tag) {
                Some(lang) => Ok(Some(Note::plain(self.language.set_lang(caller, lang).await?))),
                None => Ok(Some(say(lang, "telegram-ask-lang").with(Lang::ALL.map(lang_button)))),
            },
        }
    }

    /// Someone who posts as the group cannot have a seat, but a press names the person.
    async fn obey_anonymous(&self, text: &Text, words: Words<'_>) -> (Lang, Outcome) {
        let table = self.table_tasks.table_at(text.place).await.ok().flatten();
        let lang = table.as_ref().and_then(|table| Lang::from_tag(&table.lang)).unwrap_or_default();
        let outcome = match words {
            Words::Command(Verb::Start | Verb::Join, typed)
                if let Some(code) = RoomCode::parse(typed) =>
            {
                match self.finder.require_room(text.place.chat, code).await {
                    Ok(code) => self.seating.offer_table(text.place, None, lang, code).await,
                    Err(no) => Err(no),
                }
            }
            Words::Command(Verb::Board | Verb::Join, _) if table.is_some() => {
                self.table_tasks.nudge(text.place, Nudge::REPOST);
                Ok(None)
            }
            Words::Command(Verb::Help | Verb::Start, _) => Ok(Some(help(lang, false))),
            Words::Command(Verb::New, _) => {
                Ok(Some(say(lang, "telegram-anonymous").with([new_room_button(lang)])))
            }
            Words::Command(..) | Words::GameCommand(..) => Err(No::Because("telegram-anonymous")),
            _ => Ok(None),
        };
        (lang, outcome)
    }

    async fn game_command(&self, caller: &Caller, game: GameId, word: &str) -> Outcome {
        let code = self.seating.room_at(caller).await?.ok_or(No::NO_TABLE)?;
        if self.rooms.preview(code, None).await?.game == game {
            return self.typed_text.typed(caller, word).await;
        }
        let elsewhere = message("telegram-other-game").arg("game", game_name(caller.lang, game));
        Ok(Some(Note::plain(elsewhere.to(caller.lang))))
    }

    async fn at_table(&self, caller: &Caller, command: Command) -> Outcome {
        let code = self.seating.room_at(caller).await?.ok_or(No::NO_TABLE)?;
        self.questions.command_or_ask(caller, code, command).await
    }
}

/// A message with no arguments has nothing of a user's in it.
pub(super) fn say(lang: Lang, id: &str) -> Note {
    Html::tappable(message(id).to(lang)).into()
}

fn game_if_named(typed: &str) -> Result<Option<GameId>, Refusal> {
    (!typed.is_empty()).then(|| game_named(typed).ok_or(Refusal::UnknownGame)).transpose()
}

fn lang_button(lang: Lang) -> Button {
    Button::Press(message("telegram-lang-name").to(lang), Payload::Offer(Offer::Lang { lang }))
}

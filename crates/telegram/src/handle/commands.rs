//! What people type.

use std::sync::Arc;

use igroteka_games::GameId;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{Command, Lang, Refusal, RoomCode};
use igroteka_rooms::unsaved;
use igroteka_text::typed::game_named;
use igroteka_text::{game_name, message};

use super::guide::{help, rules};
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

impl Bot {
    pub(super) async fn handle_text(self: &Arc<Self>, text: Text) {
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
        let Some(words) = self.fresh_words(&text, words).await else { return };
        let written = Some(Moment { message: text.id, date: text.date });
        let id = format!("tg:{}:{}", place.chat, text.id);
        let (lang, outcome) = match &text.sender {
            None => self.obey_anonymous(&text, words).await,
            Some(sender) => match self.caller(sender, place, id).await {
                Ok(caller) => (caller.lang, self.obey(&Caller { written, ..caller }, words).await),
                Err(refusal) => (sender.lang(), Err(refusal.into())),
            },
        };
        let explain = |no| match no {
            No::Because(id) => say(lang, id),
            No::Refused(_) => Note::plain(no.words(lang)),
        };
        if let Some(note) = outcome.unwrap_or_else(|no| Some(explain(no))) {
            self.reply(place, Note { quotes: (!place.is_private()).then_some(text.id), ..note });
        }
    }

    async fn obey(self: &Arc<Self>, caller: &Caller, words: Words<'_>) -> Outcome {
        let (lang, private) = (caller.lang, caller.place.is_private());
        let (verb, argument) = match words {
            Words::Command(verb, argument) => (verb, argument),
            Words::Plain(text) if !private => return self.overheard(caller, text).await,
            Words::Plain(text) => return self.typed(caller, text).await,
            Words::GameCommand(game, word) => return self.game_command(caller, game, word).await,
            Words::UnknownCommand { text, .. } => {
                return self.typed(caller, &format!("/{text}")).await;
            }
            Words::ForAnotherBot => return Ok(None),
        };
        match (verb, argument) {
            (Verb::Help, _) => Ok(Some(help(lang, private))),
            (Verb::Start, "") => {
                self.restore_table(caller).await?;
                Ok(Some(help(lang, private)))
            }
            (Verb::Start, _) if let Some(secret) = argument.strip_prefix(LOGIN_PREFIX) => {
                self.offer_login(caller, secret).await
            }
            (Verb::Start, _) => {
                let code = RoomCode::parse(argument).ok_or(Refusal::RoomNotFound)?;
                self.require_room(caller.sender, code).await?;
                // Whoever adds the bot to a group may have a seat on the web already.
                if private {
                    self.join(caller, code).await
                } else {
                    self.offer_table(caller.place, Some(caller.user.id), lang, code).await
                }
            }
            (Verb::New, named) => {
                let game = game_if_named(named)?.map(|game| game.name().to_owned());
                self.offer_new_room(caller, NewRoom { game, ..NewRoom::default() }).await
            }
            (Verb::Join, "") => match self.room_shown(caller.place).await? {
                Some(code) => self.join(caller, code).await,
                None => Ok(Some(Note { asks: true, ..say(lang, "telegram-ask-code") })),
            },
            (Verb::Join, typed) => {
                self.join(caller, self.find_room(caller.sender, typed).await?).await
            }
            (Verb::Board, _) => self.board(caller).await,
            (Verb::Leave, _) => self.at_table(caller, Command::Leave).await,
            (Verb::Say, "") => self.typed(caller, "/say").await,
            (Verb::Say, text) => self.at_table(caller, Command::say(text)).await,
            (Verb::Watch | Verb::Tournament | Verb::Ratings, rest) => {
                self.typed(caller, &format!("/{} {rest}", <&str>::from(verb))).await
            }
            (Verb::Standings, _) => self.standings(caller).await,
            (Verb::Withdraw, _) => self.withdraw(caller).await,
            (Verb::Rules, named) => self.rules(caller, game_if_named(named)?).await,
            (Verb::History, named) => {
                self.history(caller, game_if_named(named)?, None).await.map(Some)
            }
            (Verb::Web, _) => self.web_login(caller).await,
            (Verb::Lang, tag) => match Lang::from_tag(tag) {
                Some(lang) => Ok(Some(Note::plain(self.set_lang(caller, lang).await?))),
                None => Ok(Some(say(lang, "telegram-ask-lang").with(Lang::ALL.map(lang_button)))),
            },
        }
    }

    /// Someone who posts as the group cannot have a seat, but a press names the person.
    async fn obey_anonymous(self: &Arc<Self>, text: &Text, words: Words<'_>) -> (Lang, Outcome) {
        let table = self.table_at(text.place).await.ok().flatten();
        let lang = table.as_ref().and_then(|table| Lang::from_tag(&table.lang)).unwrap_or_default();
        let outcome = match words {
            Words::Command(Verb::Start | Verb::Join, typed)
                if let Some(code) = RoomCode::parse(typed) =>
            {
                match self.require_room(text.place.chat, code).await {
                    Ok(code) => self.offer_table(text.place, None, lang, code).await,
                    Err(no) => Err(no),
                }
            }
            Words::Command(Verb::Board | Verb::Join, _) if table.is_some() => {
                self.nudge(text.place, Nudge::REPOST);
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

    async fn game_command(self: &Arc<Self>, caller: &Caller, game: GameId, word: &str) -> Outcome {
        let code = self.room_at(caller).await?.ok_or(No::NO_TABLE)?;
        if self.rooms.preview(code, None).await?.game == game {
            return self.typed(caller, word).await;
        }
        let elsewhere = message("telegram-other-game").arg("game", game_name(caller.lang, game));
        Ok(Some(Note::plain(elsewhere.to(caller.lang))))
    }

    async fn at_table(self: &Arc<Self>, caller: &Caller, command: Command) -> Outcome {
        let code = self.room_at(caller).await?.ok_or(No::NO_TABLE)?;
        self.command_or_ask(caller, code, command).await
    }

    pub(super) async fn board(self: &Arc<Self>, caller: &Caller) -> Outcome {
        let code = self.room_at(caller).await?.ok_or(No::NO_TABLE)?;
        if caller.place.is_private() {
            self.enter(caller, code, true).await?;
        } else {
            self.nudge(caller.place, Nudge::REPOST);
        }
        Ok(None)
    }

    pub(super) async fn rules(&self, caller: &Caller, named: Option<GameId>) -> Outcome {
        let games = match (named, self.room_at(caller).await?) {
            (None, Some(code)) => vec![self.rooms.preview(code, None).await?.game],
            (None, None) => GameId::ALL.to_vec(),
            (Some(game), _) => vec![game],
        };
        Ok(Some(rules(caller.lang, &games)))
    }

    /// In a group it is the table's language too. Returns the confirmation.
    pub(super) async fn set_lang(
        self: &Arc<Self>,
        caller: &Caller,
        lang: Lang,
    ) -> Result<String, Refusal> {
        self.accounts.update(&caller.user, None, Some(lang.tag())).await.map_err(unsaved)?;
        if let Some(table) = self.table_at(caller.place).await? {
            let (place, tag) = (table.place, lang.tag().to_owned());
            self.store
                .open_telegram_table(place, table.room, table.user, tag)
                .await
                .map_err(unsaved)?;
            self.nudge(place, Nudge::default());
        }
        Ok(message("telegram-lang-set").to(lang))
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

//! Presses of buttons. Each gets an answer, and a refused one changes nothing.

use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_games::GameAction;
use igroteka_protocol::{Refusal, RoomCode};
use igroteka_store::{TableKey, Tables};
use igroteka_text::message;
use serde_json::Value;

use super::guide::rules;
use super::hands::Hands;
use super::lobby::LobbyButtons;
use super::moves::Moves;
use super::offers::Offers;
use super::{Caller, No};
use crate::api::{Answer, Press};
use crate::bot::Bot;
use crate::payload::{Intent, Offer, Page, PanelId, Payload};

/// `None` if the press will be answered later.
type Answered = Result<Option<Answer>, No>;

pub(super) struct Presses<'a> {
    bot: &'a Arc<Bot>,
}

impl<'a> Presses<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { bot }
    }

    pub(super) async fn handle_press(&self, press: Press) {
        let place = press.place.unwrap_or(TableKey::private(press.sender.id).place);
        let (lang, outcome) =
            match Caller::of(self.bot, &press.sender, place, format!("tg:{}", press.id)).await {
                Ok(caller) => (
                    caller.lang,
                    self.press(Caller { thread: press.thread, ..caller }, &press).await,
                ),
                Err(refusal) => (press.sender.lang(), Err(refusal.into())),
            };
        if let Some(answer) = outcome.unwrap_or_else(|no| Some(Answer::Toast(no.words(lang)))) {
            self.bot.outgoing.answer(press.id, answer);
        }
    }

    async fn press(&self, caller: Caller, press: &Press) -> Answered {
        let payload = Payload::decode(&press.data).ok_or(No::STALE)?;
        let caller = &match payload.table() {
            Some(code) => self.at_pressed_table(caller, press, code).await?,
            None => caller,
        };
        let hands = Hands::of(self.bot, caller, &press.id);
        match payload {
            Payload::Move { code, turn, action } => {
                self.play(caller, code, turn, action).await.map(Some)
            }
            Payload::OnPanel(panel, payload) => {
                self.press_panel(caller, press, panel, *payload).await
            }
            Payload::Table { code, intent: Intent::Secret, .. } => {
                hands.show_own(code, None).await.map(|()| None)
            }
            Payload::Table { code, intent: Intent::Rules, .. } => {
                let room = self.bot.rooms.preview(code, None).await?;
                let rules = rules(caller.lang, room.game, &room.options);
                if caller.place.is_private() {
                    caller.reply(&self.bot.outgoing, rules);
                    return Ok(Some(Answer::Silence));
                }
                hands.tell_aside(rules);
                Ok(None)
            }
            Payload::Table { code, matches, intent } => {
                LobbyButtons::of(self.bot).intend(caller, code, matches, intent).await.map(Some)
            }
            Payload::Offer(Offer::Peek { code }) => {
                self.bot.finder.require_room(caller.sender, code).await?;
                hands.show_table(code).await.map(|()| None)
            }
            Payload::Offer(offer) => {
                Offers::of(self.bot).take(caller, press, offer).await.map(Some)
            }
        }
    }

    async fn play(
        &self,
        caller: &Caller,
        code: RoomCode,
        turn: u64,
        action: Value,
    ) -> Result<Answer, No> {
        let moves = Moves::of(self.bot);
        let play = moves.play(caller, code, turn, vec![GameAction::Unread(action.into())]);
        Ok(moves.with_outcome(caller, code, play).await?.unwrap_or(Answer::Silence))
    }

    /// Only the presser's present panel counts. A press that shows it to be lost or behind brings
    /// them a new one, since an edit of it may never arrive.
    async fn press_panel(
        &self,
        caller: &Caller,
        press: &Press,
        panel: PanelId,
        payload: Payload,
    ) -> Answered {
        let (panels, key) = (&self.bot.panels, (caller.place.chat, caller.sender));
        let why = match payload {
            _ if press.is_gone || !panels.is_current(key, panel) => {
                message("telegram-old-panel").to(caller.lang)
            }
            _ if let Some(answer) = panels.take_answer(key, &payload) => return Ok(Some(answer)),
            Payload::Move { code, turn, ref action } => {
                panels.note_move(key);
                match self.play(caller, code, turn, action.clone()).await {
                    Ok(answer) => {
                        panels.note_answer(key, payload, answer.clone());
                        return Ok(Some(answer));
                    }
                    Err(no @ No::Refused(Refusal::StaleTurn)) => no.words(caller.lang),
                    Err(no) => return Err(no),
                }
            }
            Payload::Table { intent: Intent::Choose { menu }, .. } => {
                panels.turn_to(key, menu.map_or(Page::Main, Page::Moves));
                return Ok(Some(Answer::Silence));
            }
            Payload::Table { intent: Intent::Hide, .. } => {
                panels.close(key, panel);
                return Ok(Some(Answer::Silence));
            }
            _ => return Err(No::STALE),
        };
        let renewed = Hands::of(self.bot, caller, &press.id)
            .show_own(caller.table.ok_or(No::STALE)?, Some(why))
            .await;
        renewed.map(|()| None).map_err(|_| No::STALE)
    }

    /// The caller at the table that was pressed, if it still shows that room and is theirs to use.
    /// A panel may be of a tournament's table that has no board in the group.
    async fn at_pressed_table(
        &self,
        caller: Caller,
        press: &Press,
        code: RoomCode,
    ) -> Result<Caller, No> {
        let shown = |code: RoomCode| self.bot.store.telegram_tables(Tables::OfRoom(code.into()));
        let mut tables = shown(code).await.map_err(store_refusal)?;
        if !caller.place.is_private()
            && tables.iter().all(|table| table.key.place.chat != caller.place.chat)
            && let Some(fixture) =
                self.bot.rooms.preview(code, None).await.ok().and_then(|it| it.fixture)
        {
            tables = shown(fixture.hall).await.map_err(store_refusal)?;
        }
        let usable = tables.iter().filter(|table| {
            table.user.is_none_or(|user| user == caller.user.id)
                && press.place.is_none_or(|place| place.chat == table.key.place.chat)
        });
        let table = usable.min_by_key(|table| table.key.place != caller.place).ok_or(No::STALE)?;
        Ok(Caller { place: table.key.place, thread: table.thread, table: Some(code), ..caller })
    }
}

//! A press for what is the presser's alone: a panel, or else an alert and the private chat.

use std::sync::Arc;
use std::time::Duration;

use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Phase, Refusal, RoomCode, State};
use igroteka_store::TableKey;
use igroteka_text::message;
use tokio::time::timeout;

use super::replacing::Replacing;
use super::room_commands::RoomCommands;
use super::seating::Seating;
use super::{Caller, No};
use crate::api::{Answer, Note, Presser};
use crate::bot::Bot;
use crate::panel::{Opening, Panels};
use crate::payload::{Intent, Offer, Payload};
use crate::screen::Screen;

/// A press has to be answered within about this long.
const PATIENCE: Duration = Duration::from_secs(5);
const NOTHING: No = No::Because("telegram-no-secret");

/// Each method that succeeds answers the press itself, later, so that no other update waits for it.
pub(super) struct Hands<'a> {
    bot: &'a Arc<Bot>,
    caller: &'a Caller,
    press: &'a str,
}

impl<'a> Hands<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>, caller: &'a Caller, press: &'a str) -> Self {
        Self { bot, caller, press }
    }

    /// The caller's own seat in `code`, or at the table that this tournament has sent them to.
    /// `toast` is what they are told if the panel works.
    pub(super) async fn show_own(&self, code: RoomCode, toast: Option<String>) -> Result<(), No> {
        let commands = RoomCommands::of(self.bot);
        let mut state = commands.glance(self.caller, code).await?;
        // A round's boards look alike, and each has the button.
        let fixture = state.room.as_ref().and_then(|room| room.fixture);
        if let Some(fixture) = fixture.filter(|_| state.you.is_none_or(|you| you.seat.is_none())) {
            state = commands.glance(self.caller, fixture.hall).await?;
        }
        let is_hall = state.room.as_ref().is_some_and(|room| room.tournament.is_some());
        if let Some(table) = state.you.and_then(|you| you.go_to).filter(|_| is_hall) {
            state = commands.glance(self.caller, table).await?;
        }
        let room =
            state.room.as_deref().filter(|room| room.phase == Phase::Playing).ok_or(NOTHING)?;
        if !Screen::bare(self.caller.lang, self.caller.place, room, &state, &self.bot.links)
            .has_own_part()
        {
            return Err(NOTHING);
        }
        let retry =
            Payload::Table { code: room.code, matches: room.matches, intent: Intent::Secret };
        self.open(room.code, state.clone(), retry, toast);
        Ok(())
    }

    /// A table as a spectator sees it, unless the caller plays there.
    pub(super) async fn show_table(&self, code: RoomCode) -> Result<(), No> {
        let state = RoomCommands::of(self.bot).glance(self.caller, code).await?;
        let room =
            state.room.as_deref().filter(|room| room.phase == Phase::Playing).ok_or(No::STALE)?;
        if !room.watching && state.you.is_none() {
            return Err(Refusal::WatchingForbidden.into());
        }
        self.open(code, state.clone(), Payload::Offer(Offer::Peek { code }), None);
        Ok(())
    }

    /// For words that anyone may read. They go to the whole group only if there is no other way.
    pub(super) fn tell_aside(&self, note: Note) {
        let (bot, caller, presser) = (self.bot.clone(), self.caller.clone(), self.presser());
        self.bot.tasks.spawn(async move {
            let Some(mut turn) = bot.outgoing.turn(presser.user).await else { return };
            let landed = turn.spend(bot.panels.send(bot.api.send_aside(&presser, &note))).await;
            if landed.is_err() {
                caller.reply(&bot.outgoing, note);
            }
            bot.outgoing.answer(presser.press, Answer::Silence);
        });
    }

    fn open(&self, room: RoomCode, state: Arc<State>, retry: Payload, toast: Option<String>) {
        let (bot, caller, press) = (self.bot.clone(), self.caller.clone(), self.press.to_owned());
        if caller.place.is_private() {
            return bot.outgoing.answer(press, in_words(&bot, &caller, room, &state, ""));
        }
        let opening = Opening {
            presser: self.presser(),
            user: caller.user.id,
            lang: caller.lang,
            room,
            watches: matches!(retry, Payload::Offer(_)),
            retry,
        };
        let opened = Panels::open(&bot, opening);
        self.bot.tasks.spawn(async move {
            let answer = match timeout(PATIENCE, opened).await {
                Ok(Ok(Ok(()))) => toast.map_or(Answer::Silence, Answer::Toast),
                Ok(Ok(Err(failure))) if !failure.is_passing() => {
                    let advice = match move_to_private(&bot, &caller, room, &state).await {
                        true => "telegram-moves-in-private",
                        false => "telegram-open-private",
                    };
                    in_words(&bot, &caller, room, &state, advice)
                }
                _ => in_words(&bot, &caller, room, &state, "telegram-panel-slow"),
            };
            bot.outgoing.answer(press, answer);
        });
    }

    fn presser(&self) -> Presser {
        let Caller { place, thread, sender, .. } = *self.caller;
        Presser { place, thread, user: sender, press: self.press.to_owned() }
    }
}

/// Whether the caller's private chat now has the table. A game of secrets is played on the group's
/// own board, and needs none.
async fn move_to_private(bot: &Arc<Bot>, caller: &Caller, room: RoomCode, state: &State) -> bool {
    let private =
        &Caller::silent(caller.user.clone(), caller.sender, TableKey::private(caller.sender).place);
    let has_hand =
        state.you.and_then(|you| state.scene(you.seat)).is_some_and(|it| !it.hand().is_empty());
    has_hand
        && Replacing::of(bot).loss(private, Some(room)).await.is_ok_and(|loss| loss.is_none())
        && bot.api.knock(caller.sender).await.is_ok()
        && Seating::of(bot).enter(private, room, JoinFor::Watching).await.is_ok()
}

/// Someone who has neither hand nor secret is led to the private chat, where they can watch.
fn in_words(bot: &Bot, caller: &Caller, code: RoomCode, state: &State, advice: &str) -> Answer {
    let advice = if advice.is_empty() { String::new() } else { message(advice).to(caller.lang) };
    let screen = |room| Screen::bare(caller.lang, caller.place, room, state, &bot.links);
    let words = state.room.as_deref().and_then(|room| screen(room).own_part_in_words(&advice));
    words.map_or_else(|| Answer::Open(bot.links.in_private(code)), Answer::Alert)
}

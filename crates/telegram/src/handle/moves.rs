//! Playing a move for the caller, and telling them what came of it.

use std::sync::Arc;

use igroteka_games::{GameAction, GameId};
use igroteka_live::Rooms;
use igroteka_protocol::{Command, Lang, RoomCode, State};
use igroteka_text::Narrator;

use super::room_commands::{RoomCommands, attach_or_watch};
use super::seating::Seating;
use super::{Caller, No};
use crate::api::Answer;
use crate::bot::Bot;

pub(super) struct Moves<'a> {
    rooms: &'a Rooms,
    seating: Seating<'a>,
    room_commands: RoomCommands<'a>,
}

impl<'a> Moves<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms, seating: Seating::of(bot), room_commands: RoomCommands::of(bot) }
    }

    /// Several actions are one phrase, such as `wild red`.
    pub(super) async fn play(
        &self,
        caller: &Caller,
        code: RoomCode,
        mut turn: u64,
        actions: Vec<GameAction>,
    ) -> Result<(), No> {
        let vain = match &actions[..] {
            [action] if may_be_in_vain(action) => {
                let view = self.room_commands.glance(caller, code).await?.view.clone();
                view.and_then(|view| Some((view.game().if_in_vain(action)?, view)))
            }
            _ => None,
        };
        for (step, action) in actions.into_iter().enumerate() {
            if step > 0 {
                let state = self.room_commands.glance(caller, code).await.ok();
                // The first may have won the match.
                let Some(state) = state.filter(|state| !state.actions.is_empty()) else { break };
                turn = state.turn;
            }
            let id = format!("{}:{step}", caller.id);
            self.room_commands
                .command_as(&id, &caller.user, code, Command::act(turn, action))
                .await?;
        }
        self.seating.note_seat(caller, code).await?;
        self.seating.restore_table(caller).await?;
        // The rules take some moves in silence, and a board that stays the same is no answer.
        match vain {
            Some((answer, before))
                if self
                    .room_commands
                    .glance(caller, code)
                    .await
                    .is_ok_and(|after| after.view == Some(before.clone())) =>
            {
                Err(No::Because(answer.id))
            }
            _ => Ok(()),
        }
    }

    /// Does `work`, and answers with what that did to the room. A group's board may show it seconds
    /// later, or never. A private chat's is quick enough.
    pub(super) async fn with_outcome(
        &self,
        caller: &Caller,
        code: RoomCode,
        work: impl Future<Output = Result<(), No>>,
    ) -> Result<Option<Answer>, No> {
        if caller.place.is_private() {
            return work.await.map(|()| None);
        }
        let client = attach_or_watch(self.rooms, code, caller.user.id).await?;
        let before = client.try_next().and_then(Result::ok);
        work.await?;
        let after = client.try_next().and_then(Result::ok);
        let told = before
            .zip(after)
            .and_then(|(before, after)| outcome(caller.lang, &before.state, &after.state));
        Ok(told.map(Answer::Toast))
    }
}

/// What anyone may know of it. In a game of secrets that is little, and the prompt says more.
fn outcome(lang: Lang, before: &State, after: &State) -> Option<String> {
    let room = after.room.as_ref().or(before.room.as_ref())?;
    let narrator = Narrator { lang, seats: &room.seats };
    let prompt = || {
        let scene =
            after.scene(after.you.or(before.you)?.seat).filter(|_| room.game.info().has_secret)?;
        Some(narrator.say(&scene.prompt?))
    };
    let public = after.events.iter().filter(|event| event.visible_to(None));
    let told = Vec::from_iter(public.filter_map(|event| narrator.tell(event)));
    prompt().or_else(|| (!told.is_empty()).then(|| told.join(" ")))
}

/// Whether any game takes `action` in silence. Few moves are so, and the rest need no second look.
fn may_be_in_vain(action: &GameAction) -> bool {
    GameId::BUILT_IN.iter().any(|game| game.if_in_vain(action).is_some())
}

//! Giving a room a command or a move for the caller.

use super::seating::Seating;
use igroteka_live::Rooms;
use std::sync::Arc;

use igroteka_accounts::{User, lang_of};
use igroteka_games::{GameAction, GameId};
use igroteka_protocol::{Channel, Command, CommandId, Refusal, RoomCode, State};

use super::{Caller, No};
use crate::bot::Bot;

pub(super) struct RoomCommands<'a> {
    rooms: &'a Rooms,
    seating: Seating<'a>,
}

impl<'a> RoomCommands<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms, seating: Seating::of(bot) }
    }

    /// Several actions are one phrase, such as `wild red`.
    pub(super) async fn play(
        &self,
        caller: &Caller,
        code: RoomCode,
        mut turn: u64,
        actions: Vec<GameAction>,
    ) -> Result<(), Refusal> {
        for (step, action) in actions.into_iter().enumerate() {
            if step > 0 {
                let state =
                    self.glance(caller, code).await.ok().filter(|state| !state.actions.is_empty());
                // The first may have won the match.
                let Some(state) = state else { break };
                turn = state.turn;
            }
            let id = format!("{}:{step}", caller.id);
            self.command_as(&id, &caller.user, code, Command::act(turn, action)).await?;
        }
        self.seating.note_seat(caller, code).await?;
        self.seating.restore_table(caller).await
    }

    /// The rules take some moves in silence, and a board that stays the same is no answer.
    pub(super) async fn play_or_explain(
        &self,
        caller: &Caller,
        code: RoomCode,
        turn: u64,
        action: GameAction,
    ) -> Result<(), No> {
        let before = self.glance(caller, code).await?;
        let answer = before.view.as_ref().and_then(|view| view.game().if_in_vain(&action));
        self.play(caller, code, turn, vec![action]).await?;
        match answer {
            Some(answer)
                if self.glance(caller, code).await.is_ok_and(|after| after.view == before.view) =>
            {
                Err(No::Because(answer.id))
            }
            _ => Ok(()),
        }
    }

    /// Also makes the caller's place the one that their prompts go to.
    pub(super) async fn command(
        &self,
        caller: &Caller,
        code: RoomCode,
        command: Command,
    ) -> Result<(), Refusal> {
        let leaves = command == Command::Leave;
        if leaves {
            self.seating.lead_spectator_to_hall(caller, code).await;
        }
        self.command_as(&caller.id, &caller.user, code, command).await?;
        if leaves { Ok(()) } else { self.seating.note_seat(caller, code).await }
    }

    pub(super) async fn command_as(
        &self,
        id: &str,
        user: &User,
        code: RoomCode,
        command: Command,
    ) -> Result<(), Refusal> {
        let id = CommandId::parse(id)?;
        self.rooms
            .command(code, user.id, (Channel::Telegram, lang_of(user)), id, command)
            .await
            .map(drop)
    }

    /// The room as the caller would see it now, or a spectator if they are no member.
    pub(super) async fn glance(
        &self,
        caller: &Caller,
        code: RoomCode,
    ) -> Result<Arc<State>, Refusal> {
        let client = match self.rooms.attach(code, caller.user.id, Channel::Telegram).await {
            Err(Refusal::NotAMember | Refusal::Kicked) => self.rooms.watch(code).await?,
            attached => attached?,
        };
        client.next().await.map(|frame| frame.state.clone()).map_err(|_| Refusal::Unavailable)
    }
}

/// Whether any game takes `action` in silence. Few moves are so, and the rest need no second look.
pub(super) fn may_be_in_vain(action: &GameAction) -> bool {
    GameId::BUILT_IN.iter().any(|game| game.if_in_vain(action).is_some())
}

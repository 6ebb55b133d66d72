//! Moves that take more than passing one command on.

use std::sync::Arc;

use igroteka_games::{GameAction, uno};
use igroteka_protocol::{Command, Refusal, RoomCode};

use super::{Caller, No};
use crate::bot::Bot;

pub(super) const UNO_CALL: GameAction = GameAction::Uno(uno::Action::Uno);

impl Bot {
    /// Two actions are one phrase, such as `wild red`.
    pub(super) async fn play(
        self: &Arc<Self>,
        caller: &Caller,
        code: RoomCode,
        mut turn: u64,
        actions: Vec<GameAction>,
    ) -> Result<(), Refusal> {
        for (step, action) in actions.into_iter().enumerate() {
            if step > 0 {
                let state = self.glance(caller, code).await.ok().filter(|state| state.awaited);
                // The first may have won the match.
                let Some(state) = state else { break };
                turn = state.turn;
            }
            let id = format!("{}:{step}", caller.id);
            self.command_as(&id, &caller.user, code, Command::act(turn, action)).await?;
        }
        self.note_seat(caller, code).await?;
        self.restore_table(caller).await
    }

    /// The rules take a needless call in silence, and a board that stays the same is no answer.
    pub(super) async fn call_uno(
        self: &Arc<Self>,
        caller: &Caller,
        code: RoomCode,
        turn: u64,
    ) -> Result<(), No> {
        let before = self.glance(caller, code).await?;
        self.play(caller, code, turn, vec![UNO_CALL]).await?;
        let in_vain = self.glance(caller, code).await.is_ok_and(|after| after.view == before.view);
        if in_vain { Err(No::Because("telegram-uno-in-vain")) } else { Ok(()) }
    }
}

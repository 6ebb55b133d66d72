//! Moves that take more than passing one command on.

use std::sync::Arc;

use igroteka_games::{GameAction, GameId};
use igroteka_protocol::{Command, Refusal, RoomCode};

use super::{Caller, No};
use crate::bot::Bot;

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

    /// The rules take some moves in silence, and a board that stays the same is no answer.
    pub(super) async fn play_or_explain(
        self: &Arc<Self>,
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
}

/// Whether any game takes `action` in silence. Few moves are so, and the rest need no second look.
pub(super) fn may_be_in_vain(action: &GameAction) -> bool {
    GameId::BUILT_IN.iter().any(|game| game.if_in_vain(action).is_some())
}

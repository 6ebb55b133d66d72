//! Giving a room a command for the caller.

use std::sync::Arc;

use igroteka_accounts::{User, UserId, lang_of};
use igroteka_live::{Client, Rooms};
use igroteka_protocol::{Channel, Command, CommandId, Refusal, RoomCode, State};

use super::Caller;
use super::seating::Seating;
use crate::bot::Bot;

pub(super) struct RoomCommands<'a> {
    rooms: &'a Rooms,
    seating: Seating<'a>,
}

impl<'a> RoomCommands<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms, seating: Seating::of(bot) }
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
        let client = attach_or_watch(self.rooms, code, caller.user.id).await?;
        client.next().await.map(|frame| frame.state.clone()).map_err(|_| Refusal::Unavailable)
    }
}

pub(crate) async fn attach_or_watch(
    rooms: &Rooms,
    code: RoomCode,
    user: UserId,
) -> Result<Client, Refusal> {
    match rooms.attach(code, user, Channel::Telegram).await {
        Err(Refusal::NotAMember | Refusal::Kicked) => rooms.watch(code).await,
        attached => attached,
    }
}

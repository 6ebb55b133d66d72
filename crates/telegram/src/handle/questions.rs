//! Asking before a command that cannot be undone, and taking the answer.

use std::sync::Arc;

use igroteka_protocol::{Command, Lang, MemberId, Refusal, RoomCode};
use igroteka_text::Stakes;

use super::commands::{Outcome, say};
use super::room_commands::RoomCommands;
use super::{Caller, No};
use crate::api::Note;
use crate::bot::Bot;
use crate::payload::{Offer, Step};
use crate::screen::offer_button;
use crate::table::stage_of;

pub(super) struct Questions<'a> {
    room_commands: RoomCommands<'a>,
}

impl<'a> Questions<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { room_commands: RoomCommands::of(bot) }
    }

    /// Gives the command, unless it returns a question.
    pub(super) async fn command_or_ask(
        &self,
        caller: &Caller,
        code: RoomCode,
        command: Command,
    ) -> Outcome {
        match self.question(caller, code, &command).await? {
            Some(question) => Ok(Some(question)),
            None => Ok(self.room_commands.command(caller, code, command).await.map(|()| None)?),
        }
    }

    /// A yes counts only from whoever was asked, and while the same things are at stake.
    pub(super) async fn take_yes(
        &self,
        caller: &Caller,
        (code, stage, by): (RoomCode, u32, MemberId),
        (step, who): (Step, MemberId),
    ) -> Outcome {
        let state = self.room_commands.glance(caller, code).await?;
        let room = state.room.as_deref().ok_or(No::STALE)?;
        if state.you.is_none_or(|you| you.member != by) {
            return Err(No::Because("telegram-not-your-question"));
        }
        let command = match step {
            Step::Leave => Command::Leave,
            Step::Stop => Command::Stop,
            Step::Unseat => Command::Unseat { member: who },
            Step::Kick => Command::Kick { member: who },
        };
        if stage != stage_of(room) {
            return self.command_or_ask(caller, code, command).await;
        }
        self.room_commands.command(caller, code, command).await?;
        let has_withdrawn = room.tournament.is_some() && (step, who) == (Step::Unseat, by);
        Ok(has_withdrawn.then(|| say(caller.lang, "telegram-withdrawn")))
    }

    pub(super) async fn question(
        &self,
        caller: &Caller,
        code: RoomCode,
        command: &Command,
    ) -> Result<Option<Note>, Refusal> {
        let (step, who) = match *command {
            Command::Leave => (Step::Leave, None),
            Command::Stop => (Step::Stop, None),
            Command::Unseat { member } => (Step::Unseat, Some(member)),
            Command::Kick { member } => (Step::Kick, Some(member)),
            _ => return Ok(None),
        };
        let state = self.room_commands.glance(caller, code).await?;
        let Some((room, you)) = state.room.as_deref().zip(state.you) else { return Ok(None) };
        let (by, stage) = (you.member, stage_of(room));
        let yes = Offer::Sure { code, stage, by, step, who: who.unwrap_or(by) };
        let stakes = Stakes { room, view: state.view.as_ref(), me: by };
        Ok(stakes.question(caller.lang, command).map(|words| yes_or_no(caller.lang, words, yes)))
    }
}

pub(super) fn yes_or_no(lang: Lang, question: String, yes: Offer) -> Note {
    Note::plain(question).with([
        offer_button(lang, "telegram-button-yes", yes),
        offer_button(lang, "telegram-button-no", Offer::Never),
    ])
}

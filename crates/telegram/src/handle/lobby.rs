//! A table's buttons other than moves.

use std::sync::Arc;

use governor::DefaultKeyedRateLimiter;
use igroteka_live::Rooms;
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Command, Phase, Refusal, RoomCode, Settings, TournamentSettings};
use igroteka_text::message;

use super::moves::Moves;
use super::questions::Questions;
use super::room_commands::RoomCommands;
use super::seating::Seating;
use super::table_choice::TableChoice;
use super::{Caller, No};
use crate::api::Answer;
use crate::bot::Bot;
use crate::delivery::Outgoing;
use crate::payload::{Intent, Page};
use crate::table::Nudge;

pub(super) struct LobbyButtons<'a> {
    rooms: &'a Rooms,
    outgoing: &'a Arc<Outgoing>,
    ready_taps: &'a Option<DefaultKeyedRateLimiter<i64>>,
    table_choice: TableChoice<'a>,
    seating: Seating<'a>,
    room_commands: RoomCommands<'a>,
    moves: Moves<'a>,
    questions: Questions<'a>,
}

impl<'a> LobbyButtons<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            rooms: &bot.rooms,
            outgoing: &bot.outgoing,
            ready_taps: &bot.ready_taps,
            table_choice: TableChoice::of(bot),
            seating: Seating::of(bot),
            room_commands: RoomCommands::of(bot),
            moves: Moves::of(bot),
            questions: Questions::of(bot),
        }
    }

    pub(super) async fn intend(
        &self,
        caller: &Caller,
        code: RoomCode,
        matches: u32,
        intent: Intent,
    ) -> Result<Answer, No> {
        let state = self.room_commands.glance(caller, code).await?;
        let room = state.room.as_deref().ok_or(No::STALE)?;
        let me = state.you.map(|you| you.member).ok_or(Refusal::NotAMember);
        let as_host = || if me == Ok(room.host) { Ok(()) } else { Err(Refusal::NotHost) };
        let plan = |format, table_size, rounds| {
            let tournament = Some(TournamentSettings { format, table_size, rounds });
            Command::Configure(Settings { tournament, ..Settings::default() })
        };
        let command = match intent {
            Intent::Join => return self.join(caller, code).await,
            _ if matches != room.matches => return Err(No::STALE),
            Intent::Rules | Intent::Secret | Intent::Hide => return Err(No::STALE),
            Intent::Choose { .. } if state.actions.is_empty() => return Err(No::STALE),
            Intent::Choose { menu } => {
                return self.turn_to(caller, menu.map_or(Page::Main, Page::Moves)).await;
            }
            Intent::Open { page } => {
                if page != Page::Lobby {
                    as_host()?;
                }
                return self.turn_to(caller, page).await;
            }
            Intent::Again => {
                self.rooms
                    .organise(code, caller.user.id, None, TournamentSettings::default())
                    .await?;
                return Ok(in_group(caller, "telegram-done"));
            }
            Intent::Plain => {
                self.rooms.make_plain(code, caller.user.id).await?;
                return Ok(in_group(caller, "telegram-done"));
            }
            // A result has no button for asking.
            Intent::Command(Command::Start)
                if room.phase == Phase::Finished && as_host().is_err() =>
            {
                Command::RequestStart
            }
            Intent::Watch => Command::Unseat { member: me? },
            Intent::ToggleReady if self.is_second_tap(caller) => return Ok(Answer::Silence),
            Intent::ToggleReady => {
                let me = room.members.iter().find(|member| Ok(member.person.id) == me);
                Command::Ready { ready: !me.is_some_and(|me| me.ready) }
            }
            Intent::Preset { id } => {
                let info = room.game.info();
                let preset = info.presets.iter().find(|preset| preset.id == id).ok_or(No::STALE)?;
                Command::Configure(Settings::of_options(preset.options(info.options)))
            }
            Intent::Format { format } => plan(Some(format), None, None),
            Intent::TableSize { size } => plan(None, Some(size.into()), None),
            Intent::Rounds { rounds } => plan(None, None, Some(rounds.into())),
            Intent::Command(command) => command,
        };
        let closes_menu = matches!(
            command,
            Command::ChooseGame { .. }
                | Command::AddBot { .. }
                | Command::Kick { .. }
                | Command::Unseat { .. }
                | Command::MakeHost { .. }
                | Command::Readmit { .. }
                | Command::StandIn { .. }
                | Command::Pause
                | Command::Stop
        );
        if let Some(question) = self.questions.question(caller, code, &command).await? {
            caller.reply(self.outgoing, question);
            self.table_choice.nudge(caller, Nudge::to(Page::Main)).await?;
            return Ok(in_group(caller, "telegram-question-follows"));
        }
        let silent_outcome = match command {
            Command::Ready { ready: true } => "telegram-ready",
            Command::Ready { ready: false } => "telegram-not-ready",
            _ => "telegram-done",
        };
        let work = async { Ok(self.room_commands.command(caller, code, command).await?) };
        let told = self.moves.with_outcome(caller, code, work).await?;
        self.table_choice
            .nudge(caller, Nudge { page: closes_menu.then_some(Page::Main), ..Nudge::NEWS })
            .await?;
        Ok(told.unwrap_or_else(|| in_group(caller, silent_outcome)))
    }

    async fn turn_to(&self, caller: &Caller, page: Page) -> Result<Answer, No> {
        self.table_choice.nudge(caller, Nudge::to(page)).await?;
        Ok(in_group(caller, "telegram-page-follows"))
    }

    async fn join(&self, caller: &Caller, code: RoomCode) -> Result<Answer, No> {
        self.seating.enter_in_place(caller, code, JoinFor::SeatOrQueue).await?;
        self.table_choice.nudge(caller, Nudge::NEWS).await?;
        let state = self.room_commands.glance(caller, code).await?;
        let me = state.room.as_deref().zip(state.you);
        let outcome = match me.and_then(|(room, you)| room.place_in_queue(you.member)) {
            Some(place) => message("telegram-queued").arg("place", place),
            None => message("telegram-seated"),
        };
        Ok(Answer::Toast(outcome.to(caller.lang)))
    }

    /// A group shares one button for "ready" and "not ready", which a double tap would undo.
    fn is_second_tap(&self, caller: &Caller) -> bool {
        self.ready_taps.as_ref().is_some_and(|taps| {
            taps.retain_recent();
            taps.check_key(&caller.sender).is_err()
        })
    }
}

/// A group's board may be seconds behind, so there a press is answered in words.
fn in_group(caller: &Caller, id: &str) -> Answer {
    if caller.place.is_private() {
        Answer::Silence
    } else {
        Answer::Toast(message(id).to(caller.lang))
    }
}

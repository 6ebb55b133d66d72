//! A table's buttons other than moves.

use super::private_answers::secret_alert;
use super::questions::Questions;
use super::room_commands::RoomCommands;
use super::seating::Seating;
use super::tables::ChatTables;
use crate::delivery::Outgoing;
use crate::links::Links;
use crate::table::TableTasks;
use governor::DefaultKeyedRateLimiter;
use igroteka_store::Store;
use std::sync::Arc;

use igroteka_protocol::{Command, MemberId, Refusal, RoomCode, RoomInfo};
use igroteka_protocol::{MIN_ENTRANTS, Settings, TournamentSettings};

use igroteka_text::message;

use super::guide::rules;
use super::{Caller, No};
use crate::api::Answer;
use crate::bot::Bot;
use crate::company::Company;
use crate::payload::{Intent, Page};
use crate::table::Nudge;

pub(super) struct LobbyButtons<'a> {
    store: &'a Store,
    links: &'a Links,
    outgoing: &'a Arc<Outgoing>,
    ready_taps: &'a Option<DefaultKeyedRateLimiter<i64>>,
    table_tasks: TableTasks<'a>,
    chat_tables: ChatTables<'a>,
    seating: Seating<'a>,
    room_commands: RoomCommands<'a>,
    questions: Questions<'a>,
}

impl<'a> LobbyButtons<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            store: &bot.store,
            links: &bot.links,
            outgoing: &bot.outgoing,
            ready_taps: &bot.ready_taps,
            table_tasks: TableTasks::of(bot),
            chat_tables: ChatTables::of(bot),
            seating: Seating::of(bot),
            room_commands: RoomCommands::of(bot),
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
            Intent::Rules => {
                self.outgoing.reply(caller.place, rules(caller.lang, room.game, &room.options));
                return Ok(Answer::Silence);
            }
            Intent::Secret => return secret_alert(caller.lang, &state),
            _ if matches != room.matches => return Err(No::STALE),
            Intent::Choose { .. } if state.actions.is_empty() => return Err(No::STALE),
            Intent::Choose { menu } => {
                self.table_tasks
                    .nudge(caller.place, Nudge::to(menu.map_or(Page::Main, Page::Moves)));
                return Ok(Answer::Silence);
            }
            Intent::Open { page } => {
                as_host()?;
                self.table_tasks.nudge(caller.place, Nudge::to(page));
                return Ok(Answer::Silence);
            }
            Intent::Command(Command::Start) | Intent::StartWithout => {
                as_host()?;
                return self.start(caller, room, intent == Intent::StartWithout).await;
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
        if let Some(question) = self.questions.command_or_ask(caller, code, command).await? {
            self.outgoing.reply(caller.place, question);
        }
        if closes_menu {
            self.table_tasks.nudge(caller.place, Nudge::to(Page::Main));
        }
        Ok(Answer::Silence)
    }

    async fn join(&self, caller: &Caller, code: RoomCode) -> Result<Answer, No> {
        if let Some(link) = self.seating.take_seat_or_wait(caller, code).await? {
            return Ok(Answer::Open(link));
        }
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

    /// First names those who could not be shown the match, unless told to start without them.
    pub(super) async fn start(
        &self,
        caller: &Caller,
        room: &RoomInfo,
        without_them: bool,
    ) -> Result<Answer, No> {
        self.seating.note_seat(caller, room.code).await?;
        self.chat_tables.open_hands(room.code, None).await?;
        let company = Company::of(self.store, room.code).await?;
        let missing: Vec<MemberId> = company.unreachable(room).map(|(m, _)| m.person.id).collect();
        if missing.contains(&room.host) {
            return Ok(Answer::Open(self.links.in_private(room.code)));
        }
        if !missing.is_empty() && !without_them {
            self.table_tasks.nudge(caller.place, Nudge::to(Page::Unreachable));
            return Ok(Answer::Silence);
        }
        let least = room.game.info().min_players();
        // Nobody loses a seat to a start that is bound to be refused.
        let (fewest, too_few) = match room.tournament {
            Some(_) => (MIN_ENTRANTS, Refusal::NotEnoughEntrants),
            None => (least, Refusal::NotEnoughPlayers(least)),
        };
        if room.members.len() + room.queue.len() - missing.len() < fewest.into() {
            return Err(too_few.into());
        }
        let seats_the_queue = !missing.is_empty() && !room.queue.is_empty();
        for member in missing {
            let id = format!("{}:{}", caller.id, member.0);
            self.room_commands
                .command_as(&id, &caller.user, room.code, Command::Unseat { member })
                .await?;
        }
        if seats_the_queue {
            // Those who have just sat down may be out of reach too.
            let state = self.room_commands.glance(caller, room.code).await?;
            let room = state.room.as_deref().ok_or(No::STALE)?;
            return Box::pin(self.start(caller, room, false)).await;
        }
        Ok(self
            .room_commands
            .command(caller, room.code, Command::Start)
            .await
            .map(|()| Answer::Silence)?)
    }
}

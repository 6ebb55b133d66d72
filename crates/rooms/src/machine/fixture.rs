//! A room that is one of a tournament's tables. It has no host, plays one match, and reports it.

use std::sync::Arc;
use std::time::Duration;

use igroteka_protocol::{ClockKind, CloseReason, Command, ExclusionReason, Fixture, MemberId};
use igroteka_protocol::{Refusal, RoomCode, Unrated};
use igroteka_store::Standing;
use serde::{Deserialize, Serialize};

use super::clocks::RECONNECT_LIMIT;
use super::post::Note;
use super::saved::Player;
use super::{Change, Context, Due, Room, Roster, Saved};
use crate::Time;

/// A player who has not come to the table by then forfeits the match.
const NO_SHOW_LIMIT: Duration = Duration::from_secs(60);
/// How long the result stays before everyone is sent back to the hall.
const RESULT_PAUSE: Duration = Duration::from_secs(8);
/// How long a finished table goes on showing the way back, to clients that were away.
const SIGNPOST_LIFE: Duration = Duration::from_secs(5 * 60);
/// Members are numbered from 1.
pub(super) const NOBODY: MemberId = MemberId(0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Duty {
    pub(super) fixture: Fixture,
    /// The people who have not come yet.
    pub(super) expected: Vec<MemberId>,
    /// When the match began, or ended.
    pub(super) since: Time,
    /// The hall has the result, and everyone has had time to see it.
    released: bool,
}

impl Duty {
    /// Downtime makes nobody a no-show. A released table is loaded by every sweep, and must still close.
    pub(super) fn resume(&mut self, at: Time) {
        if !self.released {
            self.since = self.since.max(at);
        }
    }

    pub(super) fn expects(&self, member: MemberId) -> bool {
        self.expected.contains(&member)
    }

    pub(super) fn way_back(&self) -> Option<RoomCode> {
        self.released.then_some(self.fixture.hall)
    }
}

pub(super) fn refusal(command: &Command) -> Option<Refusal> {
    let is_a_players_own = matches!(
        command,
        Command::Act { .. }
            | Command::Activate
            | Command::Say { .. }
            | Command::Leave
            | Command::Unseat { .. }
    );
    (!is_a_players_own).then_some(Refusal::TournamentTable)
}

impl Room {
    /// A table of this hall, already dealt. The players keep the numbers that they have here.
    pub(super) fn open_table(
        &self,
        code: RoomCode,
        fixture: Fixture,
        seats: &[MemberId],
        cx: Context<'_>,
    ) -> Room {
        let hall = &self.saved;
        // A kick from the hall holds at its tables too.
        let known = seats.iter().copied().chain(self.roster.with_standing(Standing::Kicked));
        let entries = known.filter_map(|id| Some((id, self.roster.get(id)?.clone())));
        let players = seats.iter().filter_map(|&id| hall.player(id));
        let players =
            players.map(|player| Player { on_telegram: false, seen_at: cx.now, ..*player });
        let mut saved = Saved {
            options: hall.options.clone(),
            clock: hall.clock,
            capacity: Some(seats.len() as u8),
            host: NOBODY,
            last_member: hall.last_member,
            players: players.collect(),
            unwatched: hall.unwatched,
            ..Saved::new(hall.game)
        };
        let expected = saved.humans().map(|player| player.id).collect();
        saved.duty = Some(Box::new(Duty { fixture, expected, since: cx.now, released: false }));

        let roster = Arc::new(Roster::new(entries));
        let ratings = Arc::default();
        let mut table =
            Change::to(Room { code, version: 1, touched_at: cx.now, saved, roster, ratings });
        table.deal(cx);
        table.room
    }

    /// What a table has to do besides its match. It never closes with its result untold.
    pub(super) fn duty_due(&self, cx: Context<'_>) -> Option<(Time, Due)> {
        let duty = self.saved.duty.as_ref()?;
        if self.saved.running().is_some() {
            let is_expected = self.people_in_play().into_iter().any(|it| duty.expects(it));
            let no_shows = is_expected.then_some((duty.since, Due::NoShows));
            let deserted = || Some((self.unattended_since(cx.attendance)?, Due::Desertion));
            no_shows.or_else(deserted).map(|(since, due)| (since + self.absence_limit(), due))
        } else if duty.released {
            Some((duty.since + SIGNPOST_LIFE, Due::Expire))
        } else {
            let shown_until = duty.since + cx.config.paced(RESULT_PAUSE);
            self.saved.outbox.is_empty().then_some((shown_until, Due::Release))
        }
    }

    /// Those who have not come to a tournament's table, once their time for that is up.
    pub(super) fn no_shows(&self, cx: Context<'_>) -> Vec<MemberId> {
        let overdue = self.saved.duty.iter().filter(|it| cx.now >= it.since + self.absence_limit());
        overdue.flat_map(|duty| duty.expected.iter().copied()).collect()
    }

    pub(super) fn absence_limit(&self) -> Duration {
        if self.saved.clock == ClockKind::Strict { RECONNECT_LIMIT } else { NO_SHOW_LIMIT }
    }

    fn people_in_play(&self) -> Vec<MemberId> {
        let chairs = self.saved.running().into_iter().flat_map(|table| table.seats_in_play());
        chairs.filter(|(_, chair)| chair.bot.is_none()).map(|(_, chair)| chair.member).collect()
    }
}

impl Change {
    pub(super) fn note_arrival(&mut self, member: MemberId, cx: Context<'_>) {
        let saved = &mut self.room.saved;
        if let Some(duty) = saved.duty.as_mut().filter(|duty| duty.expects(member)) {
            duty.expected.retain(|&expected| expected != member);
            // They have not had the prompt yet, and only now is it known where it has to go.
            if let Some(seat) = saved.seat_of(member) {
                self.room.restart_clock_of(seat, cx);
            }
        }
        self.room.saved.hall.iter_mut().for_each(|hall| hall.note_return(member));
    }

    pub(super) fn exclude_no_shows(&mut self, cx: Context<'_>) {
        for member in self.room.no_shows(cx) {
            if self.room.people_in_play().contains(&member) {
                self.exclude_for(member, ExclusionReason::NoShow, cx);
            }
        }
    }

    /// Everyone has been away for as long as a no-show is waited for.
    pub(super) fn forfeit_deserters(&mut self, cx: Context<'_>) {
        for member in self.room.people_in_play() {
            self.unrate(member, Unrated::Absent);
            self.deny_place(member);
        }
        for member in self.room.people_in_play() {
            self.exclude_for(member, ExclusionReason::Disconnected, cx);
        }
    }

    /// Tells the hall, if this is a tournament's table.
    pub(super) fn report(
        &mut self,
        places: Vec<Option<u8>>,
        no_shows: Vec<MemberId>,
        cx: Context<'_>,
    ) {
        let Some(duty) = &mut self.room.saved.duty else { return };
        duty.since = cx.now;
        let hall = duty.fixture.hall;
        self.post(hall, Note::Result { places, no_shows });
    }

    /// A player who gives up their seat before being sent back gives up the tournament.
    pub(super) fn report_departure(&mut self, member: MemberId, how: Option<CloseReason>) {
        if let Some(duty) = self.room.saved.duty.as_ref().filter(|duty| !duty.released) {
            self.post(duty.fixture.hall, Note::Out { member, how });
        }
    }

    pub(super) fn release(&mut self) {
        self.room.saved.duty.iter_mut().for_each(|duty| duty.released = true);
    }
}

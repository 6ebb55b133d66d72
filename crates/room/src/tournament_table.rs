//! A room that is one of a tournament's tables. It has no host, plays one match, and reports it.

use std::sync::Arc;
use std::time::Duration;

use igroteka_people::Standing;
use igroteka_protocol::{
    ClockKind, CloseReason, Command, ExclusionReason, Fixture, Lang, MemberId,
};
use igroteka_protocol::{Refusal, RoomCode, Unrated};
use serde::{Deserialize, Serialize};

use crate::clocks::RECONNECT_LIMIT;
use crate::kind::RoomKind;
use crate::letters::Note;
use crate::saved::Player;
use crate::{Change, Context, Due, Room, Roster, Saved, Time, clocks, play, results};

/// A player who has not come to the table by then forfeits the match.
const NO_SHOW_LIMIT: Duration = Duration::from_secs(60);
/// How long the result stays before everyone is sent back to the hall.
const RESULT_PAUSE: Duration = Duration::from_secs(8);
/// How long a finished table goes on showing the way back, to clients that were away.
const WAY_BACK_SHOWN: Duration = Duration::from_secs(5 * 60);
/// Members are numbered from 1.
pub(crate) const NOBODY: MemberId = MemberId(0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TournamentTable {
    pub(crate) fixture: Fixture,
    /// The people who have not come yet.
    pub(crate) expected: Vec<MemberId>,
    /// When the match began, or ended.
    pub(crate) since: Time,
    /// The hall has the result, and everyone has had time to see it.
    released: bool,
}

impl TournamentTable {
    /// Downtime makes nobody a no-show. A released table is loaded by every sweep, and must still close.
    pub(crate) fn resume(&mut self, at: Time) {
        if !self.released {
            self.since = self.since.max(at);
        }
    }

    pub(crate) fn expects(&self, member: MemberId) -> bool {
        self.expected.contains(&member)
    }

    pub(crate) fn way_back(&self) -> Option<RoomCode> {
        self.released.then_some(self.fixture.hall)
    }
}

pub(crate) fn refusal(command: &Command) -> Option<Refusal> {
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
    pub(crate) fn open_table(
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
            seconds: hall.seconds,
            capacity: Some(seats.len() as u8),
            host: NOBODY,
            last_member: hall.last_member,
            players: players.collect(),
            unwatched: hall.unwatched,
            ..Saved::new(hall.game)
        };
        let expected = saved.humans().map(|player| player.id).collect();
        let table = TournamentTable { fixture, expected, since: cx.now, released: false };
        saved.kind = RoomKind::TournamentTable(Box::new(table));

        let roster = Arc::new(Roster::new(entries));
        let ratings = Arc::default();
        let mut change =
            Change::to(Room { code, version: 1, touched_at: cx.now, saved, roster, ratings });
        play::deal(&mut change, Lang::default(), cx);
        change.room
    }

    /// What a table has to do besides its match. It never closes with its result untold.
    pub(crate) fn tournament_table_due(&self, cx: Context<'_>) -> Option<(Time, Due)> {
        let duty = self.saved.tournament_table()?;
        if self.saved.running().is_some() {
            let is_expected = self.people_in_play().into_iter().any(|it| duty.expects(it));
            let no_shows = is_expected.then_some((duty.since, Due::NoShows));
            let deserted = || Some((self.unattended_since(cx.attendance)?, Due::Desertion));
            no_shows.or_else(deserted).map(|(since, due)| (since + self.absence_limit(), due))
        } else if duty.released {
            Some((duty.since + WAY_BACK_SHOWN, Due::Expire))
        } else {
            let shown_until = duty.since + cx.config.paced(RESULT_PAUSE);
            self.saved.outbox.letters().is_empty().then_some((shown_until, Due::Release))
        }
    }

    /// Those who have not come to a tournament's table, once their time for that is up.
    pub(crate) fn no_shows(&self, cx: Context<'_>) -> Vec<MemberId> {
        let overdue = self
            .saved
            .tournament_table()
            .into_iter()
            .filter(|it| cx.now >= it.since + self.absence_limit());
        overdue.flat_map(|duty| duty.expected.iter().copied()).collect()
    }

    pub(crate) fn absence_limit(&self) -> Duration {
        if self.saved.clock == ClockKind::Strict { RECONNECT_LIMIT } else { NO_SHOW_LIMIT }
    }

    fn people_in_play(&self) -> Vec<MemberId> {
        let chairs = self.saved.running().into_iter().flat_map(|table| table.seats_in_play());
        chairs.filter(|(_, chair)| chair.bot.is_none()).map(|(_, chair)| chair.member).collect()
    }
}

pub(crate) fn note_arrival(room: &mut Room, member: MemberId, cx: Context<'_>) {
    let saved = &mut room.saved;
    if let Some(duty) = saved.tournament_table_mut().filter(|duty| duty.expects(member)) {
        duty.expected.retain(|&expected| expected != member);
        // They have not had the prompt yet, and only now is it known where it has to go.
        if let Some(seat) = saved.seat_of(member) {
            room.restart_clock_of(seat, cx);
        }
    }
    room.saved.hall_mut().into_iter().for_each(|hall| hall.note_return(member));
}

pub(crate) fn exclude_no_shows(change: &mut Change, cx: Context<'_>) {
    for member in change.room.no_shows(cx) {
        if change.room.people_in_play().contains(&member) {
            clocks::exclude_for(change, member, ExclusionReason::NoShow, cx);
        }
    }
}

/// Everyone has been away for as long as a no-show is waited for.
pub(crate) fn forfeit_deserters(change: &mut Change, cx: Context<'_>) {
    for member in change.room.people_in_play() {
        results::unrate(&mut change.room.saved, member, Unrated::Absent);
        results::deny_place(&mut change.room.saved, member);
    }
    for member in change.room.people_in_play() {
        clocks::exclude_for(change, member, ExclusionReason::Disconnected, cx);
    }
}

/// Tells the hall, if this is a tournament's table.
pub(crate) fn report(
    room: &mut Room,
    places: Vec<Option<u8>>,
    no_shows: Vec<MemberId>,
    cx: Context<'_>,
) {
    let Some(duty) = room.saved.tournament_table_mut() else { return };
    duty.since = cx.now;
    let hall = duty.fixture.hall;
    room.post(hall, Note::Result { places, no_shows });
}

/// A player who gives up their seat before being sent back gives up the tournament.
pub(crate) fn report_departure(room: &mut Room, member: MemberId, how: Option<CloseReason>) {
    if let Some(duty) = room.saved.tournament_table().filter(|duty| !duty.released) {
        room.post(duty.fixture.hall, Note::Out { member, how });
    }
}

pub(crate) fn release(saved: &mut Saved) {
    saved.tournament_table_mut().into_iter().for_each(|duty| duty.released = true);
}

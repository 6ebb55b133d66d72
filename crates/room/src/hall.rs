//! A room that holds a tournament: its players are the entrants, and it opens a room for each table.

use std::collections::BTreeMap;
use std::time::Duration;

use igroteka_games::GameId;
use igroteka_people::UserId;
use igroteka_protocol::TABLE_SIZES;
use igroteka_protocol::{Bot, ClockKind, CloseReason, Command, Entrant, Event, Fixture, Format};
use igroteka_protocol::{MAX_ROUNDS, MIN_ENTRANTS, MemberId, Plan, Refusal, RoomCode, RoomEvent};
use igroteka_protocol::{RoundInfo, Settings, Stage, TableInfo, TableSeat};
use igroteka_protocol::{TournamentInfo, TournamentSettings};
use igroteka_tournaments::{Round, RoundTable, Tournament};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::letters::Note;
use crate::seeds::SeedFor;
use crate::{Change, Context, Room, Time, hosting, membership};

/// From a round's last result to the next deal: time to see the result, and then the standings.
const BREAK: Duration = Duration::from_secs(18);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hall {
    pub(crate) plan: Plan,
    /// `None` while entry is open.
    tournament: Option<Tournament>,
    /// The rooms of each round's tables.
    codes: Vec<Vec<RoomCode>>,
    /// The entrants who are bots, which keep their names here after a kick.
    pub(crate) bots: BTreeMap<MemberId, Bot>,
    pub(crate) last_result_at: Time,
}

impl Default for Hall {
    fn default() -> Self {
        Self {
            plan: Plan { format: Format::Knockout, table_size: 4, rounds: 3 },
            tournament: None,
            codes: Vec::new(),
            bots: BTreeMap::new(),
            last_result_at: Time::default(),
        }
    }
}

impl Hall {
    pub(crate) fn stage(&self) -> Stage {
        self.tournament.as_ref().map_or(Stage::Entry, Tournament::stage)
    }

    pub(crate) fn is_under_way(&self) -> bool {
        matches!(self.stage(), Stage::Round | Stage::Break)
    }

    pub(crate) fn has_started(&self) -> bool {
        self.tournament.is_some()
    }

    pub(crate) fn has_entrant(&self, member: MemberId) -> bool {
        self.tournament.as_ref().is_some_and(|tournament| tournament.has_entrant(member))
    }

    pub(crate) fn is_active(&self, member: MemberId) -> bool {
        self.tournament.as_ref().is_some_and(|tournament| tournament.is_active(member))
    }

    pub(crate) fn note_return(&mut self, member: MemberId) {
        self.tournament.iter_mut().for_each(|tournament| tournament.note_return(member));
    }

    fn champion(&self) -> Option<MemberId> {
        self.tournament.as_ref()?.champion()
    }

    pub(crate) fn has_table(&self, code: RoomCode) -> bool {
        self.codes.iter().any(|round| round.contains(&code))
    }

    pub(crate) fn latest_tables(&self) -> &[RoomCode] {
        self.codes.last().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn configure(&mut self, wish: TournamentSettings) -> Result<(), Refusal> {
        let within = |wish: Option<i64>, now: u8, range: std::ops::RangeInclusive<u8>| match wish {
            Some(number) => u8::try_from(number).ok().filter(|number| range.contains(number)),
            None => Some(now),
        };
        let Plan { format, table_size, rounds } = self.plan;
        self.plan = Plan {
            format: wish.format.unwrap_or(format),
            table_size: within(wish.table_size, table_size, TABLE_SIZES)
                .ok_or(Refusal::BadTableSize)?,
            rounds: within(wish.rounds, rounds, 1..=MAX_ROUNDS).ok_or(Refusal::BadRounds)?,
        };
        Ok(())
    }

    /// Once the draw is made, the field and the rules are fixed.
    pub(crate) fn refusal(&self, command: &Command) -> Option<Refusal> {
        // Its matches are at its tables, which give the same answer.
        if matches!(command, Command::Pause | Command::Resume) && self.has_started() {
            return Some(Refusal::TournamentTable);
        }
        let changes_the_terms = match command {
            Command::Configure(settings) => {
                Settings { watching: None, locked: None, ..settings.clone() } != Settings::default()
            }
            Command::Start | Command::RequestStart | Command::DeclineStart => true,
            Command::ChooseGame { .. } | Command::AddBot { .. } | Command::TakeSeat => true,
            _ => false,
        };
        (changes_the_terms && self.has_started()).then_some(Refusal::TournamentStarted)
    }

    /// The table in play at which `member` has a seat.
    pub(crate) fn table_of(&self, member: MemberId) -> Option<RoomCode> {
        let tables = &self.tournament.as_ref()?.rounds().last()?.tables;
        let is_theirs =
            |table: &RoundTable| table.places.is_none() && table.seats.contains(&member);
        self.latest_tables().get(tables.iter().position(is_theirs)?).copied()
    }
}

/// Without a clock, one player could hold up every table.
pub(crate) fn require_clock(clock: ClockKind) -> Result<(), Refusal> {
    if clock == ClockKind::Off { Err(Refusal::ClockNeeded) } else { Ok(()) }
}

pub(crate) fn require_suitable(game: GameId) -> Result<(), Refusal> {
    if game.info().suits_tournaments(TABLE_SIZES) {
        Ok(())
    } else {
        Err(Refusal::NotATournamentGame)
    }
}

pub(crate) fn require_field(entrants: usize) -> Result<(), Refusal> {
    if entrants < MIN_ENTRANTS.into() { Err(Refusal::NotEnoughEntrants) } else { Ok(()) }
}

impl Room {
    /// Bots alone do not play on unless someone is in the hall.
    pub(crate) fn next_round_at(&self, cx: Context<'_>) -> Option<Time> {
        let hall = self.saved.hall().filter(|hall| hall.stage() == Stage::Break)?;
        let mut contenders = hall.tournament.as_ref()?.to_seat();
        let is_wanted =
            cx.attendance.is_watched() || contenders.any(|member| !hall.bots.contains_key(&member));
        is_wanted.then(|| hall.last_result_at + cx.config.paced(BREAK))
    }

    /// Whether this is the hall of a tournament under way, and `user` its organiser.
    pub fn is_tournament_run_by(&self, user: UserId) -> bool {
        self.saved.hall().is_some_and(|hall| hall.is_under_way())
            && self.roster.member(user) == Ok(self.saved.host)
    }

    pub(crate) fn tournament(&self) -> Option<TournamentInfo> {
        let hall = self.saved.hall()?;
        let mut info = TournamentInfo {
            plan: hall.plan,
            stage: hall.stage(),
            rounds: Vec::new(),
            standings: Vec::new(),
            champion: hall.champion(),
        };
        let Some(tournament) = &hall.tournament else { return Some(info) };
        for (index, (round, codes)) in tournament.rounds().iter().zip(&hall.codes).enumerate() {
            let tables = round.tables.iter().zip(codes).map(|(table, &code)| shown(table, code));
            let is_final = tournament.is_final(index);
            info.rounds.push(RoundInfo { tables: tables.collect(), bye: round.bye, is_final });
        }
        info.standings.extend(tournament.standings().into_iter().map(|standing| Entrant {
            person: self.person(standing.member),
            status: standing.status,
            points: standing.points,
            wins: standing.wins,
            opposition: standing.opposition,
        }));
        Some(info)
    }
}

fn shown(table: &RoundTable, code: RoomCode) -> TableInfo {
    let seats = table.seats.iter().map(|&member| TableSeat {
        member,
        place: table.place(member),
        points: table.points(member),
        through: table.through.contains(&member),
    });
    TableInfo { code, finished: table.places.is_some(), seats: seats.collect() }
}

pub(crate) fn start_tournament(change: &mut Change, cx: Context<'_>) {
    let saved = &mut change.room.saved;
    let seed = saved.seed(SeedFor::TournamentDraw, cx);
    let mut draw: Vec<MemberId> = saved.players.iter().map(|player| player.id).collect();
    draw.shuffle(&mut StdRng::from_seed(seed));
    let bots = saved.players.iter().filter_map(|it| Some((it.id, it.bot?))).collect();
    let Some(hall) = saved.hall_mut() else { return };
    hall.bots = bots;
    hall.tournament = Some(Tournament::new(hall.plan, draw));
    begin_round(change, cx);
}

/// The tables are stored in the same commit as the round, so each is opened exactly once.
pub(crate) fn begin_round(change: &mut Change, cx: Context<'_>) {
    let away = change.room.absentees(cx);
    let Some(hall) = change.room.saved.hall_mut() else { return };
    let Some(tournament) = &mut hall.tournament else { return };
    let Some(Round { tables, bye }) = tournament.begin_round().cloned() else { return };
    if let Some(bye) = bye.filter(|&bye| away.contains(&bye) && !tournament.has_played(bye)) {
        tournament.note_absence(bye);
    }
    let (round, mut rng) = (tournament.rounds().len(), StdRng::from_seed((cx.entropy)()));
    let (round, is_final) = (round as u8, tournament.is_final(round - 1));
    let codes: Vec<RoomCode> = tables.iter().map(|_| RoomCode::random(&mut rng)).collect();
    hall.codes.push(codes.clone());
    change.room.touched_at = cx.now;

    for ((number, table), code) in (1..).zip(&tables).zip(codes) {
        let fixture = Fixture { hall: change.room.code, round, table: number, is_final };
        change.opened.push(change.room.open_table(code, fixture, &table.seats, cx));
    }
    change.events.push(Event::Room(RoomEvent::RoundBegan { round, is_final }));
}

pub(crate) fn take_result(
    change: &mut Change,
    from: RoomCode,
    places: &[Option<u8>],
    no_shows: &[MemberId],
    cx: Context<'_>,
) {
    let Some(hall) = change.room.saved.hall_mut() else { return };
    let table = hall.latest_tables().iter().position(|&code| code == from);
    if let Some((tournament, table)) = hall.tournament.as_mut().zip(table)
        && tournament.record(table, places)
    {
        no_shows.iter().for_each(|&member| tournament.note_absence(member));
        (hall.last_result_at, change.room.touched_at) = (cx.now, cx.now);
        proclaim_any_champion(change);
    }
}

/// `member` is no longer a player of the hall, and so must not be one at their table either.
pub(crate) fn withdraw(change: &mut Change, member: MemberId, how: Option<CloseReason>) {
    let Some(hall) = change.room.saved.hall_mut().filter(|it| it.stage() != Stage::Over) else {
        return;
    };
    let table = hall.table_of(member);
    match (&mut hall.tournament, how) {
        (Some(tournament), Some(CloseReason::Kicked)) => tournament.expel(member),
        (Some(tournament), _) => tournament.withdraw(member),
        (None, _) => {}
    }
    table.into_iter().for_each(|table| change.room.post(table, Note::Out { member, how }));
    proclaim_any_champion(change);
}

/// For an organiser who has removed a rival. It costs nothing to one who only organises.
pub(crate) fn disqualify(change: &mut Change, member: MemberId, cx: Context<'_>) {
    if change.room.saved.player(member).is_some() {
        membership::stand_up(change, member, cx);
    }
    let Some(hall) = change.room.saved.hall_mut() else { return };
    let champion = hall.champion();
    hall.tournament.iter_mut().for_each(|tournament| tournament.disqualify(member));
    if hall.champion() != champion {
        proclaim_any_champion(change);
    }
}

/// An organiser need not play, so a hall is handed over or closed only when its host has gone.
pub(crate) fn replace_organiser(change: &mut Change, cx: Context<'_>) {
    match change.room.successor(cx) {
        Some(_) => hosting::hand_over(change, cx),
        None => membership::close(change),
    }
}

fn proclaim_any_champion(change: &mut Change) {
    if let Some(champion) = change.room.saved.hall().and_then(|hall| hall.champion()) {
        change.announce(champion, |who| RoomEvent::Champion { who });
    }
}

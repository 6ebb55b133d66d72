//! A room that holds a tournament: its players are the entrants, and it opens a room for each table.

use std::collections::BTreeMap;
use std::time::Duration;

use igroteka_accounts::UserId;
use igroteka_games::GameId;
use igroteka_protocol::TABLE_SIZES;
use igroteka_protocol::{Bot, ClockKind, CloseReason, Command, Entrant, Event, Fixture, Format};
use igroteka_protocol::{MAX_ROUNDS, MIN_ENTRANTS, MemberId, Plan, Refusal, RoomCode, RoomEvent};
use igroteka_protocol::{RoundInfo, Settings, Stage, TableInfo, TableSeat};
use igroteka_protocol::{TournamentInfo, TournamentSettings};
use igroteka_tournaments::{Round, Table, Tournament};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::post::Note;
use super::seeds::SeedFor;
use super::{Change, Context, Room};
use crate::Time;

/// From a round's last result to the next deal: time to see the result, and then the standings.
const BREAK: Duration = Duration::from_secs(18);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hall {
    plan: Plan,
    /// `None` while entry is open.
    tournament: Option<Tournament>,
    /// The rooms of each round's tables.
    codes: Vec<Vec<RoomCode>>,
    /// The entrants who are bots, which keep their names here after a kick.
    pub(super) bots: BTreeMap<MemberId, Bot>,
    pub(super) last_result_at: Time,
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
    pub(super) fn stage(&self) -> Stage {
        self.tournament.as_ref().map_or(Stage::Entry, Tournament::stage)
    }

    pub(super) fn is_under_way(&self) -> bool {
        matches!(self.stage(), Stage::Round | Stage::Break)
    }

    pub(super) fn has_started(&self) -> bool {
        self.tournament.is_some()
    }

    pub(super) fn has_entrant(&self, member: MemberId) -> bool {
        self.tournament.as_ref().is_some_and(|tournament| tournament.has_entrant(member))
    }

    pub(super) fn is_active(&self, member: MemberId) -> bool {
        self.tournament.as_ref().is_some_and(|tournament| tournament.is_active(member))
    }

    pub(super) fn note_return(&mut self, member: MemberId) {
        self.tournament.iter_mut().for_each(|tournament| tournament.note_return(member));
    }

    fn champion(&self) -> Option<MemberId> {
        self.tournament.as_ref()?.champion()
    }

    pub(super) fn has_table(&self, code: RoomCode) -> bool {
        self.codes.iter().any(|round| round.contains(&code))
    }

    pub(super) fn latest_tables(&self) -> &[RoomCode] {
        self.codes.last().map_or(&[], Vec::as_slice)
    }

    pub(super) fn configure(&mut self, wish: TournamentSettings) -> Result<(), Refusal> {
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
    pub(super) fn refusal(&self, command: &Command) -> Option<Refusal> {
        let changes_the_terms = match command {
            Command::Configure(settings) => {
                Settings { watching: None, ..settings.clone() } != Settings::default()
            }
            Command::Start | Command::RequestStart | Command::DeclineStart => true,
            Command::ChooseGame { .. } | Command::AddBot { .. } | Command::TakeSeat => true,
            _ => false,
        };
        (changes_the_terms && self.has_started()).then_some(Refusal::TournamentStarted)
    }

    /// The table in play at which `member` has a seat.
    pub(super) fn table_of(&self, member: MemberId) -> Option<RoomCode> {
        let tables = &self.tournament.as_ref()?.rounds().last()?.tables;
        let is_theirs = |table: &Table| table.places.is_none() && table.seats.contains(&member);
        self.latest_tables().get(tables.iter().position(is_theirs)?).copied()
    }
}

/// Without a clock, one player could hold up every table.
pub(super) fn require_clock(clock: ClockKind) -> Result<(), Refusal> {
    if clock == ClockKind::Off { Err(Refusal::ClockNeeded) } else { Ok(()) }
}

pub(super) fn require_suitable(game: GameId) -> Result<(), Refusal> {
    if game.info().suits_tournaments(TABLE_SIZES) {
        Ok(())
    } else {
        Err(Refusal::NotATournamentGame)
    }
}

pub(super) fn require_field(entrants: usize) -> Result<(), Refusal> {
    if entrants < MIN_ENTRANTS.into() { Err(Refusal::NotEnoughEntrants) } else { Ok(()) }
}

impl Room {
    /// Bots alone do not play on unless someone is in the hall.
    pub(super) fn next_round_at(&self, cx: Context<'_>) -> Option<Time> {
        let hall = self.saved.hall.as_ref().filter(|hall| hall.stage() == Stage::Break)?;
        let mut contenders = hall.tournament.as_ref()?.to_seat();
        let is_wanted =
            cx.attendance.is_watched() || contenders.any(|member| !hall.bots.contains_key(&member));
        is_wanted.then(|| hall.last_result_at + cx.config.paced(BREAK))
    }

    /// Whether this is the hall of a tournament under way, and `user` its organiser.
    pub(crate) fn is_tournament_run_by(&self, user: UserId) -> bool {
        self.saved.hall.as_ref().is_some_and(|hall| hall.is_under_way())
            && self.roster.member(user) == Ok(self.saved.host)
    }

    pub(super) fn tournament(&self) -> Option<TournamentInfo> {
        let hall = self.saved.hall.as_deref()?;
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

fn shown(table: &Table, code: RoomCode) -> TableInfo {
    let seats = table.seats.iter().map(|&member| TableSeat {
        member,
        place: table.place(member),
        points: table.points(member),
        through: table.through.contains(&member),
    });
    TableInfo { code, finished: table.places.is_some(), seats: seats.collect() }
}

impl Change {
    pub(super) fn start_tournament(&mut self, cx: Context<'_>) {
        let saved = &mut self.room.saved;
        let seed = saved.seed(SeedFor::TournamentDraw, cx);
        let Some(hall) = &mut saved.hall else { return };
        let mut draw: Vec<MemberId> = saved.players.iter().map(|player| player.id).collect();
        draw.shuffle(&mut StdRng::from_seed(seed));
        hall.bots = saved.players.iter().filter_map(|it| Some((it.id, it.bot?))).collect();
        hall.tournament = Some(Tournament::new(hall.plan, draw));
        self.begin_round(cx);
    }

    /// The tables are stored in the same commit as the round, so each is opened exactly once.
    pub(super) fn begin_round(&mut self, cx: Context<'_>) {
        let away = self.room.absentees(cx);
        let Some(hall) = &mut self.room.saved.hall else { return };
        let Some(tournament) = &mut hall.tournament else { return };
        let Some(Round { tables, bye }) = tournament.begin_round().cloned() else { return };
        if let Some(bye) = bye.filter(|&bye| away.contains(&bye) && !tournament.has_played(bye)) {
            tournament.note_absence(bye);
        }
        let (round, mut rng) = (tournament.rounds().len(), StdRng::from_seed((cx.entropy)()));
        let (round, is_final) = (round as u8, tournament.is_final(round - 1));
        let codes: Vec<RoomCode> = tables.iter().map(|_| RoomCode::random(&mut rng)).collect();
        hall.codes.push(codes.clone());
        self.room.touched_at = cx.now;

        for ((number, table), code) in (1..).zip(&tables).zip(codes) {
            let fixture = Fixture { hall: self.room.code, round, table: number, is_final };
            self.opened.push(self.room.open_table(code, fixture, &table.seats, cx));
        }
        self.events.push(Event::Room(RoomEvent::RoundBegan { round, is_final }));
    }

    pub(super) fn take_result(
        &mut self,
        from: RoomCode,
        places: &[Option<u8>],
        no_shows: &[MemberId],
        cx: Context<'_>,
    ) {
        let Some(hall) = &mut self.room.saved.hall else { return };
        let table = hall.latest_tables().iter().position(|&code| code == from);
        if let Some((tournament, table)) = hall.tournament.as_mut().zip(table)
            && tournament.record(table, places)
        {
            no_shows.iter().for_each(|&member| tournament.note_absence(member));
            (hall.last_result_at, self.room.touched_at) = (cx.now, cx.now);
            self.proclaim_any_champion();
        }
    }

    /// `member` is no longer a player of the hall, and so must not be one at their table either.
    pub(super) fn withdraw(&mut self, member: MemberId, how: Option<CloseReason>) {
        let Some(hall) = self.room.saved.hall.as_mut().filter(|it| it.stage() != Stage::Over)
        else {
            return;
        };
        let table = hall.table_of(member);
        match (&mut hall.tournament, how) {
            (Some(tournament), Some(CloseReason::Kicked)) => tournament.expel(member),
            (Some(tournament), _) => tournament.withdraw(member),
            (None, _) => {}
        }
        table.into_iter().for_each(|table| self.post(table, Note::Out { member, how }));
        self.proclaim_any_champion();
    }

    /// For an organiser who has removed a rival. It costs nothing to one who only organises.
    pub(super) fn disqualify(&mut self, member: MemberId, cx: Context<'_>) {
        if self.room.saved.player(member).is_some() {
            self.stand_up(member, cx);
        }
        let Some(hall) = &mut self.room.saved.hall else { return };
        let champion = hall.champion();
        hall.tournament.iter_mut().for_each(|tournament| tournament.disqualify(member));
        if hall.champion() != champion {
            self.proclaim_any_champion();
        }
    }

    /// An organiser need not play, so a hall is handed over or closed only when its host has gone.
    pub(super) fn replace_organiser(&mut self, cx: Context<'_>) {
        match self.room.successor(cx) {
            Some(_) => self.hand_over(cx),
            None => self.close(),
        }
    }

    fn proclaim_any_champion(&mut self) {
        if let Some(champion) = self.room.saved.hall.as_ref().and_then(|hall| hall.champion()) {
            self.announce(champion, |who| RoomEvent::Champion { who });
        }
    }
}

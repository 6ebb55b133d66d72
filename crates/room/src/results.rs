//! The one rule for results: who has a place, who scores, and whose rating is at stake.
//!
//! The evening's score, a tournament's standings, the history and the ratings all come from here.

use std::sync::Arc;

use igroteka_games::{Placing, Seat, Status};
use igroteka_people::Stake;
use igroteka_protocol::{MemberId, Unrated, UnratedSeat};

use crate::saved::{Chair, Record, RoomMatch};
use crate::stand_in::Replaced;
use crate::{Context, Room, Saved, tournament_table};

impl RoomMatch {
    /// The game's ranking without those who forfeited. `None` while the match runs.
    pub(crate) fn result(&self) -> Option<Vec<Placing>> {
        let Status::Finished(mut ranking) = self.play.status() else { return None };
        let has_forfeited =
            |seat: Seat| self.chairs.get(seat.index()).is_some_and(|it| it.forfeited);
        let void: Vec<_> = ranking.extract_if(.., |it| has_forfeited(it.seat)).collect();
        for Placing { place, .. } in &mut ranking {
            *place -= void.iter().filter(|it| it.place < *place).count() as u8;
        }
        Some(ranking)
    }

    /// Whether several sides are ranked, and all of them first.
    pub(crate) fn is_draw(&self) -> bool {
        let ranking = self.result().unwrap_or_default();
        ranking.iter().all(|it| it.place == 1) && self.has_rivals(ranking.iter().map(|it| it.seat))
    }

    /// Whether a result now would move anyone's rating. Teams may be a secret, so they play no part.
    pub(crate) fn is_rated(&self) -> bool {
        self.chairs.iter().all(|chair| chair.bot.is_none())
            && self.chairs.iter().filter(|chair| chair.is_rated()).count() > 1
    }

    fn has_rivals(&self, seats: impl Iterator<Item = Seat>) -> bool {
        let mut sides = seats.filter_map(|seat| Some(self.chair(seat)?.side(seat)));
        sides.next().is_some_and(|first| sides.any(|other| other != first))
    }

    /// For the result screen.
    pub(crate) fn unrated(&self) -> Vec<UnratedSeat> {
        let people = self.seats().filter(|(_, chair)| chair.bot.is_none());
        let reason = |chair: &Chair| chair.unrated.or(chair.remover.then_some(Unrated::Remover));
        people.filter_map(|(seat, it)| Some(UnratedSeat { seat, reason: reason(it)? })).collect()
    }
}

impl Chair {
    pub(crate) fn is_rated(&self) -> bool {
        self.unrated.is_none() && self.replaced != Some(Replaced::Away)
    }

    /// In a game without teams, each player is a side.
    pub fn side(&self, seat: Seat) -> u8 {
        self.team.unwrap_or(seat.0)
    }

    /// A host who forfeits loses to the player whom they removed, or a kick would undo any defeat.
    pub fn stake(&self, place: Option<u8>) -> Stake {
        match self.unrated {
            None if self.remover => Stake::LossOnly,
            None => Stake::Full,
            Some(Unrated::Removed) if place.is_some() => Stake::OpponentOnly,
            Some(_) => Stake::LeftOut,
        }
    }
}

impl Record {
    pub fn is_rated(&self) -> bool {
        self.chairs.iter().any(|chair| chair.unrated.is_none())
    }
}

pub fn place_of(ranking: &[Placing], seat: Seat) -> Option<u8> {
    ranking.iter().find(|placing| placing.seat == seat).map(|placing| placing.place)
}

pub(crate) fn unrate(saved: &mut Saved, member: MemberId, reason: Unrated) {
    if let Some(chair) = saved.table.as_mut().and_then(|it| it.chair_mut(member)) {
        chair.unrated.get_or_insert(reason);
    }
}

/// The rules give a match to the last one left, so excluding someone is not always enough.
pub(crate) fn deny_place(saved: &mut Saved, member: MemberId) {
    if let Some(chair) = saved.table.as_mut().and_then(|it| it.chair_mut(member)) {
        chair.forfeited = true;
    }
}

/// For a match that has just finished.
pub(crate) fn settle_result(room: &mut Room, cx: Context<'_>) {
    let no_shows = room.no_shows(cx);
    let absent = room.saved.tournament_table().into_iter().flat_map(|duty| duty.expected.clone());
    for member in absent.collect::<Vec<_>>() {
        unrate(&mut room.saved, member, Unrated::Absent);
    }
    no_shows.iter().for_each(|&member| deny_place(&mut room.saved, member));

    let saved = &mut room.saved;
    let Some(table) = &mut saved.table else { return };
    for (seat, chair) in (0..).map(Seat).zip(&mut table.chairs) {
        chair.team = table.play.team(seat);
        chair.unrated = chair.unrated.or(chair.replaced.map(|_| Unrated::StandIn));
    }
    saved.last_fool = table.play.fool().and_then(|seat| Some(table.chair(seat)?.member));
    if let Some(fool) = saved.last_fool {
        *Arc::make_mut(&mut saved.fools).entry(fool).or_default() += 1;
    }
    let (ranking, is_draw) = (table.result().unwrap_or_default(), table.is_draw());
    let places: Vec<_> = table.seats().map(|(seat, _)| place_of(&ranking, seat)).collect();
    let rated =
        table.seats().filter(|&(seat, it)| it.stake(place_of(&ranking, seat)) != Stake::LeftOut);
    let has_opponents = table.has_rivals(rated.map(|(seat, _)| seat));
    let has_bots = table.chairs.iter().any(|chair| chair.bot.is_some());
    for (chair, &place) in table.chairs.iter_mut().zip(&places) {
        if has_bots {
            chair.unrated = Some(Unrated::Bots);
        } else if !has_opponents {
            chair.unrated.get_or_insert(Unrated::NoOpponent);
        }
        if place == Some(1) && !is_draw {
            *Arc::make_mut(&mut saved.scores).entry(chair.member).or_default() += 1;
        }
    }
    tournament_table::report(room, places, no_shows, cx);
}

//! One attacker against one defender, and what follows: refills, going out and the next bout.

use super::{Action, Card, Durak, Ending, Event, HAND_SIZE, Refusal};
use crate::Seat;

pub(super) const MAX_ATTACKS: u8 = 6;
/// With no deck, this many takes in a row mean that play is going round in circles.
const STALL: u8 = 50;

impl Durak {
    pub(super) fn unbeaten(&self) -> Option<Card> {
        self.table.last().copied().filter(|_| self.table.len() % 2 == 1)
    }

    pub(super) fn awaited(&self) -> Seat {
        if self.unbeaten().is_some() { self.defender } else { self.attacker }
    }

    /// The cheapest card first, and `take` or `end` last.
    pub(super) fn legal(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let defending = seat == self.defender;
        let play =
            move |card| if defending { Action::Defend { card } } else { Action::Attack { card } };
        let plays = self.hand(seat).cheapest_first(self.trump.suit).map(play);
        let give_up = if defending { Action::Take } else { Action::End };
        plays.chain([give_up]).filter(move |&action| self.check(seat, action).is_ok())
    }

    /// The one judge of what is legal: the list of actions is what passes it.
    pub(super) fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let fits = |card: Card| {
            self.table.is_empty() || self.table.iter().any(|laid| laid.rank == card.rank)
        };
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        require(self.ending.is_none() && seat == self.awaited(), Refusal::NotYourTurn)?;
        require(action.card().is_none_or(|card| self.hand(seat).holds(card)), Refusal::NotInHand)?;
        match (action, self.unbeaten()) {
            (Action::Attack { card }, None) => require(fits(card), Refusal::RankNotOnTable),
            (Action::End, None) => require(!self.table.is_empty(), Refusal::AttackFirst),
            (Action::Defend { .. } | Action::Take, None) => Err(Refusal::NotDefending),
            (Action::Defend { card }, Some(attack)) => {
                require(card.beats(attack, self.trump.suit), Refusal::DoesNotBeat)
            }
            (Action::Take, Some(_)) => Ok(()),
            (Action::Attack { .. } | Action::End, Some(_)) => Err(Refusal::BeatOrTake),
        }
    }

    pub(super) fn begin_bout(&mut self, attacker: Seat, events: &mut Vec<Event>) {
        (self.attacker, self.defender) = (attacker, self.after(attacker));
        self.limit = self.hand(self.defender).size().min(MAX_ATTACKS);
        events.push(Event::BoutBegan { attacker, defender: self.defender, limit: self.limit });
    }

    /// Attacks or defends, whichever is due.
    pub(super) fn lay(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        events.push(match self.unbeaten() {
            Some(against) => Event::Defended { seat, card, against },
            None => Event::Attacked { seat, card, added: !self.table.is_empty() },
        });
        self.hands[seat.index()].remove(card);
        self.table.push(card);

        if self.unbeaten().is_some() {
            self.go_out_if_done(seat, events);
            self.end_if_one_is_left(|seat| Ending::Fool { seat }, events);
        } else if self.table.size() == 2 * self.limit || self.hand(self.attacker).is_empty() {
            self.beat_off(events);
        }
    }

    pub(super) fn beat_off(&mut self, events: &mut Vec<Event>) {
        events.push(Event::BeatOff { seat: self.defender });
        self.discard_table();
        self.refill(events);
        self.end_if_one_is_left(|seat| Ending::Fool { seat }, events);
        self.pass_attack_to(self.defender, events);
    }

    pub(super) fn take(&mut self, events: &mut Vec<Event>) {
        let cards = std::mem::take(&mut self.table.0);
        self.hands[self.defender.index()].extend(cards.iter().copied());
        events.push(Event::Took { seat: self.defender, cards });
        self.takes += u8::from(self.deck.is_empty());
        self.refill(events);
        if self.takes >= STALL {
            self.end(Ending::Stalled, events);
        }
        self.pass_attack_to(self.after(self.defender), events);
    }

    pub(super) fn discard_table(&mut self) {
        self.discarded.extend(self.table.drain(..));
        self.takes = 0;
    }

    pub(super) fn refill(&mut self, events: &mut Vec<Event>) {
        for seat in [self.attacker, self.defender] {
            if !self.is_playing(seat) {
                continue;
            }
            let cards = self.deck.lift(HAND_SIZE.saturating_sub(self.hand(seat).size()));
            if !cards.is_empty() {
                let count = cards.len() as u8;
                self.hands[seat.index()].extend(cards.iter().copied());
                events.extend([Event::Received { seat, cards }, Event::Drew { seat, count }]);
            }
            self.go_out_if_done(seat, events);
        }
    }

    /// To `seat`, or to the next player if `seat` no longer plays.
    pub(super) fn pass_attack_to(&mut self, seat: Seat, events: &mut Vec<Event>) {
        if self.ending.is_none() {
            self.begin_bout(if self.is_playing(seat) { seat } else { self.after(seat) }, events);
        }
    }

    fn go_out_if_done(&mut self, seat: Seat, events: &mut Vec<Event>) {
        if self.deck.is_empty() && self.hand(seat).is_empty() {
            self.out.push(seat);
            events.push(Event::WentOut { seat, place: self.out.len() as u8 });
        }
    }
}

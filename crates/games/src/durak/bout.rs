//! What each move does to a bout, and what follows one: refills, going out and the next bout.

use serde::{Deserialize, Serialize};

use super::{Action, Card, Durak, Ending, Event, HAND_SIZE, ThrowIn};
use crate::{Seat, Seats};

pub(super) const MAX_ATTACKS: u8 = 6;
/// With throwing in, until the first discard.
const FIRST_BOUT_ATTACKS: u8 = 5;
/// With no deck, this many takes in a row mean that play is going round in circles.
const STALL: u8 = 50;

/// What a bout with open attacks has to remember besides its cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Adding {
    /// The defender has given up, and picks the table up once nobody adds to it.
    pub(super) taking: bool,
    /// Since the last new rank.
    pub(super) passed: Seats,
    /// Whose hands have emptied, in order.
    pub(super) emptied: Vec<Seat>,
    /// The turn since which these have been the attacker and the defender.
    pub(super) sides_since: u64,
    /// The turn since which the same players have been asked to add or pass.
    pub(super) asked_since: u64,
}

impl Durak {
    /// `action` must be legal.
    pub(super) fn make(&mut self, seat: Seat, action: Action, events: &mut Vec<Event>) {
        // A pass that leaves the table waiting for others must not start their time again.
        let others_decide = action == Action::End && !self.awaited().without(seat).is_empty();
        self.turn += u64::from(!others_decide);
        match action {
            Action::Attack { card } => self.attack(seat, card, events),
            Action::Defend { card, against } => self.defend(card, against, events),
            Action::Transfer { card } => self.transfer(card, events),
            Action::Take => self.give_up(events),
            Action::End => self.pass(seat, events),
        }
        self.finish_bout_if_over(events);
    }

    pub(super) fn begin_bout(&mut self, attacker: Seat, events: &mut Vec<Event>) {
        self.set_sides(attacker);
        events.push(Event::BoutBegan { attacker, defender: self.defender, limit: self.limit });
    }

    fn set_sides(&mut self, attacker: Seat) {
        (self.attacker, self.defender) = (attacker, self.after(attacker));
        let is_first = self.rules.throw_in != ThrowIn::Off && self.discarded.is_empty();
        let most = if is_first { FIRST_BOUT_ATTACKS } else { MAX_ATTACKS };
        self.limit = self.hand(self.defender).size().min(most);
        if self.rules.has_open_attacks() {
            (self.adding.sides_since, self.adding.asked_since) = (self.turn, self.turn);
        }
    }

    fn attack(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        events.push(Event::Attacked { seat, card, added: !self.table.is_empty() });
        self.table.add(card);
        self.part_with(seat, card);
        if !self.rules.has_open_attacks() && self.is_done(seat) {
            self.go_out(seat, events);
            self.end_if_one_is_left(|seat| Ending::Fool { seat }, events);
        }
    }

    fn defend(&mut self, card: Card, named: Option<Card>, events: &mut Vec<Event>) {
        let Ok(against) = self.attack_covered_by(card, named) else { return };
        events.push(Event::Defended { seat: self.defender, card, against });
        if !self.table.has_rank_of(card) {
            self.ask_again();
        }
        self.table.cover(against, card);
        self.part_with(self.defender, card);
    }

    fn transfer(&mut self, card: Card, events: &mut Vec<Event>) {
        let seat = self.defender;
        self.table.add(card);
        self.part_with(seat, card);
        self.set_sides(seat);
        events.push(Event::Transferred { seat, card, defender: self.defender, limit: self.limit });
    }

    fn give_up(&mut self, events: &mut Vec<Event>) {
        self.ask_again();
        if self.rules.throw_in == ThrowIn::Off || self.may_add().is_empty() {
            return self.take(events);
        }
        self.adding.taking = true;
        events.push(Event::GaveUp { seat: self.defender });
    }

    fn pass(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.adding.passed = self.adding.passed.with(seat);
        if seat == self.attacker && !self.may_add().is_empty() {
            self.adding.asked_since = self.turn;
            events.push(Event::AttackerPassed { seat });
        }
    }

    /// Lets everyone add again, the attacker first.
    fn ask_again(&mut self) {
        if self.rules.has_open_attacks() {
            (self.adding.passed, self.adding.asked_since) = (Seats::NONE, self.turn);
        }
    }

    fn part_with(&mut self, seat: Seat, card: Card) {
        self.hands[seat.index()].remove(card);
        if self.rules.has_open_attacks() && self.hand(seat).is_empty() {
            self.adding.emptied.push(seat);
        }
    }

    pub(super) fn finish_bout_if_over(&mut self, events: &mut Vec<Event>) {
        if self.ending.is_some() || !self.awaited().is_empty() {
            return;
        }
        if self.adding.taking {
            return self.take(events);
        }
        events.push(Event::BeatOff { seat: self.defender });
        self.discard_table();
        self.refill(events);
        self.go_on_to(self.defender, events);
    }

    fn take(&mut self, events: &mut Vec<Event>) {
        let cards: Vec<Card> = self.table.cards().collect();
        self.table.0.clear();
        self.hands[self.defender.index()].extend(cards.iter().copied());
        events.push(Event::Took { seat: self.defender, cards });
        let deck = self.deck.len();
        self.refill(events);
        // Thrown-in cards can swell every hand, so that the deck is never touched.
        if deck == 0 || self.rules.has_open_attacks() {
            self.takes = if self.deck.len() == deck { self.takes + 1 } else { 0 };
        }
        self.go_on_to(self.after(self.defender), events);
    }

    pub(super) fn discard_table(&mut self) {
        self.discarded.extend(self.table.cards());
        self.table.0.clear();
        self.takes = 0;
    }

    /// The attacker, any others who could lay cards, clockwise, and the defender last.
    pub(super) fn refill(&mut self, events: &mut Vec<Event>) {
        let (attacker, defender) = (self.attacker, self.defender);
        let with_others = self.rules.has_open_attacks();
        let others = attacker
            .clockwise(self.seats())
            .filter(|&it| with_others && it != attacker && it != defender);
        for seat in [attacker].into_iter().chain(others).chain([defender]) {
            let wanted = HAND_SIZE.saturating_sub(self.hand(seat).size());
            if wanted > 0 && !self.deck.is_empty() && self.is_playing(seat) {
                let cards = self.deck.lift(wanted);
                let count = cards.len() as u8;
                self.hands[seat.index()].extend(cards.iter().copied());
                events.extend([Event::Received { seat, cards }, Event::Drew { seat, count }]);
            }
        }
    }

    /// After a refill. `seat` attacks next, or the next player if `seat` no longer plays.
    pub(super) fn go_on_to(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let emptied = std::mem::take(&mut self.adding).emptied;
        let nobody_has_cards = self.hands.iter().all(|hand| hand.is_empty());
        for seat in emptied.into_iter().chain([self.defender]) {
            let shares_last_place = nobody_has_cards && self.still_playing() == 2;
            if self.is_done(seat) && !shares_last_place {
                self.go_out(seat, events);
            }
        }
        if nobody_has_cards {
            self.end(Ending::NoFool, events);
        } else if self.takes >= STALL && self.still_playing() > 1 {
            self.end(Ending::Stalled, events);
        } else {
            self.end_if_one_is_left(|seat| Ending::Fool { seat }, events);
        }
        if self.ending.is_none() {
            self.begin_bout(if self.is_playing(seat) { seat } else { self.after(seat) }, events);
        }
    }

    fn is_done(&self, seat: Seat) -> bool {
        self.deck.is_empty() && self.hand(seat).is_empty() && self.is_playing(seat)
    }

    fn go_out(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.out.push(seat);
        events.push(Event::WentOut { seat, place: self.out.len() as u8 });
    }
}

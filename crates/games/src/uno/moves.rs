//! What each legal action does. Every move leaves `current` and `stage` at the next decision.

use rand::seq::SliceRandom;

use super::{Action, Card, Colour, DrawCause, Event, Face, PlusFour, Stacking, Stage, Uno, bot};
use crate::cards::Pile;
use crate::{Game, GameRng, Seat};

const MISSED_CALL: u8 = 2;
const FAILED_CHALLENGE: u8 = 6;

/// The match with what a move needs at every step: the shuffler and the record.
pub(super) struct Move<'a> {
    pub(super) game: &'a mut Uno,
    pub(super) rng: &'a mut GameRng,
    pub(super) events: &'a mut Vec<Event>,
}

impl Move<'_> {
    pub(super) fn make(&mut self, seat: Seat, action: Action) {
        match action {
            // A remark is no move: it restarts no clock and voids nobody's action.
            Action::Uno => return self.say_uno(seat),
            Action::Play { card, uno } => self.lay(seat, card, uno),
            Action::Draw => self.draw_for_turn(seat, false),
            Action::DrawAll => self.draw_for_turn(seat, true),
            Action::Pass => self.pass(seat),
            Action::Colour { colour } => self.name_colour(seat, colour),
            Action::Swap { seat: other } => self.swap(seat, other),
            Action::Accept | Action::Challenge => self.answer(action == Action::Challenge),
        }
        self.next_decision();
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        let last_one_left = self.game.players().count() == 2;
        let (was_awaited, stack) = (seat == self.game.current, self.game.stack);
        if was_awaited && !last_one_left {
            self.settle_for(seat);
        }

        let game = &mut *self.game;
        game.deck.append(&mut game.hands[seat.index()]);
        game.deck.shuffle(self.rng);
        game.excluded.push(seat);
        game.forget_call(seat);
        if let Stage::Colour { plus_four } = &mut game.stage {
            // Whoever sits behind the victim is a bystander, and inherits nothing.
            if plus_four.take_if(|four| four.victim == seat).is_some() {
                game.stack = 0;
            }
        }
        self.events.push(Event::Removed { seat });

        if game.current == seat || last_one_left {
            self.hand_on(seat);
        }
        if last_one_left {
            self.end();
        }
        if was_awaited || last_one_left || self.game.stack != stack {
            self.next_decision();
        }
    }

    /// Gives a leaving player's choice its default. A +4 or a stack aimed at them leaves with them.
    fn settle_for(&mut self, seat: Seat) {
        let view = self.game.view(Some(seat));
        match self.game.stage {
            Stage::OpeningColour | Stage::Colour { .. } => {
                self.name_colour(seat, bot::longest_colour(self.game.hand(seat)))
            }
            Stage::Swap => self.swap(seat, bot::smallest_hand(seat, &view)),
            Stage::Play => (self.game.owes_call, self.game.stack) = (None, 0),
            Stage::Challenge(_) | Stage::Over => self.game.stack = 0,
        }
    }

    fn lay(&mut self, seat: Seat, card: Card, said_uno: bool) {
        let game = &mut *self.game;
        self.events.push(Event::Played { seat, card, jumped_in: seat != game.current });
        let owes_call = game.would_owe_call(seat, card);
        let called_early = game.called.contains(&seat);
        // A +4 on a stack cannot be challenged, so there the colour under it does not matter.
        let covered_colour = game.colour.or(Some(Colour::Red));
        let plus_four = covered_colour.filter(|_| card == Card::WildFour).map(|on| PlusFour {
            by: seat,
            victim: game.after(seat),
            on,
            bluff: game.hand(seat).iter().any(|held| held.colour() == Some(on)),
        });

        // An early call lasts for one card, whoever lays it.
        game.called.retain(|&caller| caller != seat && game.hands[caller.index()].len() == 1);
        (game.owes_call, game.drawn) = (None, None);
        let hand = &mut game.hands[seat.index()];
        if let Ok(position) = hand.binary_search(&card) {
            hand.remove(position);
        }
        game.played.push(game.top);
        (game.covered, game.top, game.colour) = (Some(game.top), card, card.colour());
        (game.current, game.laid_at) = (seat, game.turn + 1);
        if game.hand(seat).is_empty() {
            return self.go_out(seat, card);
        }

        self.take_effect(seat, card, plus_four);
        if owes_call && said_uno {
            self.call(seat);
        } else if owes_call && called_early {
            self.game.called.push(seat);
        } else if owes_call {
            self.game.owes_call = Some(seat);
        }
    }

    fn take_effect(&mut self, seat: Seat, card: Card, plus_four: Option<PlusFour>) {
        let (next, seven_zero) = (self.game.after(seat), self.game.rules.seven_zero);
        let two_players = self.game.after(next) == seat;
        match card.face() {
            None => self.game.stage = Stage::Colour { plus_four },
            Some(Face::Skip) => self.skip(next, 0),
            Some(Face::DrawTwo) => self.hit(next, 2),
            Some(Face::Reverse) => {
                self.reverse();
                if two_players { self.skip(next, 0) } else { self.hand_on(seat) }
            }
            Some(Face::Number(7)) if seven_zero && two_players => self.swap(seat, next),
            Some(Face::Number(7)) if seven_zero => self.game.stage = Stage::Swap,
            Some(Face::Number(0)) if seven_zero => self.rotate(seat),
            Some(Face::Number(_)) => self.hand_on(seat),
        }
    }

    fn name_colour(&mut self, seat: Seat, colour: Colour) {
        self.game.colour = Some(colour);
        self.events.push(Event::ColourNamed { seat, colour });
        match self.game.stage {
            Stage::Colour { plus_four: Some(four) }
                if self.game.rules.challenge && self.game.stack == 0 =>
            {
                self.game.stack = if self.game.rules.stacking == Stacking::Off { 0 } else { 4 };
                self.give_turn(four.victim);
                self.game.stage = Stage::Challenge(four);
            }
            Stage::Colour { plus_four: Some(four) } => self.hit(four.victim, 4),
            Stage::Colour { plus_four: None } => self.hand_on(seat),
            _ => (self.game.stage, self.game.turn_begun) = (Stage::Play, true),
        }
    }

    fn answer(&mut self, challenges: bool) {
        let stack = std::mem::take(&mut self.game.stack);
        let Stage::Challenge(PlusFour { by, victim: seat, bluff, .. }) = self.game.stage else {
            return self.skip(self.game.current, stack);
        };
        if !challenges {
            self.events.push(Event::Accepted { seat });
            return self.skip(seat, 4);
        }
        self.events.push(Event::Challenged { seat, by, bluff });
        if !bluff {
            return self.skip(seat, FAILED_CHALLENGE);
        }
        if self.game.is_playing(by) {
            self.penalise(by, 4);
        }
        self.give_turn(seat);
    }

    fn swap(&mut self, seat: Seat, with: Seat) {
        self.game.hands.swap(seat.index(), with.index());
        self.events.push(Event::Swapped { seat, with });
        self.show_new_hands([seat, with]);
        self.hand_on(seat);
    }

    fn rotate(&mut self, seat: Seat) {
        let game = &mut *self.game;
        let players: Vec<Seat> = game.players().collect();
        // The player's own seat is the staging post: each hand in turn is passed on from it.
        let mut receiver = game.after(seat);
        while receiver != seat {
            game.hands.swap(seat.index(), receiver.index());
            receiver = game.after(receiver);
        }
        let cards = game.hands.iter().map(Pile::size).collect();
        self.events.push(Event::Rotated { clockwise: game.clockwise, cards });
        self.show_new_hands(players);
        self.hand_on(seat);
    }

    fn show_new_hands(&mut self, seats: impl IntoIterator<Item = Seat>) {
        for seat in seats {
            self.game.forget_call(seat);
            self.events.push(Event::Dealt { seat, cards: self.game.hand(seat).to_vec() });
        }
    }

    pub(super) fn reverse(&mut self) {
        self.game.clockwise = !self.game.clockwise;
        self.events.push(Event::Reversed { clockwise: self.game.clockwise });
    }

    /// With stacking the penalty grows and waits for their answer. Otherwise it is drawn at once.
    pub(super) fn hit(&mut self, seat: Seat, penalty: u8) {
        if self.game.rules.stacking == Stacking::Off {
            return self.skip(seat, penalty);
        }
        self.game.stack += penalty;
        self.give_turn(seat);
    }

    pub(super) fn skip(&mut self, seat: Seat, penalty: u8) {
        self.penalise(seat, penalty);
        self.events.push(Event::Skipped { seat });
        self.hand_on(seat);
    }

    fn draw_for_turn(&mut self, seat: Seat, until_playable: bool) {
        let (top, colour) = (self.game.top, self.game.colour);
        let last = self.draw(seat, DrawCause::Turn, |drawn| {
            drawn.last().is_some_and(|card| !until_playable || card.goes_on(top, colour))
        });
        self.game.turn_begun = true;
        if self.game.rules.draw_free {
            // Even a card that does not fit waits for its pass, or waiting would say that it fits.
            self.game.drawn = last;
        } else if !self.game.can_play(seat) && (until_playable || self.game.rules.draw_one) {
            self.pass(seat);
        }
    }

    fn pass(&mut self, seat: Seat) {
        self.events.push(Event::Passed { seat });
        self.game.owes_call = None;
        self.hand_on(seat);
    }

    pub(super) fn penalise(&mut self, seat: Seat, cards: u8) {
        self.draw(seat, DrawCause::Penalty, |drawn| drawn.len() >= cards.into());
    }

    /// Draws until it is `enough`, or until both piles are spent. Returns the last card.
    fn draw(
        &mut self,
        seat: Seat,
        cause: DrawCause,
        enough: impl Fn(&[Card]) -> bool,
    ) -> Option<Card> {
        let game = &mut *self.game;
        let mut drawn = Vec::new();
        while !enough(&drawn) && game.can_draw() {
            if game.deck.is_empty() {
                std::mem::swap(&mut game.deck, &mut game.played);
                game.deck.shuffle(self.rng);
                self.events.push(Event::Reshuffled { deck: game.deck.size() });
            }
            let before = drawn.len();
            while !enough(&drawn)
                && let Some(card) = game.deck.pop()
            {
                drawn.push(card);
            }
            let cards = drawn[before..].to_vec();
            let count = cards.len() as u8;
            self.events
                .extend([Event::Received { seat, cards }, Event::Drew { seat, count, cause }]);
        }
        let last = *drawn.last()?;
        game.hands[seat.index()].extend(drawn);
        game.hands[seat.index()].sort_unstable();
        game.forget_call(seat);
        Some(last)
    }

    fn say_uno(&mut self, seat: Seat) {
        if self.game.owes_call == Some(seat) {
            self.game.owes_call = None;
            self.call(seat);
        } else if let Some(offender) = self.game.exposed() {
            self.game.owes_call = None;
            self.events.push(Event::Caught { seat: offender, by: seat });
            self.penalise(offender, MISSED_CALL);
        } else if self.game.hand(seat).len() == 2 && !self.game.called.contains(&seat) {
            self.call(seat);
        }
    }

    fn call(&mut self, seat: Seat) {
        self.game.called.push(seat);
        self.events.push(Event::Called { seat });
    }

    /// Gives the turn to the player after `seat`.
    pub(super) fn hand_on(&mut self, seat: Seat) {
        self.give_turn(self.game.after(seat));
    }

    fn give_turn(&mut self, seat: Seat) {
        let game = &mut *self.game;
        let needs_colour = game.colour.is_none() && game.stack == 0;
        game.stage = if needs_colour { Stage::OpeningColour } else { Stage::Play };
        (game.current, game.turn_begun, game.drawn) = (seat, false, None);
    }

    fn next_decision(&mut self) {
        self.game.turn += 1;
        self.announce();
    }

    pub(super) fn announce(&mut self) {
        let game = &*self.game;
        if let Some(decision) = game.decision() {
            let (seat, called, exposed) = (game.current, game.called.clone(), game.exposed());
            self.events.push(Event::Turn { seat, decision, called, exposed, stack: game.stack });
        }
    }
}

//! How a deal begins, and what an empty hand leads to: a place, a score and a new deal, or the end.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::{Card, Event, Face, Goal, Stage, Uno};
use crate::Seat;
use crate::cards::Pile;

pub(super) const HAND_SIZE: u8 = 7;

/// What a game to points carries from deal to deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    /// By seat.
    pub(super) scores: Vec<u16>,
    /// Those played out.
    pub(super) deals: u16,
    pub(super) opener: Option<Seat>,
}

impl Tally {
    pub(super) fn score(&self, seat: Seat) -> u16 {
        self.scores.get(seat.index()).copied().unwrap_or(0)
    }
}

impl Move<'_> {
    pub(super) fn deal(&mut self, opener: Seat) {
        let game = &mut *self.game;
        let players: Vec<Seat> = game.players().collect();
        let mut deck = Pile(Card::deck().collect());
        deck.shuffle(self.rng);
        for seat in &players {
            game.hands[seat.index()] = Pile(deck.lift(HAND_SIZE));
            game.hands[seat.index()].sort_unstable();
        }
        while deck[0] == Card::WildFour {
            deck.shuffle(self.rng);
        }
        let top = deck.swap_remove(0);
        let (seats, cards, left, rules) = (game.seats(), HAND_SIZE, deck.size(), game.rules);
        self.events.push(match game.tally.deals {
            0 => Event::Began { seats, cards, deck: left, top, opener, rules },
            _ => Event::Redealt { cards, deck: left, top, opener },
        });
        let dealt = |&seat| Event::Dealt { seat, cards: game.hand(seat).to_vec() };
        self.events.extend(players.iter().map(dealt));

        if rules.goal.points().is_some() {
            game.tally.scores.resize(seats.into(), 0);
            game.tally.opener = Some(opener);
        }
        *game = Uno {
            deck,
            top,
            colour: top.colour(),
            current: opener,
            hands: std::mem::take(&mut game.hands),
            excluded: std::mem::take(&mut game.excluded),
            tally: std::mem::take(&mut game.tally),
            turn: game.turn,
            laid_at: game.laid_at,
            ..Uno::undealt(rules, seats)
        };
        self.open(opener);
    }

    /// Applies the card that was turned up.
    fn open(&mut self, opener: Seat) {
        match self.game.top.face() {
            None => self.game.stage = Stage::OpeningColour,
            Some(Face::Skip) => self.skip(opener, 0),
            Some(Face::DrawTwo) => self.hit(opener, 2),
            Some(Face::Reverse) => {
                self.reverse();
                self.hand_on(opener);
            }
            Some(Face::Number(_)) => {}
        }
    }

    /// `seat` has laid `last`, and holds no card.
    pub(super) fn go_out(&mut self, seat: Seat, last: Card) {
        let next = self.game.after(seat);
        if self.game.rules.goal == Goal::Places && self.game.players().count() > 2 {
            return self.play_on_without(seat, last);
        }
        let stack = std::mem::take(&mut self.game.stack);
        self.penalise(next, stack + last.penalty());
        let Some(goal) = self.game.rules.goal.points() else { return self.end() };

        let game = &mut *self.game;
        let points = game.hands.iter().flat_map(|hand| hand.iter()).map(|card| card.points()).sum();
        let score = game.tally.score(seat) + points;
        game.tally.scores[seat.index()] = score;
        game.tally.deals = game.tally.deals.saturating_add(1);
        self.events.push(Event::DealWon { seat, points, score });
        let opener = game.neighbour(game.tally.opener.unwrap_or(seat), true);
        if score >= goal { self.end() } else { self.deal(opener) }
    }

    /// A last card asks its player for nothing more, and moves no hands.
    fn play_on_without(&mut self, seat: Seat, last: Card) {
        self.game.out.push(seat);
        self.events.push(Event::WentOut { seat, place: self.game.out.len() as u8 });
        let next = self.game.after(seat);
        match last.face() {
            _ if last.penalty() > 0 => self.hit(next, last.penalty()),
            Some(Face::Skip) => self.skip(next, 0),
            Some(Face::Reverse) => {
                self.reverse();
                self.hand_on(seat);
            }
            _ => self.hand_on(seat),
        }
    }

    pub(super) fn end(&mut self) {
        let game = &mut *self.game;
        (game.stage, game.owes_call, game.stack) = (Stage::Over, None, 0);
        game.called.clear();
        let points = Seat::all(game.seats()).map(|seat| game.points(seat)).collect();
        let winner = game.out.first().copied().unwrap_or(game.current);
        let ranking = game.ranking();
        self.events.push(Event::Ended { winner, ranking, points });
    }
}

//! UNO under the suite that every game passes.

use rand::RngExt;

use super::*;
use crate::conformance::{self, Inspect};

#[test]
fn conforms() {
    conformance::check::<Uno>(4);
}

impl Inspect for Uno {
    fn every_action() -> Vec<Action> {
        let plays =
            Card::kinds().flat_map(|card| [true, false].map(|uno| Action::Play { card, uno }));
        let colours = Colour::ALL.iter().map(|&colour| Action::Colour { colour });
        let swaps = Seat::all(7).chain([Seat(255)]).map(|seat| Action::Swap { seat });
        let words = ["draw", "draw_all", "pass", "accept", "challenge", "uno"].map(action);
        plays.chain(colours).chain(swaps).chain(words).collect()
    }

    fn check_invariants(&self) {
        let piles = self.hands.iter().chain([&self.deck, &self.played]);
        let mut all: Vec<Card> = piles.flat_map(|pile| pile.to_vec()).chain([self.top]).collect();
        all.sort();
        assert_eq!(all, Card::deck().collect::<Vec<_>>());
        assert!(self.hands.iter().all(|hand| hand.is_sorted()));
        assert!(self.excluded.iter().all(|&seat| self.hand(seat).is_empty()));
        assert!(self.ranking().iter().all(|placing| !self.excluded.contains(&placing.seat)));
        assert!(self.called.iter().all(|&seat| matches!(self.hand(seat).len(), 1 | 2)));
        assert!(self.owes_call.is_none_or(|seat| self.hand(seat).len() == 1));
        assert!(self.stage != Stage::Play || self.colour.is_some());
    }

    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        let others = || Seat::all(self.hands.len() as u8).filter(|&seat| Some(seat) != viewer);
        let sizes: Vec<_> = others().map(|seat| (seat, self.hands[seat.index()].size())).collect();
        sizes.iter().for_each(|(seat, _)| self.deck.append(&mut self.hands[seat.index()]));
        self.deck.shuffle(rng);
        for (seat, size) in sizes {
            self.hands[seat.index()] = Pile(self.deck.lift(size));
            self.hands[seat.index()].sort();
        }
        if let Stage::Colour { plus_four: Some(four) } | Stage::Challenge(four) = &mut self.stage
            && Some(four.by) != viewer
        {
            four.bluff = rng.random();
        }
    }

    fn blank_view() -> View {
        position("red_5", &[IDLE, IDLE]).view(None)
    }

    fn replay(view: &mut View, viewer: Option<Seat>, event: &Event) {
        match event.clone() {
            Event::Began { seats, cards, deck, top, rules, .. } => {
                let player = Player { cards, excluded: false, place: None, points: None };
                (view.players, view.deck) = (vec![player; seats.into()], deck);
                (view.top, view.colour, view.rules) = (top, top.colour(), rules);
            }
            Event::Dealt { cards, .. } => view.hand = Some(cards),
            Event::Turn { seat, decision, called, exposed } => {
                (view.current, view.decision) = (seat, Some(decision));
                (view.called, view.exposed) = (called, exposed);
            }
            Event::Played { seat, card, .. } => {
                (view.top, view.colour, view.pile) = (card, card.colour(), view.pile + 1);
                view.players[seat.index()].cards -= 1;
                if let Some(hand) = view.hand.as_mut().filter(|_| viewer == Some(seat)) {
                    hand.remove(hand.binary_search(&card).unwrap());
                }
            }
            Event::ColourNamed { colour, .. } => view.colour = Some(colour),
            Event::Received { cards, .. } => {
                let hand = view.hand.as_mut().unwrap();
                hand.extend(cards);
                hand.sort();
            }
            Event::Drew { seat, count, .. } => {
                view.players[seat.index()].cards += count;
                view.deck -= count;
            }
            Event::Reshuffled { deck } => (view.deck, view.pile) = (deck, 1),
            Event::Reversed { clockwise } => view.clockwise = clockwise,
            Event::Swapped { seat, with } => view.players.swap(seat.index(), with.index()),
            Event::Rotated { cards, .. } => {
                view.players.iter_mut().zip(cards).for_each(|(player, size)| player.cards = size)
            }
            Event::Called { seat } => {
                view.called.push(seat);
                view.exposed.take_if(|exposed| *exposed == seat);
            }
            Event::Caught { .. } => view.exposed = None,
            Event::Removed { seat } => {
                view.deck += std::mem::take(&mut view.players[seat.index()].cards);
                view.players[seat.index()].excluded = true;
                view.called.retain(|&caller| caller != seat);
                view.exposed.take_if(|exposed| *exposed == seat);
            }
            Event::Ended { winner, ranking, points } => {
                (view.current, view.decision) = (winner, None);
                (view.called, view.exposed) = (Vec::new(), None);
                for Placing { seat, place } in ranking {
                    let player = &mut view.players[seat.index()];
                    (player.place, player.points) = (Some(place), points[seat.index()]);
                }
            }
            Event::Passed { .. }
            | Event::Skipped { .. }
            | Event::Accepted { .. }
            | Event::Challenged { .. } => {}
        }
    }

    fn announces_a_secret(event: &Event) -> bool {
        matches!(event, Event::Challenged { .. } | Event::Ended { .. })
    }

    fn is_move(action: Action) -> bool {
        action != Action::Uno
    }
}

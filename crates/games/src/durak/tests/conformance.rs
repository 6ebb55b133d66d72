//! Durak under the suite that every game passes.

use super::*;
use crate::conformance::{self, Inspect};

#[test]
fn conforms() {
    conformance::check::<Durak>(40);
}

impl Inspect for Durak {
    fn every_action() -> Vec<Action> {
        let plays = Card::all().flat_map(|card| [Action::Attack { card }, Action::Defend { card }]);
        plays.chain([Action::Take, Action::End]).collect()
    }

    fn check_invariants(&self) {
        let sets = self.hands.iter().chain([&self.discarded]);
        let mut all: Vec<Card> = sets.flat_map(|hand| hand.cheapest_first(Suit::Spades)).collect();
        all.extend(self.deck.iter().chain(self.table.iter()));
        all.sort();
        assert_eq!(all, Card::all().collect::<Vec<_>>());
        assert!(self.deck.first().is_none_or(|&bottom| bottom == self.trump));
        assert!(self.table.size() <= 2 * self.limit);
        assert!(self.ranking().iter().all(|placing| !self.excluded.contains(&placing.seat)));
    }

    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        let others = Seat::all(self.seats()).zip(&mut self.hands);
        let mut sets: Vec<&mut Hand> =
            others.filter(|(seat, _)| Some(*seat) != viewer).map(|(_, hand)| hand).collect();
        sets.push(&mut self.discarded);
        let over_the_trump = self.deck.size().saturating_sub(1);

        let mut pool = Pile(self.deck.lift(over_the_trump));
        pool.extend(sets.iter().flat_map(|hand| hand.cheapest_first(Suit::Spades)));
        pool.shuffle(rng);
        for hand in sets {
            let size = std::mem::take(hand).size();
            hand.extend(pool.lift(size));
        }
        self.deck.append(&mut pool);
    }

    fn blank_view() -> View {
        dealt(2, A, 0).0.view(None)
    }

    fn replay(view: &mut View, viewer: Option<Seat>, event: &Event) {
        let on_table = |view: &mut View| -> u8 {
            view.table.drain(..).map(|pair| 1 + u8::from(pair.defence.is_some())).sum()
        };
        match event.clone() {
            Event::Began { seats, cards, deck, trump } => {
                view.players = vec![Player { cards, place: None, excluded: false }; seats.into()];
                (view.deck, view.trump) = (deck, trump);
            }
            Event::Dealt { cards, .. } => view.hand = Some(cards),
            Event::BoutBegan { attacker, defender, limit } => {
                (view.attacker, view.defender, view.limit) = (attacker, defender, limit)
            }
            Event::Attacked { seat, card, .. } => {
                view.table.push(Pair { attack: card, defence: None });
                lose(view, seat, card);
            }
            Event::Defended { seat, card, .. } => {
                view.table.last_mut().unwrap().defence = Some(card);
                lose(view, seat, card);
            }
            Event::Took { seat, cards } => {
                view.players[seat.index()].cards += on_table(view);
                if viewer == Some(seat) {
                    gain(view, cards);
                }
            }
            Event::BeatOff { .. } => view.discarded += on_table(view),
            Event::Received { cards, .. } => gain(view, cards),
            Event::Drew { seat, count } => {
                view.players[seat.index()].cards += count;
                view.deck -= count;
            }
            Event::WentOut { seat, place } => view.players[seat.index()].place = Some(place),
            Event::Removed { seat, table_discarded } => {
                view.discarded += std::mem::take(&mut view.players[seat.index()].cards);
                view.discarded += if table_discarded { on_table(view) } else { 0 };
                view.players[seat.index()].excluded = true;
            }
            Event::Ended { ending, ranking } => {
                view.ending = Some(ending);
                for Placing { seat, place } in ranking {
                    view.players[seat.index()].place = Some(place);
                }
            }
        }
    }
}

fn lose(view: &mut View, seat: Seat, card: Card) {
    view.players[seat.index()].cards -= 1;
    view.hand.iter_mut().for_each(|hand| hand.retain(|&held| held != card));
}

fn gain(view: &mut View, cards: Vec<Card>) {
    let hand = view.hand.as_mut().unwrap();
    hand.extend(cards);
    hand.sort_by_key(|card| card.worth(view.trump.suit));
}

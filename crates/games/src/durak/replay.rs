//! A view rebuilt from events alone. Stored matches rely on it, so it must hold no rule.

use super::{Card, Event, HouseRules, Pair, Player, Rank, Suit, View};
use crate::{Placing, Replay, Seat, Seats};

impl Replay<Event> for View {
    fn blank() -> Self {
        View {
            hand: None,
            trump: Card { rank: Rank::Six, suit: Suit::Spades },
            deck: 0,
            discarded: 0,
            players: Vec::new(),
            attacker: Seat(0),
            defender: Seat(0),
            table: Vec::new(),
            limit: 0,
            taking: false,
            may_add: Seats::NONE,
            passed: Seats::NONE,
            ending: None,
            rules: HouseRules::default(),
        }
    }

    fn follow(&mut self, viewer: Option<Seat>, event: &Event) {
        let on_table = |shown: &mut View| -> u8 {
            shown.taking = false;
            shown.table.drain(..).map(|pair| 1 + u8::from(pair.defence.is_some())).sum()
        };
        match event.clone() {
            Event::Began { seats, cards, deck, trump, rules } => {
                self.players = vec![Player { cards, place: None, excluded: false }; seats.into()];
                (self.deck, self.trump, self.rules) = (deck, trump, rules);
            }
            Event::Dealt { cards, .. } => self.hand = Some(cards),
            Event::BoutBegan { attacker, defender, limit } => {
                (self.attacker, self.defender, self.limit) = (attacker, defender, limit)
            }
            Event::Attacked { seat, card, .. } => {
                self.table.push(Pair { attack: card, defence: None });
                lose(self, seat, card);
            }
            Event::Transferred { seat, card, defender, limit } => {
                self.table.push(Pair { attack: card, defence: None });
                (self.attacker, self.defender, self.limit) = (seat, defender, limit);
                lose(self, seat, card);
            }
            Event::GaveUp { .. } => self.taking = true,
            Event::Adders { may_add, passed } => (self.may_add, self.passed) = (may_add, passed),
            Event::LowestTrump { .. }
            | Event::NoTrumps
            | Event::LastFool { .. }
            | Event::AttackerPassed { .. } => {}
            Event::Defended { seat, card, against } => {
                if let Some(pair) = self.table.iter_mut().find(|pair| pair.attack == against) {
                    pair.defence = Some(card);
                }
                lose(self, seat, card);
            }
            Event::Took { seat, cards } => {
                self.players[seat.index()].cards += on_table(self);
                if viewer == Some(seat) {
                    gain(self, cards);
                }
            }
            Event::BeatOff { .. } => self.discarded += on_table(self),
            Event::Received { cards, .. } => gain(self, cards),
            Event::Drew { seat, count } => {
                self.players[seat.index()].cards += count;
                self.deck -= count;
            }
            Event::WentOut { seat, place } => self.players[seat.index()].place = Some(place),
            Event::Removed { seat, table_discarded } => {
                self.discarded += std::mem::take(&mut self.players[seat.index()].cards);
                self.discarded += if table_discarded { on_table(self) } else { 0 };
                self.players[seat.index()].excluded = true;
                self.hand.take_if(|_| viewer == Some(seat));
            }
            Event::Ended { ending, ranking } => {
                self.ending = Some(ending);
                for Placing { seat, place } in ranking {
                    self.players[seat.index()].place = Some(place);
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
    let hand = view.hand.get_or_insert_default();
    hand.extend(cards);
    hand.sort_by_key(|card| card.worth(view.trump.suit));
}

//! Where each card that was ever shown has gone, and guesses at the rest.

use rand::seq::SliceRandom;

use crate::cards::Pile;
use crate::durak::{Adding, Card, Durak, Event, Hand, MAX_PLAYERS, Table, View};
use crate::{GameRng, Seat};

pub(in crate::durak) struct Memory {
    /// The match with only the cards whose place is known.
    known: Durak,
    /// How many more each seat holds.
    missing: Vec<u8>,
    /// How many cards lie over the trump card.
    face_down: u8,
    unseen: Pile<Card>,
}

impl Memory {
    pub(in crate::durak) fn of(seat: Seat, view: &View, seen: &[Event]) -> Self {
        let (mut hands, discarded) = trace(view.trump, seen);
        hands[seat.index()].extend(view.hand.iter().flatten().copied());
        let players = || (0..).map(Seat).zip(&view.players);
        let mut out: Vec<_> = players().filter_map(|(seat, it)| Some((it.place?, seat))).collect();
        out.sort();
        let emptied = seen.iter().rev().take_while(|it| !matches!(it, Event::BoutBegan { .. }));
        let emptied = last_to_play(emptied).filter(|seat| view.players[seat.index()].cards == 0);
        let adding = Adding {
            taking: view.taking,
            passed: view.passed,
            emptied: emptied.collect(),
            ..Adding::default()
        };
        let known = Durak {
            rules: view.rules,
            trump: view.trump,
            deck: Pile((view.deck > 0).then_some(view.trump).into_iter().collect()),
            hands: hands.into_iter().take(view.players.len()).collect(),
            table: Table(view.table.clone()),
            discarded,
            attacker: view.attacker,
            defender: view.defender,
            limit: view.limit,
            adding,
            out: out.into_iter().map(|(_, seat)| seat).collect(),
            excluded: players().filter(|(_, it)| it.excluded).map(|(seat, _)| seat).collect(),
            takes: 0,
            ending: view.ending,
            turn: 0,
        };

        let mut placed = discarded;
        placed.extend(known.deck.iter().copied().chain(known.table.cards()));
        let is_unseen = |&card: &Card| !hands.iter().chain([&placed]).any(|set| set.holds(card));
        let missing = players().map(|(seat, it)| it.cards.saturating_sub(known.hand(seat).size()));
        Self {
            missing: missing.collect(),
            face_down: view.deck.saturating_sub(1),
            unseen: Pile(view.rules.deck.cards().filter(is_unseen).collect()),
            known,
        }
    }

    /// Whether every card's place follows from what was seen.
    pub(in crate::durak) fn is_complete(&self) -> bool {
        self.missing.iter().all(|&count| count == 0) && self.face_down == 0
            || self.missing.contains(&self.unseen.size())
    }

    pub(in crate::durak) fn guess(&self, rng: &mut GameRng) -> Durak {
        let (mut game, mut unseen) = (self.known.clone(), self.unseen.clone());
        unseen.shuffle(rng);
        for (hand, &missing) in game.hands.iter_mut().zip(&self.missing) {
            hand.extend(unseen.lift(missing));
        }
        game.deck.extend(unseen.lift(self.face_down));
        // What is left went out of play with an excluded player.
        game.discarded.extend(unseen.0);
        game
    }
}

/// The seats in the order of their latest cards, from events that come newest first.
fn last_to_play<'e>(events: impl Iterator<Item = &'e Event>) -> impl Iterator<Item = Seat> {
    let mut seats = Vec::new();
    for event in events {
        if let Event::Attacked { seat, .. }
        | Event::Defended { seat, .. }
        | Event::Transferred { seat, .. } = *event
            && !seats.contains(&seat)
        {
            seats.push(seat);
        }
    }
    seats.into_iter().rev()
}

/// The cards that are known to be in each hand, and those known to be discarded.
fn trace(trump: Card, seen: &[Event]) -> ([Hand; MAX_PLAYERS as usize], Hand) {
    let mut hands = [Hand::default(); MAX_PLAYERS as usize];
    let (mut discarded, mut table, mut left) = (Hand::default(), Vec::new(), 0_u8);
    for event in seen {
        match *event {
            Event::Began { seats, deck: 0, .. } => hands[usize::from(seats) - 1].extend([trump]),
            Event::Began { deck, .. } => left = deck,
            Event::Dealt { seat, ref cards } | Event::Received { seat, ref cards } => {
                hands[seat.index()].extend(cards.iter().copied())
            }
            Event::LowestTrump { seat, card } => hands[seat.index()].extend([card]),
            Event::Attacked { seat, card, .. }
            | Event::Defended { seat, card, .. }
            | Event::Transferred { seat, card, .. } => {
                hands[seat.index()].remove(card);
                table.push(card);
            }
            Event::Took { seat, .. } => hands[seat.index()].extend(table.drain(..)),
            Event::BeatOff { .. } => discarded.extend(table.drain(..)),
            Event::Drew { seat, count } => {
                left = left.saturating_sub(count);
                hands[seat.index()].extend((left == 0).then_some(trump));
            }
            Event::Removed { seat, table_discarded } => {
                discarded
                    .extend(std::mem::take(&mut hands[seat.index()]).cheapest_first(trump.suit));
                if table_discarded {
                    discarded.extend(table.drain(..));
                }
            }
            _ => {}
        }
    }
    (hands, discarded)
}

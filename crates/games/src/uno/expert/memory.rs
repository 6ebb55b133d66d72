//! What is known of each card in each hand, and guesses that agree with it.
//!
//! A hand that was swapped away is known exactly, and a player who draws has nothing that fits. Where
//! drawing is free, that is believed until they show otherwise.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::habits::Habits;
use super::is_bluff;
use crate::cards::{Coded, Pile};
use crate::uno::{Card, Colour, Decision, DrawCause, Event, PlusFour, Stage, Tally, Uno, View};
use crate::{GameRng, Seat};

/// The kinds that a hidden card may be, a bit for each.
#[derive(Clone, Copy)]
struct Suspects(u64);

impl Suspects {
    const ANY: Self = Self(u64::MAX);

    fn only(card: Card) -> Self {
        Self(1 << card.code())
    }

    fn include(self, card: Card) -> bool {
        self.0 & Self::only(card).0 != 0
    }

    fn count(self) -> u32 {
        self.0.count_ones()
    }
}

pub(in crate::uno) struct Memory {
    /// The match with the viewer's hand and the play pile. All other cards are in its deck.
    known: Uno,
    /// The cards in other hands, the best known first.
    hidden: Vec<(Seat, Suspects)>,
    pub(super) habits: Habits,
}

impl Memory {
    /// `None` unless `seen` starts with the deal.
    pub(in crate::uno) fn of(seat: Seat, view: &View, seen: &[Event]) -> Option<Self> {
        let trace = Trace::of(seat, seen)?;
        let mut hands = vec![Pile::EMPTY; view.players.len()];
        hands[seat.index()] = Pile(view.hand.clone()?);
        let mut deck = Pile(Card::deck().collect());
        for card in hands[seat.index()].iter().chain(&trace.played).chain([&view.top]) {
            let position = deck.binary_search(card).ok()?;
            deck.remove(position);
        }

        let players = || (0..).map(Seat).zip(&view.players);
        let mut out: Vec<_> = players().filter_map(|(seat, it)| Some((it.place?, seat))).collect();
        out.sort();
        let scores = view.players.iter().map(|player| player.score).collect();
        let mut known = Uno {
            deck,
            played: Pile(trace.played),
            top: view.top,
            colour: view.colour,
            hands,
            excluded: players().filter(|(_, it)| it.excluded).map(|(seat, _)| seat).collect(),
            out: out.into_iter().map(|(_, seat)| seat).collect(),
            tally: Tally { scores, deals: view.deals, opener: None },
            clockwise: view.clockwise,
            current: view.current,
            drawn: trace.drawn.filter(|_| view.decision == Some(Decision::Drawn)),
            stack: view.stack,
            called: view.called.clone(),
            owes_call: view.exposed,
            ..Uno::undealt(view.rules, 0)
        };
        let four = |by, victim, on| PlusFour { by, victim, on, bluff: false };
        known.stage = match (view.decision?, trace.covered_colour) {
            (Decision::Play | Decision::Drawn | Decision::Stack, _) => Stage::Play,
            (Decision::Swap, _) => Stage::Swap,
            (Decision::Challenge { by, on }, _) => Stage::Challenge(four(by, view.current, on)),
            (Decision::Colour, None) => Stage::OpeningColour,
            (Decision::Colour, Some(on)) => Stage::Colour {
                plus_four: (view.top == Card::WildFour)
                    .then(|| four(view.current, known.after(view.current), on)),
            },
        };

        let others = (0..).map(Seat).zip(trace.hands).filter(|&(other, _)| other != seat);
        let mut hidden: Vec<_> =
            others.flat_map(|(other, hand)| hand.into_iter().map(move |it| (other, it))).collect();
        hidden.sort_by_key(|(_, suspects)| suspects.count());
        Some(Self { known, hidden, habits: Habits::of_others(seat, seen) })
    }

    pub(in crate::uno) fn guess(&self, rng: &mut GameRng) -> Uno {
        loop {
            let game = self.deal(rng);
            if !is_bluff(&game) || self.habits.would_bluff(rng) {
                return game;
            }
        }
    }

    fn deal(&self, rng: &mut GameRng) -> Uno {
        let mut game = self.known.clone();
        let Uno { deck, hands, stage, .. } = &mut game;
        deck.shuffle(rng);
        for &(seat, suspects) in self.hidden.iter().take(deck.len()) {
            // From a random place, or the cards that were passed over would pile up at one end.
            let start = rng.random_range(0..deck.len());
            let found = (start..deck.len()).chain(0..start).find(|&at| suspects.include(deck[at]));
            hands[seat.index()].push(deck.swap_remove(found.unwrap_or(start)));
        }
        hands.iter_mut().for_each(|hand| hand.sort_unstable());
        if let Stage::Colour { plus_four: Some(four) } | Stage::Challenge(four) = stage {
            four.bluff = hands[four.by.index()].iter().any(|card| card.colour() == Some(four.on));
        }
        game
    }

    /// Whether every hand of the real `game` can be matched, card by card, to what is suspected.
    #[cfg(test)]
    pub(in crate::uno) fn admits(&self, game: &Uno) -> bool {
        self.hidden.iter().all(|&(seat, suspects)| {
            let narrower =
                |(other, it): &&(Seat, Suspects)| *other == seat && it.0 & !suspects.0 == 0;
            let fitting = game.hand(seat).iter().filter(|&&card| suspects.include(card));
            fitting.count() >= self.hidden.iter().filter(narrower).count()
        })
    }
}

/// The match as its events tell it.
struct Trace {
    hands: Vec<Vec<Suspects>>,
    played: Vec<Card>,
    top: Card,
    colour: Option<Colour>,
    /// The colour that was in force when the top card was laid, unless its player has since gone out.
    covered_colour: Option<Colour>,
    /// The card that the viewer last drew for a turn.
    drawn: Option<Card>,
}

impl Trace {
    fn of(viewer: Seat, seen: &[Event]) -> Option<Self> {
        let &Event::Began { seats, cards, top, .. } = seen.first()? else { return None };
        let hands = vec![vec![Suspects::ANY; cards.into()]; seats.into()];
        let mut trace = Self::dealt(hands, top);
        seen.iter().for_each(|event| trace.note(viewer, event));
        for pair in seen.windows(2) {
            if let [Event::Received { cards, .. }, Event::Drew { cause: DrawCause::Turn, .. }] =
                pair
            {
                trace.drawn = cards.last().copied();
            }
        }
        Some(trace)
    }

    fn dealt(hands: Vec<Vec<Suspects>>, top: Card) -> Self {
        let (played, covered_colour, drawn) = Default::default();
        Self { hands, played, top, colour: top.colour(), covered_colour, drawn }
    }

    fn note(&mut self, viewer: Seat, event: &Event) {
        let exactly =
            |cards: &[Card]| cards.iter().copied().map(Suspects::only).collect::<Vec<_>>();
        match *event {
            Event::Dealt { seat, ref cards } => self.hands[seat.index()] = exactly(cards),
            Event::Received { seat, ref cards } => self.hands[seat.index()].extend(exactly(cards)),
            Event::Drew { seat, count, cause } if seat != viewer => self.draw(seat, count, cause),
            Event::Passed { seat } => self.rule_out_playable(seat),
            Event::Played { seat, card, .. } => self.lay(seat, card),
            Event::ColourNamed { colour, .. } => self.colour = Some(colour),
            Event::Reshuffled { .. } => self.played.clear(),
            Event::Swapped { seat, with } => self.hands.swap(seat.index(), with.index()),
            Event::Rotated { clockwise, .. } => self.rotate(clockwise),
            Event::Removed { seat } => self.hands[seat.index()].clear(),
            Event::WentOut { .. } => self.covered_colour = None,
            // So that only those who are no longer in the match have an empty hand.
            Event::DealWon { seat, .. } => self.hands[seat.index()].push(Suspects::ANY),
            Event::Redealt { cards, top, .. } => {
                let size = |hand: &Vec<_>| if hand.is_empty() { 0 } else { cards.into() };
                let hands = self.hands.iter().map(|hand| vec![Suspects::ANY; size(hand)]).collect();
                *self = Self::dealt(hands, top);
            }
            _ => {}
        }
    }

    fn draw(&mut self, seat: Seat, count: u8, cause: DrawCause) {
        let unknown = std::iter::repeat_n(Suspects::ANY, usize::from(count).saturating_sub(1));
        self.hands[seat.index()].extend(unknown);
        // Of a turn's draws only the last can fit.
        if cause == DrawCause::Turn {
            self.rule_out_playable(seat);
        }
        self.hands[seat.index()].push(Suspects::ANY);
    }

    fn rule_out_playable(&mut self, seat: Seat) {
        let playable = Card::kinds().filter(|card| card.goes_on(self.top, self.colour));
        let playable = playable.fold(0, |bits, card| bits | Suspects::only(card).0);
        self.hands[seat.index()].iter_mut().for_each(|suspects| suspects.0 &= !playable);
    }

    fn lay(&mut self, seat: Seat, card: Card) {
        let hand = &mut self.hands[seat.index()];
        let could_be = (0..hand.len()).filter(|&at| hand[at].include(card));
        if let Some(narrowest) = could_be.min_by_key(|&at| hand[at].count()) {
            // If it was really another, then the one struck off here is still in the hand.
            let struck = hand.swap_remove(narrowest);
            hand.iter_mut().filter(|it| it.include(card)).for_each(|it| it.0 |= struck.0);
        } else {
            // They drew by choice, so their draws say nothing.
            hand.pop();
            hand.fill(Suspects::ANY);
        }
        self.played.push(self.top);
        (self.top, self.covered_colour, self.colour) =
            (card, self.colour.or(Some(Colour::Red)), card.colour());
    }

    /// Only those who no longer play have an empty hand.
    fn rotate(&mut self, clockwise: bool) {
        let mut ring: Vec<_> = self.hands.iter_mut().filter(|hand| !hand.is_empty()).collect();
        if !clockwise {
            ring.reverse();
        }
        if let Some((first, rest)) = ring.split_first_mut() {
            rest.iter_mut().for_each(|hand| std::mem::swap(*first, *hand));
        }
    }
}

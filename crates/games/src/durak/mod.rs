//! Durak: beat what you are attacked with or pick it up, and do not be the last with cards.

mod bot;
mod bout;
mod card;
mod describe;
mod expert;
mod hand;
mod messages;
mod replay;
mod scene;
mod tell;
#[cfg(test)]
mod tests;
mod typing;

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use card::{Card, Rank, Suit};
pub use messages::{Action, Ending, Event, Pair, Player, Refusal, View};

use crate::cards::Pile;
use crate::rank;
use crate::{BotKind, Budget, Game, GameRng, Knowledge};
use crate::{Placing, Plan, Readers, Seat, Setup, Status};
use hand::Hand;

const MAX_PLAYERS: u8 = 6;
const HAND_SIZE: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Durak {
    trump: Card,
    deck: Pile<Card>,
    hands: Vec<Hand>,
    /// An attack, its defence, the next attack, and so on.
    table: Pile<Card>,
    discarded: Hand,
    attacker: Seat,
    defender: Seat,
    limit: u8,
    /// In the order of going out.
    out: Vec<Seat>,
    excluded: Vec<Seat>,
    /// Takes in a row with an empty deck.
    takes: u8,
    ending: Option<Ending>,
    turn: u64,
}

impl Durak {
    fn seats(&self) -> u8 {
        self.hands.len() as u8
    }

    fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat.index()]
    }

    fn is_playing(&self, seat: Seat) -> bool {
        !self.out.contains(&seat) && !self.excluded.contains(&seat)
    }

    /// The next player clockwise who is still in.
    fn after(&self, seat: Seat) -> Seat {
        seat.clockwise(self.seats()).find(|&next| self.is_playing(next)).unwrap_or(seat)
    }

    fn end_if_one_is_left(&mut self, ending: fn(Seat) -> Ending, events: &mut Vec<Event>) {
        if self.out.len() + self.excluded.len() + 1 == self.hands.len() {
            self.end(ending(self.after(self.attacker)), events);
        }
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.ending = Some(ending);
        events.push(Event::Ended { ending, ranking: self.ranking() });
    }

    /// Those who are out, and once the match is over the rest too.
    fn ranking(&self) -> Vec<Placing> {
        let out = self.out.iter().zip(0..).map(|(&seat, order)| (seat, (0, order)));
        let rest = Seat::all(self.seats())
            .filter(|&seat| self.ending.is_some() && self.is_playing(seat))
            .map(|seat| (seat, (1, self.hand(seat).size())));
        rank(out.chain(rest))
    }
}

impl Game for Durak {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const PLAYERS: RangeInclusive<u8> = 2..=MAX_PLAYERS;
    const BOTS: &[BotKind] = BotKind::ALL;

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Event>) -> Self {
        let mut deck = Pile(Card::all().collect());
        deck.shuffle(rng);
        let (seats, trump) = (setup.seats, deck[0]);
        let left = deck.size() - seats * HAND_SIZE;
        events.push(Event::Began { seats, cards: HAND_SIZE, deck: left, trump });

        let mut hands = vec![Hand::default(); seats.into()];
        for (seat, hand) in Seat::all(seats).zip(&mut hands) {
            hand.extend(deck.lift(HAND_SIZE));
            events.push(Event::Dealt { seat, cards: hand.cheapest_first(trump.suit).collect() });
        }
        let mut game = Self {
            trump,
            deck,
            hands,
            table: Pile::EMPTY,
            discarded: Hand::default(),
            attacker: setup.host,
            defender: setup.host,
            limit: 0,
            out: Vec::new(),
            excluded: Vec::new(),
            takes: 0,
            ending: None,
            turn: 0,
        };
        game.begin_bout(setup.host, events);
        game
    }

    fn status(&self) -> Status {
        match self.ending {
            None => Status::awaiting(self.awaited()),
            Some(_) => Status::Finished(self.ranking()),
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        if seat == self.awaited() { self.legal(seat).collect() } else { Vec::new() }
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        _rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match action {
            Action::Attack { card } | Action::Defend { card } => self.lay(seat, card, events),
            Action::Take => self.take(events),
            Action::End => self.beat_off(events),
        }
        self.turn += 1;
        Ok(())
    }

    fn fool(&self) -> Option<Seat> {
        if let Some(Ending::Fool { seat }) = self.ending { Some(seat) } else { None }
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.out.contains(&seat)
    }

    fn remove(&mut self, seat: Seat, _rng: &mut GameRng, events: &mut Vec<Event>) {
        if !self.is_playing(seat) {
            return;
        }
        let hand = std::mem::take(&mut self.hands[seat.index()]);
        self.discarded.extend(hand.cheapest_first(self.trump.suit));
        self.excluded.push(seat);
        let in_the_bout = seat == self.attacker || seat == self.defender;
        events.push(Event::Removed { seat, table_discarded: in_the_bout });
        if in_the_bout {
            self.discard_table();
        }

        self.end_if_one_is_left(|_| Ending::Walkover, events);
        if in_the_bout && self.ending.is_none() {
            self.refill(events);
            self.pass_attack_to(self.defender, events);
        }
        self.turn += u64::from(in_the_bout || self.ending.is_some());
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let ranking = self.ranking();
        let player = |seat| Player {
            cards: self.hand(seat).size(),
            place: ranking.iter().find(|placing| placing.seat == seat).map(|found| found.place),
            excluded: self.excluded.contains(&seat),
        };
        let pair = |cards: &[Card]| Pair { attack: cards[0], defence: cards.get(1).copied() };
        View {
            hand: viewer.map(|seat| self.hand(seat).cheapest_first(self.trump.suit).collect()),
            trump: self.trump,
            deck: self.deck.size(),
            discarded: self.discarded.size(),
            players: Seat::all(self.seats()).map(player).collect(),
            attacker: self.attacker,
            defender: self.defender,
            table: self.table.chunks(2).map(pair).collect(),
            limit: self.limit,
            ending: self.ending,
        }
    }

    fn default_action(&self, seat: Seat, _rng: &mut GameRng) -> Option<Action> {
        if self.table.is_empty() { self.legal(seat).next() } else { self.legal(seat).last() }
    }

    fn bot(
        kind: BotKind,
        _seat: Seat,
        view: &View,
        actions: &[Action],
        rng: &mut GameRng,
    ) -> Option<Plan<Action>> {
        let action = bot::choose(kind, view.trump.suit, actions, rng)?;
        Some(Plan { action, pause: bot::PAUSE })
    }

    fn expert(knowledge: &Knowledge<Self>, budget: Budget, rng: &mut GameRng) -> Option<Action> {
        expert::choose(knowledge, budget, rng)
    }

    fn readers(event: &Event) -> Readers {
        match event {
            Event::Dealt { seat, .. } | Event::Received { seat, .. } => Readers::one(*seat),
            _ => Readers::Everyone,
        }
    }

    fn refuse_unreadable(action: &Value) -> Option<Refusal> {
        matches!(action["type"].as_str()?, "attack" | "defend").then_some(Refusal::UnknownCard)
    }
}

//! Durak: beat what you are attacked with or pick it up, and do not be the last with cards.

mod bot;
mod bout;
mod card;
mod describe;
mod expert;
mod hand;
mod house_rules;
mod legal;
mod messages;
mod opening;
mod replay;
mod scene;
mod table;
mod tell;
#[cfg(test)]
mod tests;
mod typing;

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use card::{Card, Rank, Suit};
pub use house_rules::{Deck, HouseRules, ThrowIn};
pub use messages::{Action, Ending, Event, Pair, Player, Refusal, View};

use crate::cards::Pile;
use crate::{BotKind, Budget, Game, GameRng, Knowledge, OptionSpec, Options, Preset};
use crate::{Placing, Plan, Readers, Seat, Seats, Setup, Status};
use crate::{is_default, rank};
use bout::Adding;
use hand::Hand;
use table::Table;

const MAX_PLAYERS: u8 = 6;
const HAND_SIZE: u8 = 6;
const TIME_TO_THROW_IN: Duration = Duration::from_secs(8);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Durak {
    #[serde(default, skip_serializing_if = "is_default")]
    rules: HouseRules,
    trump: Card,
    deck: Pile<Card>,
    hands: Vec<Hand>,
    table: Table,
    discarded: Hand,
    attacker: Seat,
    defender: Seat,
    limit: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    adding: Adding,
    /// In the order of going out.
    out: Vec<Seat>,
    excluded: Vec<Seat>,
    /// Takes in a row after which nobody drew.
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

    fn still_playing(&self) -> usize {
        self.hands.len() - self.out.len() - self.excluded.len()
    }

    /// Who may add a card and who has passed, where that does not follow from the table.
    fn adders(&self) -> (Seats, Seats) {
        let is_shown = self.rules.has_open_attacks();
        if is_shown { (self.may_add(), self.adding.passed) } else { Default::default() }
    }

    fn announce_adders(&self, before: (Seats, Seats), events: &mut Vec<Event>) {
        let (may_add, passed) = self.adders();
        events.extend(((may_add, passed) != before).then_some(Event::Adders { may_add, passed }));
    }

    fn end_if_one_is_left(&mut self, ending: fn(Seat) -> Ending, events: &mut Vec<Event>) {
        if self.still_playing() == 1 {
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
    const OPTIONS: &[OptionSpec] = house_rules::OPTIONS;
    const PRESETS: &[Preset] = house_rules::PRESETS;

    fn refuse_table(seats: u8, options: &Options) -> Option<Refusal> {
        let cards = HouseRules::of(options).deck.cards().count();
        (usize::from(seats) * usize::from(HAND_SIZE) > cards).then_some(Refusal::DeckTooSmall)
    }

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Event>) -> Self {
        let rules = HouseRules::of(setup.options);
        let mut deck = Pile(rules.deck.cards().collect());
        deck.shuffle(rng);
        let (seats, trump) = (setup.seats, deck[0]);
        let left = deck.size() - seats * HAND_SIZE;
        events.push(Event::Began { seats, cards: HAND_SIZE, deck: left, trump, rules });

        let mut hands = vec![Hand::default(); seats.into()];
        for (seat, hand) in Seat::all(seats).zip(&mut hands) {
            hand.extend(deck.lift(HAND_SIZE));
            events.push(Event::Dealt { seat, cards: hand.cheapest_first(trump.suit).collect() });
        }
        let mut game = Self {
            rules,
            trump,
            deck,
            hands,
            table: Table::default(),
            discarded: Hand::default(),
            attacker: setup.host,
            defender: setup.host,
            limit: 0,
            adding: Adding::default(),
            out: Vec::new(),
            excluded: Vec::new(),
            takes: 0,
            ending: None,
            turn: 0,
        };
        let attacker = game.first_attacker(setup, rng, events);
        game.begin_bout(attacker, events);
        game.announce_adders(Default::default(), events);
        game
    }

    fn status(&self) -> Status {
        match self.ending {
            None => Status::Awaiting(self.awaited()),
            Some(_) => Status::Finished(self.ranking()),
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        self.legal(seat).collect()
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        _rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        let adders = self.adders();
        self.make(seat, action, events);
        self.announce_adders(adders, events);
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
        let adders = self.adders();
        let hand = std::mem::take(&mut self.hands[seat.index()]);
        self.discarded.extend(hand.cheapest_first(self.trump.suit));
        self.excluded.push(seat);
        let in_the_bout = seat == self.attacker || seat == self.defender;
        // With open attacks, a bystander's right to throw in may pass to someone else.
        let matters = in_the_bout || self.still_playing() == 1 || self.rules.has_open_attacks();
        self.turn += u64::from(matters);
        events.push(Event::Removed { seat, table_discarded: in_the_bout });
        if in_the_bout {
            self.discard_table();
            self.adding.taking = false;
        }

        self.end_if_one_is_left(|_| Ending::Walkover, events);
        if in_the_bout && self.ending.is_none() {
            self.refill(events);
            self.go_on_to(self.defender, events);
        }
        self.finish_bout_if_over(events);
        self.announce_adders(adders, events);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let ranking = self.ranking();
        let player = |seat| Player {
            cards: self.hand(seat).size(),
            place: ranking.iter().find(|placing| placing.seat == seat).map(|found| found.place),
            excluded: self.excluded.contains(&seat),
        };
        let (may_add, passed) = self.adders();
        View {
            hand: viewer.map(|seat| self.hand(seat).cheapest_first(self.trump.suit).collect()),
            trump: self.trump,
            deck: self.deck.size(),
            discarded: self.discarded.size(),
            players: Seat::all(self.seats()).map(player).collect(),
            attacker: self.attacker,
            defender: self.defender,
            table: self.table.0.clone(),
            limit: self.limit,
            taking: self.adding.taking,
            may_add,
            passed,
            ending: self.ending,
            rules: self.rules,
        }
    }

    fn default_action(&self, seat: Seat, _rng: &mut GameRng) -> Option<Action> {
        if self.table.is_empty() { self.legal(seat).next() } else { self.legal(seat).last() }
    }

    fn phase_limit(&self, _clock: Option<Duration>) -> Option<Duration> {
        self.is_throw_in_due().then_some(TIME_TO_THROW_IN)
    }

    fn bot(
        kind: BotKind,
        seat: Seat,
        view: &View,
        actions: &[Action],
        rng: &mut GameRng,
    ) -> Option<Plan<Action>> {
        bot::plan(kind, seat, view, actions, rng)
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

    /// With open attacks several move at once, and one card must not void another that is on its way.
    fn oldest_turn(&self, _seat: Seat, action: &Action) -> u64 {
        match action {
            _ if !self.rules.has_open_attacks() => self.turn,
            Action::End => self.adding.asked_since,
            _ => self.adding.sides_since,
        }
    }

    fn refuse_stale(&self, action: &Action, turn: u64) -> Option<Refusal> {
        let is_late = self.rules.has_open_attacks() && turn < self.turn;
        (is_late && matches!(action, Action::Attack { .. })).then_some(Refusal::ThrowInTooLate)
    }

    fn refuse_unreadable(action: &Value) -> Option<Refusal> {
        matches!(action["type"].as_str()?, "attack" | "defend" | "transfer")
            .then_some(Refusal::UnknownCard)
    }
}

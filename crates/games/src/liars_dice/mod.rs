//! Liar's Dice: bid on everyone's hidden dice, or call the last bid a lie.

mod bid;
mod bot;
mod describe;
mod expert;
mod messages;
mod replay;
mod scene;
#[cfg(test)]
mod tests;
mod typing;

use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};

pub use bid::{Bid, Ones};
pub use messages::{Action, Claim, Event, Player, Refusal, Showdown, View};

use crate::{BotKind, Budget, Game, GameRng, Knowledge, OptionSpec, Plan, Readers, Replay};
use crate::{Seat, Setup, Status, rank};

const DICE_EACH: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiarsDice {
    /// What everyone knows. It changes only by following the events.
    table: View,
    /// By seat, from low to high.
    dice: Vec<Vec<u8>>,
    turn: u64,
}

impl LiarsDice {
    fn announce(&mut self, event: Event, events: &mut Vec<Event>) {
        self.table.follow(None, &event);
        events.push(event);
    }

    fn call(&mut self, caller: Seat, claim: Claim, rng: &mut GameRng, events: &mut Vec<Event>) {
        let found = self.table.ones.count(self.dice.iter().flatten(), claim.bid.face);
        let loser = if found >= claim.bid.count { caller } else { claim.seat };
        self.announce(
            Event::Called(Showdown { caller, claim, dice: self.dice.clone(), found, loser }),
            events,
        );
        self.announce(Event::LostDie { seat: loser }, events);
        if self.table.dice_of(loser) == 0 {
            let place = self.table.seats_in_play().count() as u8 + 1;
            self.announce(Event::WentOut { seat: loser, place }, events);
        }
        self.begin_round(loser, rng, events);
    }

    /// If `opener` has no dice, the next player opens. If only one has any, they have won.
    fn begin_round(&mut self, opener: Seat, rng: &mut GameRng, events: &mut Vec<Event>) {
        self.turn += 1;
        self.dice.iter_mut().for_each(Vec::clear);
        let opener = if self.table.dice_of(opener) > 0 { opener } else { self.table.after(opener) };
        if self.table.seats_in_play().count() == 1 {
            return self.announce(Event::Won { seat: opener }, events);
        }
        self.announce(Event::RoundBegan { opener }, events);
        for seat in self.table.seats_in_play() {
            let mut dice: Vec<u8> =
                (0..self.table.dice_of(seat)).map(|_| rng.random_range(1..=6)).collect();
            dice.sort_unstable();
            self.dice[seat.index()].clone_from(&dice);
            events.push(Event::Rolled { seat, dice });
        }
    }
}

impl Game for LiarsDice {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const PLAYERS: RangeInclusive<u8> = 2..=8;
    const OPTIONS: &[OptionSpec] = &[OptionSpec { key: "ones", choices: &["wild", "plain"] }];
    const BOTS: &[BotKind] = BotKind::ALL;

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Event>) -> Self {
        let ones = if setup.options.is("ones", "plain") { Ones::Plain } else { Ones::Wild };
        let mut game =
            Self { table: View::blank(), dice: vec![Vec::new(); setup.seats.into()], turn: 0 };
        game.announce(Event::Began { seats: setup.seats, dice: DICE_EACH, ones }, events);
        game.begin_round(setup.opener, rng, events);
        game
    }

    fn status(&self) -> Status {
        match self.table.current {
            Some(seat) => Status::awaiting(seat),
            None => Status::Finished(rank(
                self.table.seats().filter_map(|(seat, player)| Some((seat, player.place?))),
            )),
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        if self.table.current != Some(seat) {
            return Vec::new();
        }
        let call = self.table.last_claim().map(|_| Action::Call);
        call.into_iter().chain(self.table.raises().map(Action::Bid)).collect()
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.table.current != Some(seat) {
            return Err(Refusal::NotYourTurn);
        }
        match action {
            Action::Call => {
                self.call(seat, self.table.last_claim().ok_or(Refusal::BidFirst)?, rng, events)
            }
            Action::Bid(bid) => {
                self.table.check(bid)?;
                self.turn += 1;
                self.announce(Event::Bid(Claim { seat, bid }), events);
            }
        }
        Ok(())
    }

    fn remove(&mut self, seat: Seat, rng: &mut GameRng, events: &mut Vec<Event>) {
        let opener = self.table.bids.first().map(|first| first.seat).or(self.table.current);
        self.announce(Event::Removed { seat }, events);
        self.begin_round(opener.unwrap_or(seat), rng, events);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let dice = viewer.and_then(|seat| self.dice.get(seat.index())).cloned();
        View { dice, ..self.table.clone() }
    }

    fn default_action(&self, seat: Seat, _rng: &mut GameRng) -> Option<Action> {
        if self.table.last_claim().is_some() {
            return Some(Action::Call);
        }
        let (ones, own) = (self.table.ones, self.dice.get(seat.index())?);
        let commonest = ones.faces().rev().max_by_key(|&face| ones.count(own, face))?;
        Some(Action::Bid(Bid { count: 1, face: commonest }))
    }

    fn bot(
        kind: BotKind,
        _seat: Seat,
        view: &View,
        actions: &[Action],
        rng: &mut GameRng,
    ) -> Option<Plan<Action>> {
        bot::plan(kind, view, actions, rng)
    }

    fn expert(knowledge: &Knowledge<Self>, budget: Budget, rng: &mut GameRng) -> Option<Action> {
        expert::choose(knowledge, budget, rng)
    }

    fn expert_choices(view: &View, actions: Vec<Action>) -> Vec<Action> {
        expert::plausible(view, actions)
    }

    fn readers(event: &Event) -> Readers {
        match *event {
            Event::Rolled { seat, .. } => Readers::one(seat),
            _ => Readers::Everyone,
        }
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.table.dice_of(seat) == 0
    }
}

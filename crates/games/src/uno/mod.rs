//! UNO: match the colour or the face and be the first with no cards, in turn or out of it.

mod bot;
mod card;
mod deals;
mod describe;
mod expert;
mod house_rules;
mod legal;
mod messages;
mod moves;
mod replay;
mod scene;
mod tell;
#[cfg(test)]
mod tests;
mod typing;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use card::{Card, Colour, Face};
pub use house_rules::{Goal, HouseRules, Stacking};
pub use messages::{Action, Decision, DrawCause, Event, Player, Refusal, View};

use crate::cards::Pile;
use crate::{BotKind, Budget, Game, GameRng, Knowledge, OptionSpec, Preset};
use crate::{Placing, Plan, Readers, Seat, Setup, Status};
use crate::{is_default, rank};
use deals::Tally;
use moves::Move;

const MAX_PLAYERS: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Uno {
    rules: HouseRules,
    deck: Pile<Card>,
    /// The play pile under its top card.
    played: Pile<Card>,
    top: Card,
    /// The top card before this one. It outlives a reshuffle, to tell a late jumper why they lost.
    covered: Option<Card>,
    colour: Option<Colour>,
    /// Each is sorted.
    hands: Vec<Pile<Card>>,
    excluded: Vec<Seat>,
    /// Who has a place while the others play on, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    out: Vec<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    tally: Tally,
    clockwise: bool,
    /// The awaited player, or at the end the winner.
    current: Seat,
    stage: Stage,
    /// The awaited player has drawn, or named the opening colour, and has yet to play.
    turn_begun: bool,
    /// The card of a free draw, until it is played or kept.
    #[serde(default, skip_serializing_if = "is_default")]
    drawn: Option<Card>,
    /// The penalty that waits for the awaited player, with stacking.
    #[serde(default, skip_serializing_if = "is_default")]
    stack: u8,
    called: Vec<Seat>,
    /// Who went down to one card in silence, until the chance to catch them has passed.
    owes_call: Option<Seat>,
    turn: u64,
    /// The first turn at which the top card lay there.
    laid_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Play,
    /// A wild was turned up, or was the last card of a player who is out: the next player names the
    /// colour, and then plays.
    OpeningColour,
    Colour {
        plus_four: Option<PlusFour>,
    },
    Swap,
    Challenge(PlusFour),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PlusFour {
    by: Seat,
    victim: Seat,
    on: Colour,
    /// Judged as the card is laid, because the hand may change before the challenge.
    bluff: bool,
}

impl Uno {
    /// Every card is still to be dealt.
    fn undealt(rules: HouseRules, seats: u8) -> Self {
        Self {
            rules,
            deck: Pile::EMPTY,
            played: Pile::EMPTY,
            top: Card::Wild,
            covered: None,
            colour: None,
            hands: vec![Pile::EMPTY; seats.into()],
            excluded: Vec::new(),
            out: Vec::new(),
            tally: Tally::default(),
            clockwise: true,
            current: Seat(0),
            stage: Stage::Play,
            turn_begun: false,
            drawn: None,
            stack: 0,
            called: Vec::new(),
            owes_call: None,
            turn: 0,
            laid_at: 0,
        }
    }

    fn seats(&self) -> u8 {
        self.hands.len() as u8
    }

    fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat.index()]
    }

    fn players(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats()).filter(|&seat| self.is_playing(seat))
    }

    fn is_playing(&self, seat: Seat) -> bool {
        !self.excluded.contains(&seat) && !self.out.contains(&seat)
    }

    /// The next player in the direction of play.
    fn after(&self, seat: Seat) -> Seat {
        self.neighbour(seat, self.clockwise)
    }

    fn before(&self, seat: Seat) -> Seat {
        self.neighbour(seat, !self.clockwise)
    }

    fn neighbour(&self, seat: Seat, clockwise: bool) -> Seat {
        let mut others =
            seat.clockwise(self.seats()).filter(|&other| other != seat && self.is_playing(other));
        if clockwise { others.next() } else { others.last() }.unwrap_or(seat)
    }

    /// A player who is still naming a colour has not finished the move, so cannot be caught yet.
    fn exposed(&self) -> Option<Seat> {
        self.owes_call.filter(|_| !matches!(self.stage, Stage::Colour { .. }))
    }

    fn forget_call(&mut self, seat: Seat) {
        self.called.retain(|&caller| caller != seat);
        self.owes_call.take_if(|debtor| *debtor == seat);
    }

    fn decision(&self) -> Option<Decision> {
        match self.stage {
            Stage::Play if self.stack > 0 => Some(Decision::Stack),
            Stage::Play if self.drawn.is_some() => Some(Decision::Drawn),
            Stage::Play => Some(Decision::Play),
            Stage::OpeningColour | Stage::Colour { .. } => Some(Decision::Colour),
            Stage::Swap => Some(Decision::Swap),
            Stage::Challenge(PlusFour { by, on, .. }) => Some(Decision::Challenge { by, on }),
            Stage::Over => None,
        }
    }

    /// A secret until the match is over.
    fn points(&self, seat: Seat) -> Option<u16> {
        let counted = self.stage == Stage::Over && !self.excluded.contains(&seat);
        counted.then(|| self.hand(seat).iter().map(|card| card.points()).sum())
    }

    /// Those who are out, and once the match is over the rest too.
    fn ranking(&self) -> Vec<Placing> {
        let out = self.out.iter().zip(0..).map(|(&seat, order)| (seat, (0, order)));
        let rest = self.players().filter_map(|seat| {
            let points = self.points(seat)?;
            let behind = match self.rules.goal {
                Goal::Round | Goal::Places => points,
                Goal::TwoHundred | Goal::FiveHundred => u16::MAX - self.tally.score(seat),
            };
            Some((seat, (1 + u8::from(seat != self.current), behind)))
        });
        rank(out.chain(rest))
    }
}

impl Game for Uno {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const PLAYERS: RangeInclusive<u8> = 2..=MAX_PLAYERS;
    const BOTS: &[BotKind] = BotKind::ALL;
    const OPTIONS: &[OptionSpec] = house_rules::OPTIONS;
    const PRESETS: &[Preset] = house_rules::PRESETS;

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Event>) -> Self {
        let Setup { seats, opener, options, .. } = setup;
        let mut game = Self::undealt(HouseRules::of(options), seats);
        let mut first = Move { game: &mut game, rng, events };
        first.deal(opener);
        first.announce();
        game
    }

    fn status(&self) -> Status {
        match self.stage {
            Stage::Over => Status::Finished(self.ranking()),
            _ => Status::awaiting(self.current),
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        self.legal(seat)
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        Move { game: self, rng, events }.make(seat, action);
        Ok(())
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.out.contains(&seat)
    }

    fn remove(&mut self, seat: Seat, rng: &mut GameRng, events: &mut Vec<Event>) {
        Move { game: self, rng, events }.remove(seat);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let ranking = self.ranking();
        let player = |seat: Seat| Player {
            cards: self.hands[seat.index()].size(),
            excluded: self.excluded.contains(&seat),
            place: ranking.iter().find(|placing| placing.seat == seat).map(|found| found.place),
            points: self.points(seat),
            score: self.tally.score(seat),
        };
        View {
            hand: viewer.map(|seat| self.hand(seat).to_vec()),
            top: self.top,
            colour: self.colour,
            clockwise: self.clockwise,
            deck: self.deck.size(),
            pile: self.played.size() + 1,
            players: Seat::all(self.seats()).map(player).collect(),
            current: self
                .out
                .first()
                .copied()
                .filter(|_| self.stage == Stage::Over)
                .unwrap_or(self.current),
            decision: self.decision(),
            called: self.called.clone(),
            exposed: self.exposed(),
            stack: self.stack,
            deals: self.tally.deals,
            rules: self.rules,
        }
    }

    fn default_action(&self, seat: Seat, _rng: &mut GameRng) -> Option<Action> {
        bot::cautious(seat, &self.view(Some(seat)), &self.legal(seat))
    }

    fn mid_turn(&self) -> bool {
        self.turn_begun || matches!(self.stage, Stage::Colour { .. } | Stage::Swap)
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

    fn expert_choices(view: &View, actions: Vec<Action>) -> Vec<Action> {
        expert::choices(view, &actions)
    }

    fn readers(event: &Event) -> Readers {
        match event {
            Event::Dealt { seat, .. } | Event::Received { seat, .. } => Readers::one(*seat),
            _ => Readers::Everyone,
        }
    }

    fn oldest_turn(&self, seat: Seat, action: &Action) -> u64 {
        match *action {
            // Said on the heels of one's own card, before the table came back showing it.
            Action::Uno if self.owes_call == Some(seat) => self.laid_at.saturating_sub(1),
            Action::Uno => self.laid_at,
            Action::Play { card, .. } if self.jumps_on(card, Some(self.top)) => self.laid_at,
            _ => self.turn,
        }
    }

    fn refuse_stale(&self, action: &Action, turn: u64) -> Option<Refusal> {
        (turn < self.laid_at).then_some(match *action {
            Action::Play { card, .. } if self.missed_jump_in(card) => Refusal::JumpInTooLate,
            Action::Uno => Refusal::CallTooLate,
            _ => Refusal::Overtaken,
        })
    }

    fn refuse_unreadable(action: &Value) -> Option<Refusal> {
        match action["type"].as_str()? {
            "play" if action["card"].as_str().and_then(Card::from_name).is_none() => {
                Some(Refusal::UnknownCard)
            }
            "colour" => Some(Refusal::UnknownColour),
            "swap" => Some(Refusal::NoSuchPlayer),
            _ => None,
        }
    }

    fn spoken(text: &str) -> Option<Action> {
        let word = text.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        matches!(word.as_str(), "uno" | "уно").then_some(Action::Uno)
    }
}

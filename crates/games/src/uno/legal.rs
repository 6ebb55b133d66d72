//! What may be done, and why the rest may not.

use super::{Action, Card, Colour, Face, Refusal, Stage, Uno};
use crate::Seat;

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Uno {
    /// Real moves first, and "uno" last.
    pub(super) fn legal(&self, seat: Seat) -> Vec<Action> {
        let distinct = self.hand(seat).chunk_by(Card::eq).map(|copies| copies[0]);
        let plays = distinct.flat_map(|card| [true, false].map(|uno| Action::Play { card, uno }));
        let mut actions: Vec<Action> = match self.stage {
            Stage::Play if seat == self.current => {
                plays.chain([Action::Draw, Action::DrawAll, Action::Pass, Action::Accept]).collect()
            }
            Stage::Play => [true, false].map(|uno| Action::Play { card: self.top, uno }).into(),
            Stage::OpeningColour | Stage::Colour { .. } => {
                Colour::ALL.iter().map(|&colour| Action::Colour { colour }).collect()
            }
            Stage::Swap => self.players().map(|seat| Action::Swap { seat }).collect(),
            Stage::Challenge(_) => plays.chain([Action::Accept, Action::Challenge]).collect(),
            Stage::Over => Vec::new(),
        };
        actions.push(Action::Uno);
        actions.retain(|&action| self.check(seat, action).is_ok());
        actions
    }

    /// The one judge of what is legal: the list of actions is what passes it.
    pub(super) fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let on_turn = require(seat == self.current, Refusal::NotYourTurn);
        match (action, self.stage) {
            (_, Stage::Over) => Err(Refusal::NotYourTurn),
            _ if !self.is_playing(seat) => Err(Refusal::NotYourTurn),
            (Action::Uno, _) => Ok(()),
            (Action::Play { card, uno }, _) => {
                require(self.hand(seat).contains(&card), Refusal::NotInHand)?;
                if on_turn.is_ok() {
                    self.check_play(card)?;
                } else {
                    self.check_jump_in(card)?;
                }
                require(!uno || self.would_owe_call(seat, card), Refusal::NoCallDue)
            }
            (Action::Draw | Action::DrawAll | Action::Pass, _) => {
                on_turn.and(self.no_choice_is_owed())?;
                if self.drawn.is_some() {
                    return require(action == Action::Pass, Refusal::OneDrawOnly);
                }
                let may_draw_freely = self.rules.draw_free && self.can_draw();
                require(may_draw_freely || !self.can_play(seat), Refusal::MustPlay)?;
                if action == Action::Pass {
                    return require(!self.can_draw(), Refusal::MustDraw);
                }
                require(self.can_draw(), Refusal::NothingToDraw)?;
                require(action == Action::Draw || !self.rules.draw_one, Refusal::OneDrawOnly)
            }
            (Action::Colour { .. }, Stage::OpeningColour | Stage::Colour { .. }) => on_turn,
            (Action::Colour { .. }, _) => Err(Refusal::NoColourDue),
            (Action::Swap { seat: other }, Stage::Swap) => {
                on_turn.and(require(other != seat, Refusal::SwapWithSelf))?;
                require(self.players().any(|player| player == other), Refusal::NoSuchPlayer)
            }
            (Action::Swap { .. }, _) => Err(Refusal::NoSwapDue),
            (Action::Accept | Action::Challenge, Stage::Challenge(_)) => {
                on_turn.or(Err(Refusal::NotYourChallenge))
            }
            (Action::Accept | Action::Challenge, Stage::Play) if self.stack > 0 => {
                let why_not = match self.top {
                    Card::WildFour if self.rules.challenge => Refusal::StackedFour,
                    _ => Refusal::NothingToChallenge,
                };
                on_turn.and(require(action == Action::Accept, why_not))
            }
            (Action::Accept | Action::Challenge, _) => Err(Refusal::NothingToChallenge),
        }
    }

    fn check_play(&self, card: Card) -> Result<(), Refusal> {
        let faces_stack = self.stack > 0 && !matches!(self.stage, Stage::Colour { .. });
        if faces_stack && self.rules.stacking.allows(card, self.top) {
            return Ok(());
        }
        self.no_choice_is_owed()?;
        require(self.drawn.is_none_or(|drawn| drawn == card), Refusal::OnlyDrawnCard)?;
        require(card.goes_on(self.top, self.colour), Refusal::NotPlayable)
    }

    fn no_choice_is_owed(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::OpeningColour | Stage::Colour { .. } => Err(Refusal::NameColourFirst),
            Stage::Swap => Err(Refusal::SwapFirst),
            Stage::Challenge(_) => Err(Refusal::AnswerFirst),
            Stage::Play | Stage::Over => require(self.stack == 0, Refusal::AnswerStack),
        }
    }

    fn check_jump_in(&self, card: Card) -> Result<(), Refusal> {
        require(self.rules.jump_in, Refusal::NotYourTurn)?;
        require(card == self.top || !self.missed_jump_in(card), Refusal::JumpInTooLate)?;
        require(self.stage == Stage::Play, Refusal::JumpInDuringChoice)?;
        require(self.jumps_on(card, Some(self.top)), Refusal::NotIdentical)
    }

    pub(super) fn jumps_on(&self, card: Card, laid: Option<Card>) -> bool {
        self.rules.jump_in && card.colour().is_some() && laid == Some(card)
    }

    /// Whether `card` could have jumped in one card ago.
    pub(super) fn missed_jump_in(&self, card: Card) -> bool {
        self.jumps_on(card, self.covered)
    }

    pub(super) fn can_play(&self, seat: Seat) -> bool {
        self.hand(seat).iter().any(|card| card.goes_on(self.top, self.colour))
    }

    pub(super) fn can_draw(&self) -> bool {
        !self.deck.is_empty() || !self.played.is_empty()
    }

    /// Whether playing `card` leaves `seat` with one card and the duty to say so.
    pub(super) fn would_owe_call(&self, seat: Seat, card: Card) -> bool {
        let held = self.hand(seat).len();
        match card.face().filter(|_| self.rules.seven_zero) {
            Some(Face::Number(7)) => false,
            Some(Face::Number(0)) => held > 1 && self.hand(self.before(seat)).len() == 1,
            _ => held == 2,
        }
    }
}

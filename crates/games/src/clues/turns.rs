//! From the making of the teams, through each turn, to the end of the match.

use rand::seq::IteratorRandom;

use super::{Clues, Event, Outcome, Phase, Side, Team, teams};
use crate::{GameRng, Seat};

const QUIET_TURNS_FOR_A_DRAW: usize = 6;
const SMALLEST_TEAM: usize = 2;

impl Clues {
    pub(super) fn start_if_all_have_picked(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        if self.public.those(|player| !player.picked).is_empty() {
            self.start(rng, events);
        }
    }

    pub(super) fn start(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        let (red, captains) = teams::settle(&self.public, rng);
        let words = std::mem::take(&mut self.words);
        self.announce(Event::Dealt { red, captains, words }, events);
        events.push(Event::KeyShown { captains, key: self.key.clone() });
        self.begin_turn(self.first, events);
    }

    pub(super) fn uncover(&mut self, seat: Seat, word: u8, events: &mut Vec<Event>) {
        let index = usize::from(word);
        let Some((&side, card)) = self.key.get(index).zip(self.public.words.get(index)) else {
            return;
        };
        self.announce(Event::Uncovered { seat, word, text: card.text.clone(), side }, events);
        let team = self.public.team();
        if side == Side::Trap {
            self.end(Outcome::Trap { winner: team.other() }, events);
        } else if let Some(winner) = Team::BOTH.into_iter().find(|&it| self.public.left(it) == 0) {
            self.end(Outcome::AllFound { winner }, events);
        } else if side != team.side() || self.public.guesses_left() == 0 {
            self.begin_turn(team.other(), events);
        }
    }

    /// `seat` is `None` if time ran out.
    pub(super) fn pass(&mut self, seat: Option<Seat>, events: &mut Vec<Event>) {
        self.announce(Event::Passed { seat }, events);
        let quiet = self.public.turns.iter().rev().take_while(|turn| turn.uncovered.is_empty());
        if quiet.count() >= QUIET_TURNS_FOR_A_DRAW {
            self.end(Outcome::Draw, events);
        } else {
            self.begin_turn(self.public.team().other(), events);
        }
    }

    pub(super) fn exclude(&mut self, seat: Seat, rng: &mut GameRng, events: &mut Vec<Event>) {
        let (player, phase) = (self.public.player(seat), self.public.phase);
        self.announce(Event::Removed { seat }, events);
        let Some(team) = player.team.filter(|_| phase != Phase::Teams) else {
            if self.public.present().len() < 2 * SMALLEST_TEAM {
                return self.end(Outcome::TooFew, events);
            }
            return self.start_if_all_have_picked(rng, events);
        };
        let mates = self.public.members(team);
        if mates.len() < SMALLEST_TEAM {
            self.end(Outcome::Deserted { winner: team.other() }, events);
        } else if let Some(seat) = mates.iter().choose(rng).filter(|_| player.captain) {
            self.announce(Event::Promoted { seat }, events);
            events.push(Event::KeyShown { captains: seat.into(), key: self.key.clone() });
            // The new captain has the whole time for the clue.
            self.turn += u64::from(phase == Phase::Clue && team == self.public.team());
        }
    }

    fn begin_turn(&mut self, team: Team, events: &mut Vec<Event>) {
        self.turn += 1;
        self.announce(Event::TurnBegan { team }, events);
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.announce(Event::Ended { outcome, key: self.key.clone() }, events);
    }
}

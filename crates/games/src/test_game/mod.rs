//! A game for tests, which uses much of what the core allows in a few moves.
//!
//! Two players are agents, and know each other. Everyone says that they are ready, each on their own
//! clock. One player writes a hint. Then all vote in secret against a limit, while only the agents
//! may talk. Voting out an agent wins for the town, anyone else for the agents, and nobody is a draw.

mod describe;
mod messages;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

pub use messages::{Action, Event, Refusal, Stage, View};

use crate::{
    Game, GameRng, Listeners, PlayerText, Readers, Replay, Seat, Seats, Setup, Status, TextInput,
    rank,
};

/// With the room's clock off. Otherwise the vote lasts as long as a move may.
pub const VOTE_LIMIT: Duration = Duration::from_secs(45);
const HINT: TextInput = TextInput::new("hint", "text", 20);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestGame {
    public: View,
    agents: Seats,
    /// Each voter, with their choice or none.
    votes: Vec<(Seat, Option<Seat>)>,
    turn: u64,
}

impl TestGame {
    fn announce(&mut self, event: Event, events: &mut Vec<Event>) {
        self.turn += u64::from(!matches!(event, Event::Readied { .. } | Event::Removed { .. }));
        self.public.follow(None, &event);
        events.push(event);
    }

    /// Goes on to the next stage if nobody is left to wait for.
    fn settle(&mut self, events: &mut Vec<Event>) {
        let present = self.public.present;
        let is_done = self.status().awaited().iter().all(|seat| !self.owes_move(seat));
        match (&self.public.stage, present.first()) {
            _ if present.len() < 2 => self.end(None, events),
            (Stage::Ready { .. } | Stage::Hint { .. }, Some(seat)) if is_done => {
                self.announce(Event::Asked { seat }, events);
            }
            (Stage::Vote, _) if is_done => self.end(self.voted_out(), events),
            _ => {}
        }
    }

    fn voted_out(&self) -> Option<Seat> {
        let against = |seat| self.votes.iter().filter(|vote| vote.1 == Some(seat)).count();
        let most = self.public.present.iter().map(against).max()?;
        self.public.present.iter().filter(|&seat| against(seat) == most).collect::<Seats>().only()
    }

    fn end(&mut self, voted_out: Option<Seat>, events: &mut Vec<Event>) {
        self.announce(Event::Ended { voted_out, agents: self.agents }, events);
    }
}

impl Game for TestGame {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const PLAYERS: RangeInclusive<u8> = 4..=16;
    const INPUTS: &[TextInput] = &[HINT];
    const HAS_TEAMS: bool = true;

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Event>) -> Self {
        let agents = Seat::all(setup.seats).sample(rng, 2).into();
        let mut game = Self { public: View::blank(), agents, votes: Vec::new(), turn: 0 };
        game.announce(Event::Began { seats: setup.seats }, events);
        events.push(Event::Recruited { agents });
        game
    }

    fn status(&self) -> Status {
        let present = self.public.present;
        match self.public.stage {
            Stage::Ready { waiting } => Status::Awaiting(waiting),
            Stage::Hint { seat } => {
                Status::Awaiting(present.iter().filter(|&it| it == seat).collect())
            }
            Stage::Vote => Status::Awaiting(present),
            Stage::Over { voted_out } => {
                let has_lost =
                    |seat| voted_out.is_some_and(|out| self.team(out) == self.team(seat));
                Status::Finished(rank(present.iter().map(|seat| (seat, has_lost(seat)))))
            }
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn owes_move(&self, seat: Seat) -> bool {
        self.votes.iter().all(|&(voter, _)| voter != seat)
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        let others = self.public.present.without(seat).iter();
        match self.public.stage {
            Stage::Ready { waiting } if waiting.contains(seat) => vec![Action::Ready],
            Stage::Hint { seat: asked } if asked == seat => vec![Action::Pass],
            Stage::Vote if self.owes_move(seat) => {
                others.map(|seat| Action::Vote { seat }).chain([Action::Pass]).collect()
            }
            _ => Vec::new(),
        }
    }

    fn inputs(&self, seat: Seat) -> Vec<TextInput> {
        Vec::from_iter((self.public.stage == Stage::Hint { seat }).then_some(HINT))
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        _: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let is_asked = self.public.stage == Stage::Hint { seat };
        match action {
            Action::Hint { text } if is_asked => {
                self.announce(
                    Event::Hinted { hint: Some(PlayerText { author: seat, text }) },
                    events,
                );
            }
            _ if !self.actions(seat).contains(&action) => return Err(Refusal::NotNow),
            Action::Ready => self.announce(Event::Readied { seat }, events),
            Action::Pass if is_asked => self.announce(Event::Hinted { hint: None }, events),
            _ => {
                let against = if let Action::Vote { seat } = action { Some(seat) } else { None };
                self.votes.push((seat, against));
                events.push(Event::Voted { seat });
            }
        }
        self.settle(events);
        Ok(())
    }

    fn remove(&mut self, seat: Seat, _: &mut GameRng, events: &mut Vec<Event>) {
        self.announce(Event::Removed { seat }, events);
        self.settle(events);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let is_agent = viewer.is_some_and(|seat| self.agents.contains(seat));
        View {
            agents: if is_agent { self.agents } else { self.public.agents },
            has_voted: viewer.is_some_and(|seat| !self.owes_move(seat)),
            ..self.public.clone()
        }
    }

    fn default_action(&self, seat: Seat, _: &mut GameRng) -> Option<Action> {
        self.actions(seat).pop()
    }

    fn phase_limit(&self, clock: Option<Duration>) -> Option<Duration> {
        (self.public.stage == Stage::Vote).then(|| clock.unwrap_or(VOTE_LIMIT))
    }

    fn readers(event: &Event) -> Readers {
        match *event {
            Event::Recruited { agents } => Readers::Only(agents),
            Event::Voted { seat } => Readers::one(seat),
            _ => Readers::Everyone,
        }
    }

    fn talk(&self, speaker: Option<Seat>, to: Listeners) -> Option<Readers> {
        let is_agent = speaker.is_some_and(|seat| self.agents.contains(seat));
        match (to, self.public.stage == Stage::Vote) {
            (Listeners::All, false) => Some(Readers::Everyone),
            (Listeners::Team, true) if is_agent => Some(Readers::Only(self.agents)),
            _ => None,
        }
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        Some(self.agents.contains(seat).into())
    }
}

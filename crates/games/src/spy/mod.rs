//! Spy: all but one know the place, and question each other to find who does not.

mod describe;
mod messages;
mod place;
mod replay;
mod scene;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use messages::{Action, Event, Outcome, Phase, Refusal, View, Vote};
pub use place::Place;

use crate::{Drawn, Game, GameRng, OptionSpec, Readers, Replay, Seat, Seats, Setup, Status, rank};

/// How many places everyone is shown.
const LISTED: usize = 24;
const VOTE: Duration = Duration::from_secs(45);
const GUESS: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spy {
    /// What a spectator knows.
    public: View,
    spy: Seat,
    place: Place,
    /// Those of the vote that is open.
    votes: Vec<Vote>,
    minutes: u8,
    turn: u64,
}

impl Spy {
    fn announce(&mut self, event: Event, events: &mut Vec<Event>) {
        self.public.follow(None, &event);
        events.push(event);
    }

    fn check(&self, by: Seat, action: Action) -> Result<(), Refusal> {
        Err(match (action, self.public.phase) {
            (Action::Guess { .. }, _) | (Action::Pass, Phase::Guess) if by != self.spy => {
                Refusal::NotTheSpy
            }
            (Action::Guess { place }, _) if !self.public.places.contains(&place) => {
                Refusal::NoSuchPlace
            }
            (Action::Ready, Phase::Questions) if self.public.ready.contains(by) => {
                Refusal::AlreadyReady
            }
            (Action::Vote { seat }, Phase::Vote) if seat == by => Refusal::VotingForYourself,
            (Action::Vote { seat }, Phase::Vote) if !self.public.players().contains(seat) => {
                Refusal::NoSuchPlayer
            }
            (Action::Guess { .. }, _)
            | (Action::Ready, Phase::Questions)
            | (Action::Vote { .. }, Phase::Vote)
            | (Action::Pass, Phase::Vote | Phase::Guess) => return Ok(()),
            (Action::Ready, _) => Refusal::VoteHasBegun,
            (Action::Vote { .. } | Action::Pass, _) => Refusal::NotVoting,
        })
    }

    fn cast(&mut self, vote: Vote, events: &mut Vec<Event>) {
        self.votes.retain(|earlier| earlier.by != vote.by);
        self.votes.push(vote);
        events.push(Event::Voted(vote));
    }

    /// Counts the votes, and ends a phase that has nothing more to wait for.
    fn settle(&mut self, events: &mut Vec<Event>) {
        let (players, voted) = (self.public.players().len(), self.votes.len());
        if self.public.phase == Phase::Vote && voted != usize::from(self.public.voted) {
            self.announce(Event::Counted { voted: voted as u8 }, events);
        }
        if self.public.ready.len() * 2 > players || voted == players {
            self.next_phase(events);
        }
    }

    fn next_phase(&mut self, events: &mut Vec<Event>) {
        self.turn += 1;
        match self.public.phase {
            Phase::Questions => self.announce(Event::VoteBegan, events),
            Phase::Vote => self.end_vote(events),
            Phase::Guess | Phase::Over => self.end(Outcome::NoGuess, events),
        }
    }

    fn end_vote(&mut self, events: &mut Vec<Event>) {
        let mut votes = std::mem::take(&mut self.votes);
        votes.sort_by_key(|vote| vote.by);
        let against = |seat| votes.iter().filter(|vote| vote.seat == Some(seat)).count();
        let mut others = self.public.players().without(self.spy).iter();
        let caught = others.all(|other| against(other) < against(self.spy)).then_some(self.spy);
        self.announce(Event::VoteEnded { votes, caught }, events);
        if caught.is_none() {
            self.end(Outcome::NotCaught, events);
        }
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.votes.clear();
        self.announce(Event::Ended { spy: self.spy, place: self.place, outcome }, events);
    }
}

impl Game for Spy {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const PLAYERS: RangeInclusive<u8> = 3..=16;
    const OPTIONS: &[OptionSpec] =
        &[OptionSpec { key: "minutes", choices: &["6", "4", "8", "10"] }];
    const HAS_TEAMS: bool = true;
    const USES_CLOCK: bool = false;

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Event>) -> Self {
        let Setup { seats, opener: first, options, drawn, .. } = setup;
        let picked = drawn.pick(Place::pool(), LISTED, rng);
        let mut places = Vec::from_iter(picked.into_iter().map(|index| Place::all()[index]));
        let place = places[0];
        places.sort();
        let mut game = Self {
            public: View::blank(),
            spy: Seat(rng.random_range(0..seats)),
            place,
            votes: Vec::new(),
            minutes: options.completed(Self::OPTIONS).read("minutes"),
            turn: 0,
        };
        game.announce(Event::Began { seats, places, first }, events);
        let dealt = |seat| Event::Dealt { seat, place: (seat != game.spy).then_some(place) };
        events.extend(Seat::all(seats).map(dealt));
        game
    }

    fn note_draws(&self, drawn: &mut Drawn) {
        let (pool, index) = (Place::pool(), Place::all().iter().position(|&it| it == self.place));
        drawn.add(pool, index.as_slice());
        if drawn.left(pool) < LISTED {
            drawn.start_again(pool);
        }
    }

    fn status(&self) -> Status {
        let players = self.public.players();
        match (self.public.outcome, self.public.phase) {
            (Some(Outcome::TooFew), _) => Status::Finished(Vec::new()),
            (Some(outcome), _) => {
                let has_lost = |seat| (seat == self.spy) != outcome.is_the_spys();
                Status::Finished(rank(players.iter().map(|seat| (seat, has_lost(seat)))))
            }
            (None, Phase::Guess) => Status::awaiting(self.spy),
            (None, _) => {
                let not_ready = players.iter().filter(|&seat| !self.public.ready.contains(seat));
                Status::Awaiting(not_ready.collect::<Seats>())
            }
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn owes_move(&self, seat: Seat) -> bool {
        self.votes.iter().all(|vote| vote.by != seat)
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        let guesses = self.public.places.iter().map(|&place| Action::Guess { place });
        let all = self.public.moves().into_iter().chain(guesses);
        all.filter(|&action| self.check(seat, action).is_ok()).collect()
    }

    fn apply(
        &mut self,
        by: Seat,
        action: Action,
        _: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(by, action)?;
        match action {
            Action::Ready => self.announce(Event::Readied { seat: by }, events),
            Action::Vote { seat } => self.cast(Vote { by, seat: Some(seat) }, events),
            Action::Pass if self.public.phase == Phase::Vote => {
                self.cast(Vote { by, seat: None }, events)
            }
            Action::Pass => self.end(Outcome::NoGuess, events),
            Action::Guess { place } if place == self.place => self.end(Outcome::RightGuess, events),
            Action::Guess { place } => self.end(Outcome::WrongGuess { place }, events),
        }
        self.settle(events);
        Ok(())
    }

    fn remove(&mut self, seat: Seat, _: &mut GameRng, events: &mut Vec<Event>) {
        self.announce(Event::Removed { seat }, events);
        if seat == self.spy {
            self.end(Outcome::SpyLeft, events);
        } else if self.public.players().len() < (*Self::PLAYERS.start()).into() {
            self.end(Outcome::TooFew, events);
        } else if self.public.phase == Phase::Vote {
            // Nobody may be told who voted for them, so everyone is asked again.
            self.votes.clear();
            self.turn += 1;
            self.announce(Event::VoteBegan, events);
        } else {
            self.settle(events);
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let mut view = self.public.clone();
        match viewer {
            Some(seat) if seat == self.spy => view.spy = viewer,
            Some(_) => view.place = Some(self.place),
            None => {}
        }
        view.votes.extend(self.votes.iter().filter(|vote| Some(vote.by) == viewer));
        view
    }

    fn default_action(&self, _seat: Seat, _: &mut GameRng) -> Option<Action> {
        self.public.moves().pop()
    }

    fn default_binds_others(&self) -> bool {
        self.public.phase == Phase::Questions
    }

    fn phase_limit(&self, _clock: Option<Duration>) -> Option<Duration> {
        match self.public.phase {
            Phase::Questions => Some(Duration::from_mins(self.minutes.into())),
            Phase::Vote => Some(VOTE),
            Phase::Guess => Some(GUESS),
            Phase::Over => None,
        }
    }

    fn end_phase(&mut self, _: &mut GameRng, events: &mut Vec<Event>) {
        self.next_phase(events);
    }

    fn readers(event: &Event) -> Readers {
        match *event {
            Event::Dealt { seat, .. } | Event::Voted(Vote { by: seat, .. }) => Readers::one(seat),
            _ => Readers::Everyone,
        }
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        Some((seat == self.spy).into())
    }

    /// A guess is good in any phase, so the start of the vote must not void one on its way.
    fn oldest_turn(&self, _seat: Seat, action: &Action) -> u64 {
        if matches!(action, Action::Guess { .. }) { 0 } else { self.turn }
    }

    fn refuse_stale(&self, _action: &Action, _turn: u64) -> Option<Refusal> {
        Some(Refusal::PhaseOver)
    }

    fn refuse_unreadable(action: &Value) -> Option<Refusal> {
        (action["type"] == "guess").then_some(Refusal::NoSuchPlace)
    }
}

//! Clues: two teams race to find their words from their captains' one-word clues.

mod clue;
mod describe;
mod messages;
mod replay;
mod scene;
mod story;
mod teams;
#[cfg(test)]
mod tests;
mod turns;
mod words;

use std::iter::repeat_n;
use std::ops::RangeInclusive;
use std::time::Duration;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

pub use messages::{
    Action, Clue, Event, Outcome, Phase, Player, Refusal, Side, Team, Turn, View, Word,
};
use replay::TEAM_WORDS;
use words::WordList;

use crate::{Drawn, Game, GameRng, Listeners, OptionSpec, PlayerText, Readers, Replay};
use crate::{Seat, Setup, Status, TextInput, rank};

const CLUE: TextInput = TextInput::new("clue", "text", 40);
const NOBODYS_WORDS: usize = 7;
const PICKING: Duration = Duration::from_secs(45);
/// A clue, and the guesses after it, each get so many of the room's clock.
const CLOCKS_TO_A_PHASE: u32 = 3;
const PHASE_WITH_NO_CLOCK: Duration = Duration::from_secs(180);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clues {
    /// What a spectator knows.
    public: View,
    list: WordList,
    /// Until the teams are made, when they move to `public`.
    words: Vec<String>,
    key: Vec<Side>,
    first: Team,
    turn: u64,
}

impl Clues {
    fn announce(&mut self, event: Event, events: &mut Vec<Event>) {
        self.public.follow(None, &event);
        events.push(event);
    }

    /// All but the wording of a clue.
    fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let (view, player) = (&self.public, self.public.player(seat));
        Err(match (action, view.phase) {
            (Action::Join { .. } | Action::Pass, Phase::Teams) => return Ok(()),
            (Action::Join { .. }, _) => Refusal::TeamsAreMade,
            (_, Phase::Teams) => Refusal::TeamsFirst,
            _ if player.team != Some(view.team()) => Refusal::NotYourTeamsTurn,
            (Action::Clue { .. }, _) if !player.captain => Refusal::NotTheCaptain,
            (Action::Clue { .. } | Action::Pass, Phase::Clue) if player.captain => return Ok(()),
            (Action::Clue { .. }, _) => Refusal::ClueIsGiven,
            _ if player.captain => Refusal::CaptainCannotGuess,
            (_, Phase::Clue) => Refusal::WaitForClue,
            (Action::Uncover, _) if player.pointing.is_none() => Refusal::PointFirst,
            (&Action::Point { word }, _) => match view.words.get(usize::from(word)) {
                None => Refusal::NoSuchWord,
                Some(Word { side: Some(_), .. }) => Refusal::AlreadyUncovered,
                Some(_) => return Ok(()),
            },
            (Action::Uncover | Action::Pass, _) => return Ok(()),
        })
    }

    fn pick(&mut self, seat: Seat, team: Option<Team>, captain: bool, events: &mut Vec<Event>) {
        let player = self.public.player(seat);
        if (player.picked, player.team, player.captain) != (true, team, captain) {
            self.announce(Event::Picked { seat, team, captain }, events);
        }
    }

    fn holds_the_key(&self, seat: Seat) -> bool {
        self.public.phase != Phase::Teams && self.public.player(seat).captain
    }
}

impl Game for Clues {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const PLAYERS: RangeInclusive<u8> = 4..=16;
    const OPTIONS: &[OptionSpec] = &[OptionSpec { key: "words", choices: &["host", "ru", "en"] }];
    const INPUTS: &[TextInput] = &[CLUE];
    const HAS_TEAMS: bool = true;

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Event>) -> Self {
        let first = if rng.random() { Team::Red } else { Team::Blue };
        let counts = [
            (first.side(), TEAM_WORDS + 1),
            (first.other().side(), TEAM_WORDS),
            (Side::Nobody, NOBODYS_WORDS),
            (Side::Trap, 1),
        ];
        let mut key =
            Vec::from_iter(counts.into_iter().flat_map(|(side, count)| repeat_n(side, count)));
        key.shuffle(rng);
        let list = WordList::chosen(setup);
        let (all, picked) = (list.words(), setup.drawn.pick(list.pool(), key.len(), rng));
        let words = picked.into_iter().map(|index| all[index].to_owned()).collect();
        let mut game = Self { public: View::blank(), list, words, key, first, turn: 0 };
        game.announce(Event::Began { seats: setup.seats }, events);
        game
    }

    fn note_draws(&self, drawn: &mut Drawn) {
        let all = self.list.words();
        let indexes = self.words.iter().filter_map(|word| all.iter().position(|it| it == word));
        drawn.add(self.list.pool(), &Vec::from_iter(indexes));
    }

    fn status(&self) -> Status {
        let view = &self.public;
        match (view.outcome, view.phase) {
            (Some(Outcome::TooFew), _) => Status::Finished(Vec::new()),
            (Some(outcome), _) => {
                let has_lost =
                    |seat| outcome.winner().is_some_and(|it| view.player(seat).team != Some(it));
                Status::Finished(rank(view.present().iter().map(|seat| (seat, has_lost(seat)))))
            }
            (None, Phase::Teams) => Status::Awaiting(view.those(|player| !player.picked)),
            (None, phase) => Status::Awaiting(view.those(|player| {
                player.team == Some(view.team()) && player.captain == (phase == Phase::Clue)
            })),
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        let mut actions = self.public.moves();
        actions.retain(|action| self.check(seat, action).is_ok());
        actions
    }

    fn inputs(&self, seat: Seat) -> Vec<TextInput> {
        Vec::from_iter(self.check(seat, &Action::Clue { text: String::new() }).ok().map(|()| CLUE))
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(seat, &action)?;
        let (pointing, is_picking) =
            (self.public.player(seat).pointing, self.public.phase == Phase::Teams);
        match action {
            Action::Join { team, captain } => self.pick(seat, Some(team), captain, events),
            Action::Pass if is_picking => self.pick(seat, None, false, events),
            Action::Pass => self.pass(Some(seat), events),
            Action::Clue { text } => {
                let (text, number) =
                    clue::read(&text, self.public.covered().map(|(_, word)| word))?;
                self.turn += 1;
                let word = PlayerText { author: seat, text };
                self.announce(Event::ClueGiven(Clue { word, number }), events);
            }
            Action::Point { word } if pointing == Some(word) => {}
            Action::Point { word } => self.announce(Event::Pointed { seat, word }, events),
            Action::Uncover => {
                pointing.into_iter().for_each(|word| self.uncover(seat, word, events))
            }
        }
        if is_picking {
            self.start_if_all_have_picked(rng, events);
        }
        Ok(())
    }

    fn remove(&mut self, seat: Seat, rng: &mut GameRng, events: &mut Vec<Event>) {
        self.exclude(seat, rng, events);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let key = viewer.filter(|&seat| self.holds_the_key(seat)).map(|_| self.key.clone());
        View { key: key.or_else(|| self.public.key.clone()), ..self.public.clone() }
    }

    fn default_action(&self, _seat: Seat, _: &mut GameRng) -> Option<Action> {
        Some(Action::Pass)
    }

    fn default_binds_others(&self) -> bool {
        self.public.phase == Phase::Guess && self.status().awaited().len() > 1
    }

    fn phase_limit(&self, clock: Option<Duration>) -> Option<Duration> {
        match self.public.phase {
            Phase::Teams => Some(PICKING),
            Phase::Clue | Phase::Guess => {
                Some(clock.map_or(PHASE_WITH_NO_CLOCK, |it| it * CLOCKS_TO_A_PHASE))
            }
            Phase::Over => None,
        }
    }

    fn end_phase(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        match self.public.phase {
            Phase::Teams => self.start(rng, events),
            _ => self.pass(None, events),
        }
    }

    fn readers(event: &Event) -> Readers {
        match *event {
            Event::KeyShown { captains, .. } => Readers::Only(captains),
            _ => Readers::Everyone,
        }
    }

    fn talk(&self, speaker: Option<Seat>, to: Listeners) -> Option<Readers> {
        let may_talk =
            to == Listeners::All && !speaker.is_some_and(|seat| self.holds_the_key(seat));
        may_talk.then_some(Readers::Everyone)
    }

    fn refuse_talk(&self, _speaker: Seat) -> Option<Refusal> {
        Some(Refusal::CaptainCannotTalk)
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        self.public.player(seat).team.map(|team| team as u8)
    }

    fn refuse_stale(&self, _action: &Action, _turn: u64) -> Option<Refusal> {
        Some(Refusal::PhaseOver)
    }
}

//! How events add up to a view, and what can be read from one.

use super::{Action, Event, Phase, Player, Team, Turn, View, Word};
use crate::{Replay, Seat, Seats};

/// The team that starts has one more.
pub(super) const TEAM_WORDS: usize = 8;

impl Replay<Event> for View {
    fn blank() -> Self {
        Self::default()
    }

    fn follow(&mut self, _viewer: Option<Seat>, event: &Event) {
        match *event {
            Event::Began { seats } => self.players = vec![Player::default(); seats.into()],
            Event::Picked { seat, team, captain } => {
                self.change(seat, |it| Player { team, captain, picked: true, ..it })
            }
            Event::Dealt { red, captains, ref words } => {
                for seat in self.present().iter() {
                    let team = Some(if red.contains(seat) { Team::Red } else { Team::Blue });
                    self.change(seat, |it| Player { team, captain: captains.contains(seat), ..it });
                }
                self.words =
                    words.iter().map(|text| Word { text: text.clone(), side: None }).collect();
            }
            Event::KeyShown { ref key, .. } => self.key = Some(key.clone()),
            Event::TurnBegan { team } => {
                self.enter(Phase::Clue);
                self.turns.push(Turn { team, ..Turn::default() });
            }
            Event::ClueGiven(ref clue) => {
                self.enter(Phase::Guess);
                self.turns.last_mut().into_iter().for_each(|turn| turn.clue = Some(clue.clone()));
            }
            Event::Pointed { seat, word } => {
                self.change(seat, |it| Player { pointing: Some(word), ..it })
            }
            Event::Uncovered { word, side, .. } => {
                self.words
                    .get_mut(usize::from(word))
                    .into_iter()
                    .for_each(|it| it.side = Some(side));
                self.turns.last_mut().into_iter().for_each(|turn| turn.uncovered.push(word));
                for player in &mut self.players {
                    player.pointing.take_if(|it| *it == word);
                }
            }
            Event::Passed { .. } => {}
            Event::Removed { seat } => self.change(seat, |it| Player {
                excluded: true,
                captain: false,
                pointing: None,
                ..it
            }),
            Event::Promoted { seat } => {
                self.change(seat, |it| Player { captain: true, pointing: None, ..it })
            }
            Event::Ended { outcome, ref key } => {
                self.enter(Phase::Over);
                (self.outcome, self.key) = (Some(outcome), Some(key.clone()));
            }
        }
    }
}

impl View {
    pub(super) fn player(&self, seat: Seat) -> Player {
        self.players.get(seat.index()).copied().unwrap_or_default()
    }

    pub(super) fn those(&self, test: impl Fn(Player) -> bool) -> Seats {
        let seats = Seat::all(self.players.len() as u8);
        seats.filter(|&seat| !self.player(seat).excluded && test(self.player(seat))).collect()
    }

    pub(super) fn present(&self) -> Seats {
        self.those(|_| true)
    }

    pub(super) fn members(&self, team: Team) -> Seats {
        self.those(|player| player.team == Some(team))
    }

    /// Whose turn it is.
    pub(super) fn team(&self) -> Team {
        self.turns.last().map(|turn| turn.team).unwrap_or_default()
    }

    /// How many words `team` has yet to find.
    pub(super) fn left(&self, team: Team) -> usize {
        let starts = self.turns.first().is_some_and(|turn| turn.team == team);
        let found = self.words.iter().filter(|word| word.side == Some(team.side())).count();
        (TEAM_WORDS + usize::from(starts)).saturating_sub(found)
    }

    /// How many more words may be uncovered in this turn.
    pub(super) fn guesses_left(&self) -> usize {
        let left = |turn: &Turn| {
            (usize::from(turn.clue.as_ref()?.number) + 1).checked_sub(turn.uncovered.len())
        };
        self.turns.last().and_then(left).unwrap_or(0)
    }

    pub(super) fn covered(&self) -> impl Iterator<Item = (u8, &str)> {
        let words = (0..).zip(&self.words).filter(|(_, word)| word.side.is_none());
        words.map(|(index, word)| (index, word.text.as_str()))
    }

    /// All without text that anyone might do now.
    pub(super) fn moves(&self) -> Vec<Action> {
        let joins =
            [false, true].map(|captain| Team::BOTH.map(|team| Action::Join { team, captain }));
        let points = self.covered().map(|(word, _)| Action::Point { word });
        match self.phase {
            Phase::Teams => joins.into_iter().flatten().chain([Action::Pass]).collect(),
            Phase::Clue => vec![Action::Pass],
            Phase::Guess => {
                [Action::Uncover].into_iter().chain(points).chain([Action::Pass]).collect()
            }
            Phase::Over => Vec::new(),
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.players.iter_mut().for_each(|player| player.pointing = None);
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(Player) -> Player) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            *player = change(*player);
        }
    }
}

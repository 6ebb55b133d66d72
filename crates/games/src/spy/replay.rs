//! How events add up to a view, and what can be read from one.

use super::{Action, Event, Phase, View, Vote};
use crate::{Replay, Seat, Seats};

impl Replay<Event> for View {
    fn blank() -> Self {
        Self::default()
    }

    fn follow(&mut self, _viewer: Option<Seat>, event: &Event) {
        match *event {
            Event::Began { seats, ref places, first } => {
                (self.present, self.first) = (vec![true; seats.into()], Some(first));
                self.places.clone_from(places);
            }
            Event::Dealt { seat, place } => {
                (self.place, self.spy) = (place, place.is_none().then_some(seat))
            }
            Event::Readied { seat } => self.ready = self.ready.with(seat),
            Event::VoteBegan => {
                (self.phase, self.ready, self.voted) = (Phase::Vote, Seats::NONE, 0);
                self.votes.clear();
            }
            Event::Voted(vote) => self.votes = vec![vote],
            Event::Counted { voted } => self.voted = voted,
            Event::VoteEnded { ref votes, caught } => {
                (self.phase, self.spy) = (Phase::Guess, caught.or(self.spy));
                self.votes.clone_from(votes);
            }
            Event::Removed { seat } => {
                self.present.iter_mut().skip(seat.index()).take(1).for_each(|it| *it = false);
                self.ready = self.ready.without(seat);
                if self.first == Some(seat) {
                    let mut others = seat.clockwise(self.present.len() as u8);
                    self.first = others.find(|&next| self.players().contains(next));
                }
            }
            Event::Ended { spy, place, outcome } => {
                // A vote that was cut short is never shown.
                if self.phase == Phase::Vote {
                    self.votes.clear();
                }
                (self.spy, self.place) = (Some(spy), Some(place));
                (self.phase, self.outcome) = (Phase::Over, Some(outcome));
            }
        }
    }
}

impl View {
    pub(super) fn players(&self) -> Seats {
        (0..).map(Seat).zip(&self.present).filter(|(_, is_in)| **is_in).map(|it| it.0).collect()
    }

    pub(super) fn vote_of(&self, voter: Seat) -> Option<Vote> {
        self.votes.iter().copied().find(|vote| vote.by == voter)
    }

    /// All that anyone might do now, but for a guess.
    pub(super) fn moves(&self) -> Vec<Action> {
        let votes = self.players().iter().map(|seat| Action::Vote { seat });
        match self.phase {
            Phase::Questions => vec![Action::Ready],
            Phase::Vote => votes.chain([Action::Pass]).collect(),
            Phase::Guess => vec![Action::Pass],
            Phase::Over => Vec::new(),
        }
    }
}

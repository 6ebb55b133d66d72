//! How events add up to a view, and what can be read from one.

use super::{Bid, Claim, Event, Player, View};
use crate::{Replay, Seat};

impl Replay<Event> for View {
    fn blank() -> Self {
        Self::default()
    }

    fn follow(&mut self, viewer: Option<Seat>, event: &Event) {
        match *event {
            Event::Began { seats, dice, ones } => {
                self.players = vec![Player { dice, place: None }; seats.into()];
                (self.ones, self.dice) = (ones, viewer.map(|_| Vec::new()));
            }
            Event::RoundBegan { opener } => self.clear_for(Some(opener)),
            Event::Rolled { ref dice, .. } => self.dice = Some(dice.clone()),
            Event::Bid(claim) => {
                self.bids.push(claim);
                (self.current, self.showdown) = (Some(self.after(claim.seat)), None);
            }
            Event::Called(ref showdown) => self.showdown = Some(showdown.clone()),
            Event::LostDie { seat } => {
                self.change(seat, |player| player.dice = player.dice.saturating_sub(1))
            }
            Event::WentOut { seat, place } => {
                self.change(seat, |player| player.place = Some(place))
            }
            Event::Removed { seat } => {
                self.change(seat, |player| player.dice = 0);
                for place in self.players.iter_mut().flat_map(|player| &mut player.place) {
                    *place = place.saturating_sub(1);
                }
            }
            Event::Won { seat } => {
                self.change(seat, |player| player.place = Some(1));
                self.clear_for(None);
            }
        }
    }
}

impl View {
    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        (0..).map(Seat).zip(&self.players)
    }

    pub(super) fn seats_in_play(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|(_, player)| player.dice > 0).map(|(seat, _)| seat)
    }

    /// The next player who has dice.
    pub(super) fn after(&self, seat: Seat) -> Seat {
        seat.clockwise(self.players.len() as u8)
            .find(|&next| self.dice_of(next) > 0)
            .unwrap_or(seat)
    }

    pub(super) fn dice_of(&self, seat: Seat) -> u8 {
        self.players.get(seat.index()).map_or(0, |player| player.dice)
    }

    pub(super) fn dice_in_play(&self) -> u8 {
        self.players.iter().map(|player| player.dice).sum()
    }

    pub(super) fn last_claim(&self) -> Option<Claim> {
        self.bids.last().copied()
    }

    pub(super) fn last_bid(&self) -> Option<Bid> {
        self.last_claim().map(|claim| claim.bid)
    }

    fn clear_for(&mut self, opener: Option<Seat>) {
        self.current = opener;
        self.bids.clear();
        self.dice.iter_mut().for_each(Vec::clear);
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            change(player);
        }
    }
}

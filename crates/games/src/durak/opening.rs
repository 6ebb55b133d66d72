//! Who attacks first.

use rand::RngExt;

use super::{Durak, Event};
use crate::{GameRng, Seat, Setup};

impl Durak {
    pub(super) fn first_attacker(
        &self,
        setup: Setup<'_>,
        rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Seat {
        if !setup.options.is("first", "lowest_trump") {
            return setup.host;
        }
        let trumps = Seat::all(setup.seats).flat_map(|seat| {
            let cards = self.hand(seat).cheapest_first(self.trump.suit);
            cards.filter(|card| card.suit == self.trump.suit).map(move |card| (card, seat))
        });
        if let Some(fool) = setup.last_fool {
            events.push(Event::LastFool { seat: fool });
            Seat((fool.0 + setup.seats - 1) % setup.seats)
        } else if let Some((card, seat)) = trumps.min() {
            events.push(Event::LowestTrump { seat, card });
            seat
        } else {
            events.push(Event::NoTrumps);
            Seat(rng.random_range(0..setup.seats))
        }
    }
}

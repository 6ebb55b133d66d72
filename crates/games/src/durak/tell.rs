//! Events in words.

use super::{Card, Ending, Event};
use crate::Seat;
use crate::scene::{Arg, Phrase, Told, ToldAs};

pub(super) fn event(event: &Event) -> Option<Told> {
    let by = Phrase::about;
    let listing = |id, cards: &[Card]| {
        Phrase::new(id).with("cards", Arg::list(cards.iter().map(|card| card.drawn()), " "))
    };
    let phrase = match *event {
        Event::Began { trump, deck: 0, seats, .. } => {
            by("durak-event-began-no_deck", Seat(seats.saturating_sub(1)))
                .with("card", trump.drawn())
        }
        Event::Began { trump, .. } => Phrase::new("durak-event-began").with("card", trump.drawn()),
        Event::Dealt { ref cards, .. } => {
            return Some(listing("durak-event-dealt", cards).told_as(ToldAs::NewHand));
        }
        Event::LowestTrump { seat, card } => {
            by("durak-event-lowest_trump", seat).with("card", card.drawn())
        }
        Event::NoTrumps => "durak-event-no_trumps".into(),
        Event::LastFool { seat } => by("durak-event-last_fool", seat),
        Event::Transferred { seat, card, defender, .. } => {
            by("durak-event-transferred", seat).with("card", card.drawn()).with("other", defender)
        }
        Event::GaveUp { seat } => by("durak-event-gave_up", seat),
        Event::AttackerPassed { seat } => by("durak-event-attacker_passed", seat),
        Event::BoutBegan { attacker, defender, .. } => {
            by("durak-event-bout_began", attacker).with("other", defender)
        }
        Event::Attacked { seat, card, added } => {
            by(if added { "durak-event-added" } else { "durak-event-attacked" }, seat)
                .with("card", card.drawn())
        }
        Event::Defended { seat, card, against } => by("durak-event-defended", seat)
            .with("card", card.drawn())
            .with("against", against.drawn()),
        Event::Took { seat, ref cards } => by("durak-event-took", seat).with("count", cards.len()),
        Event::BeatOff { seat } => by("durak-event-beat_off", seat),
        Event::Received { ref cards, .. } => {
            return Some(listing("durak-event-received", cards).told_as(ToldAs::OwnDetail));
        }
        Event::Drew { seat, count } => by("durak-event-drew", seat).with("count", count),
        Event::WentOut { seat, place } => by("durak-event-went_out", seat).with("place", place),
        Event::Removed { seat, table_discarded: true } => {
            by("durak-event-removed-with_table", seat)
        }
        Event::Removed { seat, .. } => by("durak-event-removed", seat),
        Event::Ended { ending: Ending::Fool { seat }, .. } => by("durak-event-fool", seat),
        Event::Ended { ending: Ending::Stalled, .. } => "durak-event-stalled".into(),
        Event::Ended { ending: Ending::NoFool, .. } => "durak-event-no_fool".into(),
        Event::Ended { ending: Ending::Walkover, .. } | Event::Adders { .. } => return None,
    };
    Some(phrase.into())
}

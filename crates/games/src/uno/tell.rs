//! Events in words.

use super::{Card, DrawCause, Event};
use crate::scene::{Arg, Phrase, Told, ToldAs};

pub(super) fn event(event: &Event) -> Option<Told> {
    let by = Phrase::about;
    let listing = |id, cards: &[Card]| {
        Phrase::new(id).with("cards", Arg::list(cards.iter().map(|card| card.drawn()), ", "))
    };
    let phrase = match *event {
        Event::Began { top, opener, .. } => by("uno-event-began", opener).with("card", top.drawn()),
        Event::Dealt { ref cards, .. } => {
            return Some(listing("uno-event-dealt", cards).told_as(ToldAs::NewHand));
        }
        Event::Redealt { top, opener, .. } => {
            by("uno-event-redealt", opener).with("card", top.drawn())
        }
        Event::WentOut { seat, place } => by("uno-event-went_out", seat).with("place", place),
        Event::DealWon { seat, points, score } => {
            let won = by("uno-event-deal_won", seat).with("count", points).with("score", score);
            return Some(won.told_as(ToldAs::Verdict));
        }
        Event::Turn { .. } => return None,
        Event::Played { seat, card, jumped_in } => {
            by(if jumped_in { "uno-event-jumped_in" } else { "uno-event-played" }, seat)
                .with("card", card.drawn())
        }
        Event::ColourNamed { seat, colour } => {
            by("uno-event-colour_named", seat).with("colour", colour.drawn())
        }
        Event::Received { ref cards, .. } => {
            return Some(listing("uno-event-received", cards).told_as(ToldAs::OwnDetail));
        }
        Event::Drew { seat, count, cause: DrawCause::Turn } => {
            by("uno-event-drew", seat).with("count", count)
        }
        Event::Drew { seat, count, .. } => by("uno-event-penalised", seat).with("count", count),
        Event::Reshuffled { .. } => "uno-event-reshuffled".into(),
        Event::Passed { seat } => by("uno-event-passed", seat),
        Event::Skipped { seat } => by("uno-event-skipped", seat),
        Event::Reversed { clockwise: true } => "uno-event-reversed-clockwise".into(),
        Event::Reversed { clockwise: false } => "uno-event-reversed-anticlockwise".into(),
        Event::Swapped { seat, with } => by("uno-event-swapped", seat).with("other", with),
        Event::Rotated { .. } => "uno-event-rotated".into(),
        Event::Accepted { seat } => by("uno-event-accepted", seat),
        Event::Challenged { seat, by: other, bluff } => {
            let id = if bluff { "uno-event-challenged-bluff" } else { "uno-event-challenged-fair" };
            return Some(by(id, seat).with("other", other).told_as(ToldAs::Verdict));
        }
        Event::Called { seat } => by("uno-event-called", seat),
        Event::Caught { seat, by: other } => by("uno-event-caught", seat).with("other", other),
        Event::Removed { seat } => by("uno-event-removed", seat),
        Event::Ended { winner, .. } => by("uno-event-won", winner),
    };
    Some(phrase.into())
}

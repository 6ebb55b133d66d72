//! UNO's cards and events in words.

use igroteka_games::Seat;
use igroteka_games::uno::{Card, Colour, DrawCause, Event, Face};
use igroteka_protocol::Lang;

use crate::{Message, Narrator, message};

/// `red`, `красный`.
pub fn colour(lang: Lang, colour: Colour) -> String {
    message(format!("uno-colour-{}", colour.name())).to(lang)
}

/// `yellow 7`, `жёлтая 7`.
pub fn card(lang: Lang, card: Card) -> String {
    let (colour, face) = match card {
        Card::Coloured(colour, face) => (colour, face),
        Card::Wild => return message("uno-card-wild").to(lang),
        Card::WildFour => return message("uno-card-wild_four").to(lang),
    };
    let named = match face {
        Face::Number(number) => message("uno-card-number").arg("number", number),
        Face::Skip => message("uno-card-skip"),
        Face::Reverse => message("uno-card-reverse"),
        Face::DrawTwo => message("uno-card-draw_two"),
    };
    named.arg("colour", colour.name()).to(lang)
}

pub(super) fn tell<'a>(narrator: &Narrator<'_>, event: &Event) -> Option<Message<'a>> {
    let name = |laid: Card| card(narrator.lang, laid);
    let list = |cards: &[Card]| cards.iter().copied().map(name).collect::<Vec<_>>().join(", ");
    let about = |kind: &str| message(format!("uno-event-{kind}"));
    let by = |kind: &str, seat: Seat| about(kind).arg("name", narrator.seat(seat));
    let between = |kind: &str, seat, other| by(kind, seat).arg("other", narrator.seat(other));
    Some(match *event {
        Event::Began { top, opener, .. } => by("began", opener).arg("card", name(top)),
        Event::Dealt { ref cards, .. } => about("dealt").arg("cards", list(cards)),
        Event::Turn { .. } => return None,
        Event::Played { seat, card, jumped_in } => {
            by(if jumped_in { "jumped_in" } else { "played" }, seat).arg("card", name(card))
        }
        Event::ColourNamed { seat, colour: named } => {
            by("colour_named", seat).arg("colour", colour(narrator.lang, named))
        }
        Event::Received { ref cards, .. } => about("received").arg("cards", list(cards)),
        Event::Drew { seat, count, cause: DrawCause::Turn } => by("drew", seat).arg("count", count),
        Event::Drew { seat, count, .. } => by("penalised", seat).arg("count", count),
        Event::Reshuffled { .. } => about("reshuffled"),
        Event::Passed { seat } => by("passed", seat),
        Event::Skipped { seat } => by("skipped", seat),
        Event::Reversed { clockwise: true } => about("reversed-clockwise"),
        Event::Reversed { clockwise: false } => about("reversed-anticlockwise"),
        Event::Swapped { seat, with } => between("swapped", seat, with),
        Event::Rotated { .. } => about("rotated"),
        Event::Accepted { seat } => by("accepted", seat),
        Event::Challenged { seat, by, bluff: true } => between("challenged-bluff", seat, by),
        Event::Challenged { seat, by, bluff: false } => between("challenged-fair", seat, by),
        Event::Called { seat } => by("called", seat),
        Event::Caught { seat, by } => between("caught", seat, by),
        Event::Removed { seat } => by("removed", seat),
        Event::Ended { winner, .. } => by("won", winner),
    })
}

//! Durak's cards and events in words.

use igroteka_games::Seat;
use igroteka_games::durak::{Card, Ending, Event, Rank};
use igroteka_protocol::Lang;

use crate::{Message, Narrator, message};

/// The index in a card's corner: `Q` in English, `Д` in Russian.
pub fn rank(lang: Lang, rank: Rank) -> String {
    if rank <= Rank::Ten {
        return rank.name().to_owned();
    }
    message(format!("durak-rank-{}", rank.name())).to(lang)
}

/// `10♥`, `Q♠`.
pub fn card(lang: Lang, card: Card) -> String {
    format!("{}{}", rank(lang, card.rank), card.suit.symbol())
}

pub(super) fn tell<'a>(narrator: &Narrator<'_>, event: &Event) -> Option<Message<'a>> {
    let name = |laid: Card| card(narrator.lang, laid);
    let list = |cards: &[Card]| cards.iter().copied().map(name).collect::<Vec<_>>().join(" ");
    let about = |kind: &str| message(format!("durak-event-{kind}"));
    let by = |kind: &str, seat: Seat| about(kind).arg("name", narrator.seat(seat));
    Some(match *event {
        Event::Began { trump, deck: 0, seats, .. } => {
            by("began-no_deck", Seat(seats.saturating_sub(1))).arg("card", name(trump))
        }
        Event::Began { trump, .. } => about("began").arg("card", name(trump)),
        Event::Dealt { ref cards, .. } => about("dealt").arg("cards", list(cards)),
        Event::BoutBegan { attacker, defender, .. } => {
            by("bout_began", attacker).arg("other", narrator.seat(defender))
        }
        Event::Attacked { seat, card, added } => {
            by(if added { "added" } else { "attacked" }, seat).arg("card", name(card))
        }
        Event::Defended { seat, card, against } => {
            by("defended", seat).arg("card", name(card)).arg("against", name(against))
        }
        Event::Took { seat, ref cards } => by("took", seat).arg("count", cards.len()),
        Event::BeatOff { seat } => by("beat_off", seat),
        Event::Received { ref cards, .. } => about("received").arg("cards", list(cards)),
        Event::Drew { seat, count } => by("drew", seat).arg("count", count),
        Event::WentOut { seat, place } => by("went_out", seat).arg("place", place),
        Event::Removed { seat, table_discarded: true } => by("removed-with_table", seat),
        Event::Removed { seat, .. } => by("removed", seat),
        Event::Ended { ending: Ending::Fool { seat }, .. } => by("fool", seat),
        Event::Ended { ending: Ending::Stalled, .. } => about("stalled"),
        Event::Ended { ending: Ending::Walkover, .. } => return None,
    })
}

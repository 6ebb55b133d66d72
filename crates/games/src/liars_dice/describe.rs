//! Liar's Dice for every channel.

use std::ops::RangeInclusive;

use super::scene::{self, in_words};
use super::{Action, Claim, Event, LiarsDice, typing};
use crate::scene::{Arg, Face, Layout, Phrase, Scene, Told, ToldAs, Zone};
use crate::typing::{Reading, Typist, Words};
use crate::{Describe, Genre, Seat, Viewpoint};

impl Describe for LiarsDice {
    const NAMES: &str = "liar liars perudo кости_лжеца кости лжец перудо";
    const GENRE: Genre = Genre::Bluff;
    const MINUTES: RangeInclusive<u8> = 5..=25;
    const MOVES: Words<Action> =
        Words(&[(Action::Call, "liar l lie call bluff ложь врёшь блеф не_верю")]);

    fn words(at: &Viewpoint<'_, Self>) -> Scene {
        scene::words(at)
    }

    fn layout(at: &Viewpoint<'_, Self>) -> Layout {
        scene::layout(at)
    }

    fn cover() -> Vec<Zone> {
        scene::cover()
    }

    fn tell(event: &Event) -> Option<Told> {
        let by = Phrase::about;
        let phrase = match *event {
            Event::Began { .. } => return None,
            Event::RoundBegan { opener } => by("liars_dice-event-round_began", opener),
            Event::Rolled { ref dice, .. } => {
                let dice = Arg::list(dice.iter().copied().map(Face::die), " ");
                return Some(
                    Phrase::new("liars_dice-event-rolled")
                        .with("dice", dice)
                        .told_as(ToldAs::NewHand),
                );
            }
            Event::Bid(Claim { seat, bid }) => {
                by("liars_dice-event-bid", seat).with("bid", in_words(bid))
            }
            Event::Called(ref showdown) => {
                let called = by("liars_dice-event-called", showdown.caller)
                    .with("verdict", scene::verdict(showdown));
                return Some(called.told_as(ToldAs::Verdict));
            }
            Event::LostDie { seat } => by("liars_dice-event-lost_die", seat),
            Event::WentOut { seat, .. } => by("liars_dice-event-went_out", seat),
            Event::Removed { seat } => by("liars_dice-event-removed", seat),
            Event::Won { seat } => by("liars_dice-event-won", seat),
        };
        Some(phrase.into())
    }

    fn mover(event: &Event) -> Option<Seat> {
        match event {
            Event::Bid(claim) => Some(claim.seat),
            Event::Called(showdown) => Some(showdown.caller),
            _ => None,
        }
    }

    fn read(text: &str, _typist: &Typist<'_, Self>) -> Reading<Vec<Action>> {
        let action = Self::MOVES
            .find(&text.replace(' ', "_"))
            .or_else(|| typing::bid(text).map(Action::Bid));
        Some(Ok(vec![action?]))
    }

    fn diagnose(text: &str, _at: &Viewpoint<'_, Self>) -> Option<Phrase> {
        typing::is_meant_as_a_bid(text).then(|| "liars_dice-typed-not_a_bid".into())
    }
}

//! The last bid or the dice that a call has shown, and the viewer's own.

use super::{Action, Bid, LiarsDice, Ones, Player, Showdown, View};
use crate::scene::{
    Button, Control, ControlGroup, Face, Holding, Layout, OpenHand, Phrase, Piece, Scene, SeatNote,
    Tone, Zone,
};
use crate::{Seat, Viewpoint};

pub(super) fn words(at: &Viewpoint<'_, LiarsDice>) -> Scene {
    let view = at.view;
    let (headline, prompt) = match view.last_bid() {
        None => ("liars_dice-headline-open", Phrase::new("liars_dice-prompt-open")),
        Some(bid) => {
            let id = if view.raises().next().is_some() {
                "liars_dice-prompt-raise"
            } else {
                "liars_dice-prompt-call"
            };
            ("liars_dice-headline-answer", Phrase::new(id).with("bid", in_words(bid)))
        }
    };
    Scene {
        headline: at.awaited.first().map(|seat| Phrase::about(headline, seat)),
        prompt: at.is_awaited().then_some(prompt),
        seats: view.seats().map(|(seat, player)| note(view, seat, player)).collect(),
        ..Scene::default()
    }
}

pub(super) fn layout(at: &Viewpoint<'_, LiarsDice>) -> Layout {
    let view = at.view;
    let mut zones =
        view.showdown.as_ref().map(|showdown| shown(showdown, view.ones)).unwrap_or_default();
    zones.extend(standing_bid(view));
    zones.extend(view.current.map(|_| Zone::Text { text: dice_in_play(view) }));
    zones.extend(view.dice.as_deref().map(|dice| hand(view, dice)));
    Layout { zones, controls: controls(at) }
}

pub(super) fn cover() -> Vec<Zone> {
    let (hidden, lit) =
        (Piece::new(Face::Die { pips: None }), |pips| Piece::new(Face::die(pips)).toned(Tone::Lit));
    vec![
        Zone::row("liars_dice-shown", [hidden.clone(), lit(5), hidden]),
        Zone::row("scene-hand", [lit(1), Face::die(3).into(), lit(5)]),
    ]
}

/// "3 fives"
pub(super) fn in_words(bid: Bid) -> Phrase {
    Phrase::new("liars_dice-bid").with("count", bid.count).with("face", bid.face)
}

pub(super) fn verdict(showdown: &Showdown) -> Phrase {
    let id = if showdown.loser == showdown.caller {
        "liars_dice-verdict-true"
    } else {
        "liars_dice-verdict-lie"
    };
    Phrase::new(id).with("bid", in_words(showdown.claim.bid)).with("found", showdown.found)
}

/// The bid to beat stands out from the earlier ones.
fn note(view: &View, seat: Seat, player: &Player) -> SeatNote {
    let own_bid =
        view.bids.iter().rfind(|claim| claim.seat == seat).map(|claim| in_words(claim.bid));
    let has_lost = view.showdown.as_ref().is_some_and(|showdown| showdown.loser == seat);
    SeatNote {
        score: None,
        holding: Some(Holding::Dice(player.dice)),
        tag: own_bid.or_else(|| has_lost.then(|| "liars_dice-lost_die".into())),
        loud: has_lost || view.last_claim().is_some_and(|claim| claim.seat == seat),
        out: player.dice == 0,
        place: player.place,
        verdict: None,
    }
}

fn standing_bid(view: &View) -> Option<Zone> {
    let claim = view.last_claim()?;
    let die = Piece {
        main: true,
        ..Piece::new(Face::die(claim.bid.face)).captioned(in_words(claim.bid))
    };
    let title = Some(Phrase::about("liars_dice-bid_by", claim.seat));
    Some(Zone::Row { label: "liars_dice-last_bid".into(), title, aside: false, pieces: vec![die] })
}

fn shown(showdown: &Showdown, ones: Ones) -> Vec<Zone> {
    let tone = |die| if ones.counts(die, showdown.claim.bid.face) { Tone::Lit } else { Tone::Dim };
    let hands = (0..).map(Seat).zip(&showdown.dice).filter(|(_, dice)| !dice.is_empty());
    let hands = hands.map(|(seat, dice)| OpenHand {
        seat,
        pieces: dice.iter().map(|&die| Piece::new(Face::die(die)).toned(tone(die))).collect(),
    });
    vec![
        Zone::Spread { label: "liars_dice-shown".into(), hands: hands.collect() },
        Zone::Text { text: verdict(showdown) },
    ]
}

fn dice_in_play(view: &View) -> Phrase {
    let id = if view.ones == Ones::Wild { "liars_dice-in_play-wild" } else { "liars_dice-in_play" };
    Phrase::new(id).with("count", view.dice_in_play())
}

/// The dice that count towards the last bid are lit.
fn hand(view: &View, dice: &[u8]) -> Zone {
    let counts = |die| view.last_bid().is_some_and(|bid| view.ones.counts(die, bid.face));
    let piece =
        |&die| Piece::new(Face::die(die)).toned(if counts(die) { Tone::Lit } else { Tone::Plain });
    Zone::Hand { pieces: dice.iter().map(piece).collect() }
}

/// There can be 200 bids, so one takes two presses: the count, and then the face.
fn controls(at: &Viewpoint<'_, LiarsDice>) -> Vec<ControlGroup> {
    let bids: Vec<_> = at
        .moves()
        .filter_map(|(index, action)| match *action {
            Action::Bid(bid) => Some((bid, index)),
            Action::Call => None,
        })
        .collect();
    let example = bids.first().map(|&(least, _)| {
        Phrase::new("liars_dice-typed-bid")
            .with("count", least.count)
            .with("face", least.face)
            .with("bid", in_words(least))
    });
    let button = |&(bid, index): &(Bid, _)| {
        Button::new(
            Phrase::new("liars_dice-bid_button")
                .with("count", bid.count)
                .with("die", Face::die(bid.face)),
            index,
        )
    };
    let menus =
        bids.chunk_by(|one, other| one.0.count == other.0.count).map(|of_a_count| Control::Menu {
            label: Phrase::just(of_a_count[0].0.count),
            prompt: Phrase::new("liars_dice-prompt-face").with("count", of_a_count[0].0.count),
            buttons: of_a_count.iter().map(button).collect(),
            typed: example.clone(),
        });
    let call =
        at.offers(&Action::Call).then(|| at.button(Action::Call, "liars_dice-call").icon("🤥"));
    vec![ControlGroup::new(8, menus), ControlGroup::new(1, call)]
}

//! The deck over its trump, the bout, and the viewer's hand.

use super::{Action, Card, Durak, Ending, Pair, Player, Rank, Suit, View};
use crate::scene::{
    Button, ControlGroup, Face, Holding, Phrase, Piece, Scene, SeatNote, Tone, Zone,
};
use crate::{Seat, Viewpoint};

pub(super) fn table(at: &Viewpoint<'_, Durak>) -> Scene {
    let view = at.view;
    let headline = match view.table.last() {
        None => "durak-headline-lead",
        Some(Pair { defence: None, .. }) => "durak-headline-defend",
        Some(_) => "durak-headline-add",
    };
    let playing =
        |card| at.moves().find(|(_, action)| action.card() == Some(card)).map(|(index, _)| index);
    let hand = view
        .hand
        .as_ref()
        .map(|hand| Zone::hand_of_cards(hand.iter().map(|&card| (card.drawn(), playing(card)))));
    Scene {
        headline: at.awaited.first().map(|seat| Phrase::about(headline, seat)),
        prompt: at.is_awaited().then(|| prompt(at)),
        seats: (0..)
            .map(Seat)
            .zip(&view.players)
            .map(|(seat, player)| note(view, seat, player))
            .collect(),
        zones: [deck(view), bout(view)].into_iter().chain(hand).collect(),
        controls: controls(at),
        ..Scene::default()
    }
}

pub(super) fn cover() -> Vec<Zone> {
    let card = |rank, suit| Piece::new(Card { rank, suit }.drawn());
    let deck = card(Rank::Seven, Suit::Hearts).under(Face::Deck { count: 24 });
    let fan = [
        card(Rank::Six, Suit::Clubs),
        card(Rank::Ten, Suit::Diamonds),
        card(Rank::Queen, Suit::Spades),
        card(Rank::Ace, Suit::Hearts),
    ];
    vec![
        Zone::row("durak-trump", [deck, card(Rank::King, Suit::Spades)]),
        Zone::row("durak-table", fan),
    ]
}

fn prompt(at: &Viewpoint<'_, Durak>) -> Phrase {
    let can_play = at.actions.iter().any(|action| action.card().is_some());
    match at.view.table.last() {
        None => Phrase::about("durak-prompt-lead", at.view.defender),
        Some(Pair { attack, defence: None }) => {
            Phrase::new(if can_play { "durak-prompt-defend" } else { "durak-prompt-take" })
                .with("card", attack.drawn())
        }
        Some(_) => Phrase::new(if can_play { "durak-prompt-add" } else { "durak-prompt-end" }),
    }
}

fn note(view: &View, seat: Seat, player: &Player) -> SeatNote {
    let sides = [(view.attacker, "durak-attacks"), (view.defender, "durak-defends")];
    let side = sides.into_iter().find(|&(on_it, _)| on_it == seat && view.ending.is_none());
    SeatNote {
        holding: Some(Holding::Cards(player.cards)),
        tag: side.map(|(_, tag)| tag.into()),
        out: player.place.is_some(),
        place: player.place,
        verdict: (view.ending == Some(Ending::Fool { seat })).then(|| "durak-fool".into()),
        ..SeatNote::default()
    }
}

/// With the deck gone, the trump's suit is still shown.
fn deck(view: &View) -> Zone {
    let trump = if view.deck == 0 {
        Face::Suit { suit: view.trump.suit.drawn() }
    } else {
        view.trump.drawn()
    };
    Zone::Row {
        label: "durak-trump".into(),
        title: Some("durak-trump".into()),
        aside: true,
        pieces: vec![Piece::new(trump).under(Face::Deck { count: view.deck })],
    }
}

fn bout(view: &View) -> Zone {
    let piece = |pair: &Pair| match pair.defence {
        Some(defence) => Piece::new(pair.attack.drawn()).under(defence.drawn()),
        None => Piece::new(pair.attack.drawn()).under(Face::Empty).toned(Tone::Lit),
    };
    let sides = || Phrase::about("durak-sides", view.attacker).with("other", view.defender);
    Zone::Row {
        label: "durak-table".into(),
        title: view.ending.is_none().then(sides),
        aside: false,
        pieces: view.table.iter().map(piece).collect(),
    }
}

fn controls(at: &Viewpoint<'_, Durak>) -> Vec<ControlGroup> {
    let cards = at.moves().filter_map(|(index, action)| {
        Some(Button::new(action.card()?.drawn(), index).typed("typed-hint-card"))
    });
    let giving_up = match at.viewer == Some(at.view.defender) {
        true => at.button(Action::Take, "durak-take").icon("🫳"),
        false => at.button(Action::End, "durak-end").icon("✔️"),
    };
    vec![
        ControlGroup::new(5, cards),
        ControlGroup::new(1, at.view.hand.is_some().then_some(giving_up)),
    ]
}

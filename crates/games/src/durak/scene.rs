//! The deck over its trump, the bout, and the viewer's hand.

use super::{Action, Card, Durak, Ending, Pair, Player, Rank, Suit, ThrowIn, View};
use crate::scene::{
    Arg, Button, Control, ControlGroup, Face, Holding, Layout, MoveIndex, Phrase, Piece, Scene,
    SeatNote, Tone, Zone,
};
use crate::{Seat, Viewpoint};

const MOST_COVER_BUTTONS: usize = 18;

pub(super) fn words(at: &Viewpoint<'_, Durak>) -> Scene {
    let view = at.view;
    Scene {
        headline: headline(at),
        outcome: match view.ending {
            Some(Ending::Fool { seat }) => Some(Phrase::about("durak-outcome", seat)),
            _ => None,
        },
        prompt: prompt(at),
        seats: (0..)
            .map(Seat)
            .zip(&view.players)
            .map(|(seat, player)| note(view, seat, player))
            .collect(),
        ..Scene::default()
    }
}

pub(super) fn layout(at: &Viewpoint<'_, Durak>) -> Layout {
    let view = at.view;
    let playing =
        |card| at.moves().find(|(_, action)| action.card() == Some(card)).map(|(index, _)| index);
    let hand = view
        .hand
        .as_ref()
        .map(|hand| Zone::hand_of_cards(hand.iter().map(|&card| (card.drawn(), playing(card)))));
    Layout {
        zones: [deck(view), bout(view)].into_iter().chain(hand).collect(),
        controls: controls(at),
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

fn headline(at: &Viewpoint<'_, Durak>) -> Option<Phrase> {
    let (view, seat) = (at.view, at.awaited.first()?);
    Some(match view.table.is_empty() {
        true => Phrase::about("durak-headline-lead", seat),
        false if seat == view.defender => Phrase::about("durak-headline-defend", seat),
        false if at.awaited.len() == 1 => Phrase::about("durak-headline-add", seat),
        false => {
            Phrase::new("durak-headline-throw_in").with("names", Arg::list(at.awaited.iter(), ", "))
        }
    })
}

fn prompt(at: &Viewpoint<'_, Durak>) -> Option<Phrase> {
    let view = at.view;
    let can_play = at.actions.iter().any(|action| action.card().is_some());
    let can_transfer = at.actions.iter().any(|action| matches!(action, Action::Transfer { .. }));
    let can_cover = at.actions.iter().any(|action| matches!(action, Action::Defend { .. }));
    let id = match (at.viewer? == view.defender, can_play) {
        _ if !at.is_awaited() => return can_play.then(|| "durak-prompt-add_more".into()),
        _ if view.table.is_empty() => {
            return Some(Phrase::about("durak-prompt-lead", view.defender));
        }
        (true, _) if can_transfer && can_cover => "durak-prompt-defend_or_transfer",
        (true, _) if can_transfer => "durak-prompt-transfer",
        (true, true) => "durak-prompt-defend",
        (true, false) => "durak-prompt-take",
        (false, true) if ends_bout(view) => "durak-prompt-add",
        (false, false) if ends_bout(view) => "durak-prompt-end",
        (false, true) => "durak-prompt-throw_in",
        (false, false) => "durak-prompt-pass",
    };
    let cards = unbeaten(view).map(Card::drawn);
    Some(match (at.viewer? == view.defender, unbeaten(view).count()) {
        (false, _) => id.into(),
        (true, 1) => Phrase::new(id).with("card", unbeaten(view).next()?.drawn()),
        (true, _) => Phrase::new(id).with("card", Arg::list(cards, " ")),
    })
}

/// Whether the attacker's word alone discards the table.
fn ends_bout(view: &View) -> bool {
    let playing = view.players.iter().filter(|it| !it.excluded && it.place.is_none()).count();
    !view.taking && (view.rules.throw_in == ThrowIn::Off || playing == 2)
}

fn unbeaten(view: &View) -> impl Iterator<Item = Card> {
    view.table.iter().filter(|pair| pair.defence.is_none()).map(|pair| pair.attack)
}

fn note(view: &View, seat: Seat, player: &Player) -> SeatNote {
    let tags = [
        (seat == view.defender && view.taking, "durak-takes"),
        (seat == view.defender, "durak-defends"),
        (view.passed.contains(seat), "durak-passed"),
        (seat == view.attacker, "durak-attacks"),
        (view.may_add.contains(seat), "durak-throws_in"),
    ];
    let tag = tags.into_iter().find(|&(holds, _)| holds && view.ending.is_none());
    SeatNote {
        holding: Some(Holding::Cards(player.cards)),
        tag: tag.map(|(_, tag)| tag.into()),
        loud: view.taking && seat == view.defender && view.ending.is_none(),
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

/// Where several attacks lie unbeaten, each has the number by which it is typed.
fn bout(view: &View) -> Zone {
    let is_numbered = unbeaten(view).count() > 1 && !view.taking;
    let piece = |(pair, number): (&Pair, u8)| match pair.defence {
        Some(defence) => Piece::new(pair.attack.drawn()).under(defence.drawn()),
        None => Piece {
            number: is_numbered.then_some(number),
            ..Piece::new(pair.attack.drawn()).under(Face::Empty).toned(Tone::Lit)
        },
    };
    let sides = || Phrase::about("durak-sides", view.attacker).with("other", view.defender);
    Zone::Row {
        label: "durak-table".into(),
        title: view.ending.is_none().then(sides),
        aside: false,
        pieces: view.table.iter().zip(1..).map(piece).collect(),
    }
}

/// The cards, the transfers, and giving up.
fn controls(at: &Viewpoint<'_, Durak>) -> Vec<ControlGroup> {
    let giving_up = match at.viewer == Some(at.view.defender) {
        true => at.button(Action::Take, "durak-take").icon("🫳"),
        false if ends_bout(at.view) => at.button(Action::End, "durak-end").icon("✔️"),
        false => {
            let pass = at.button(Action::End, "durak-pass").icon("✔️");
            Button { typed: pass.action.map(|_| "durak-typed-pass".into()), ..pass }
        }
    };
    let transfers = at.moves().filter_map(|(index, &action)| {
        let Action::Transfer { card } = action else { return None };
        let label = Phrase::new("durak-transfer").with("card", card.drawn());
        Some(Button::new(label, index).icon("↪️").typed("durak-typed-transfer"))
    });
    let transfers = ControlGroup::new(2, transfers);
    let giving_up = ControlGroup::new(1, at.view.hand.is_some().then_some(giving_up));
    let transfers = (!transfers.controls.is_empty()).then_some(transfers);
    [card_controls(at)].into_iter().chain(transfers).chain([giving_up]).collect()
}

/// One press lays a card. Only a crowd of ways to cover goes into a menu for each card.
fn card_controls(at: &Viewpoint<'_, Durak>) -> ControlGroup {
    let plays =
        at.moves().filter(|(_, it)| matches!(it, Action::Attack { .. } | Action::Defend { .. }));
    let plays: Vec<_> = plays.filter_map(|(index, it)| Some((it.card()?, *it, index))).collect();
    let names_attacks = unbeaten(at.view).count() > 1 && at.viewer == Some(at.view.defender);
    let button = |&(card, action, index): &(Card, Action, MoveIndex)| {
        let label = match action {
            Action::Defend { against: Some(attack), .. } if names_attacks => {
                Phrase::new("durak-cover")
                    .with("card", card.drawn())
                    .with("against", attack.drawn())
            }
            _ => card.drawn().into(),
        };
        Button::new(label, index).typed("typed-hint-card")
    };
    if !names_attacks || plays.len() <= MOST_COVER_BUTTONS {
        return ControlGroup::new(if names_attacks { 3 } else { 5 }, plays.iter().map(button));
    }
    let control = |ways: &[(Card, Action, MoveIndex)]| match ways {
        [(card, ..), _, ..] => Some(Control::Menu {
            label: card.drawn().into(),
            prompt: Phrase::new("durak-prompt-which_attack").with("card", card.drawn()),
            buttons: ways.iter().map(button).collect(),
            typed: Some("typed-hint-card".into()),
        }),
        _ => ways.first().map(|way| button(way).into()),
    };
    ControlGroup::new(4, plays.chunk_by(|one, other| one.0 == other.0).filter_map(control))
}

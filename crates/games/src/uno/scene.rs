//! Both piles, the colour in force, the order of play, and the viewer's hand.

use super::{Action, Card, Colour, Decision, Goal, Player, Uno, View};
use crate::scene::{
    Arg, Button, ControlGroup, Face, Holding, Layout, Phrase, Piece, Scene, SeatNote, Zone,
};
use crate::{Seat, Viewpoint};

pub(super) fn words(at: &Viewpoint<'_, Uno>) -> Scene {
    let view = at.view;
    let headline = match view.decision {
        Some(Decision::Play | Decision::Drawn) | None => "uno-headline-play",
        Some(Decision::Stack) => "uno-headline-stack",
        Some(Decision::Colour) => "uno-headline-colour",
        Some(Decision::Swap) => "uno-headline-swap",
        Some(Decision::Challenge { .. }) => "uno-headline-challenge",
    };
    Scene {
        headline: at.awaited.first().map(|seat| with_stack(view, Phrase::about(headline, seat))),
        prompt: prompt(at).map(|id| with_stack(view, id.into())),
        detail: terms_of_challenge(at),
        // Noticing is the game, so only the exposed player is reminded.
        warning: (at.viewer.is_some() && view.exposed == at.viewer).then(|| "uno-exposed".into()),
        seats: (0..)
            .map(Seat)
            .zip(&view.players)
            .map(|(seat, player)| note(view, seat, player))
            .collect(),
        ..Scene::default()
    }
}

pub(super) fn layout(at: &Viewpoint<'_, Uno>) -> Layout {
    let view = at.view;
    let seats = (0..)
        .map(Seat)
        .zip(&view.players)
        .filter(|(_, it)| !it.excluded && !is_out(view, it))
        .map(|(seat, _)| seat)
        .collect();
    let held = |&card: &Card| (card.drawn(), at.index_of(&Action::Play { card, uno: false }));
    let hand = view.hand.as_ref().map(|hand| Zone::hand_of_cards(hand.iter().map(held)));
    Layout {
        zones: [Zone::Order { seats, clockwise: view.clockwise }, piles(at)]
            .into_iter()
            .chain(standing(view).map(|text| Zone::Text { text }))
            .chain(hand)
            .collect(),
        controls: controls(at),
    }
}

pub(super) fn cover() -> Vec<Zone> {
    use super::Face::{DrawTwo, Number, Reverse, Skip};
    let fan = Colour::ALL.iter().zip([Number(7), Skip, DrawTwo, Reverse]);
    vec![
        Zone::row("uno-top", [Face::Deck { count: 80 }, Card::WildFour.drawn()]),
        Zone::row("scene-hand", fan.map(|(&colour, face)| Card::Coloured(colour, face).drawn())),
    ]
}

fn prompt(at: &Viewpoint<'_, Uno>) -> Option<&'static str> {
    let can_play = at.actions.iter().any(|action| matches!(action, Action::Play { .. }));
    Some(match at.view.decision? {
        _ if !at.is_awaited() => return can_play.then_some("uno-prompt-jump_in"),
        Decision::Stack if can_play => "uno-prompt-stack",
        Decision::Stack => "uno-prompt-take_stack",
        Decision::Drawn if can_play => "uno-prompt-drawn",
        Decision::Drawn => "uno-prompt-keep",
        Decision::Challenge { .. } if can_play => "uno-prompt-challenge_or_stack",
        Decision::Play if can_play && at.offers(&Action::Draw) => "uno-prompt-play_or_draw",
        Decision::Play if can_play => "uno-prompt-play",
        Decision::Play if at.offers(&Action::Pass) => "uno-prompt-pass",
        Decision::Play => "uno-prompt-draw",
        Decision::Colour => "uno-prompt-colour",
        Decision::Swap => "uno-prompt-swap",
        Decision::Challenge { .. } => "uno-prompt-challenge",
    })
}

fn with_stack(view: &View, phrase: Phrase) -> Phrase {
    if view.stack > 0 { phrase.with("count", view.stack) } else { phrase }
}

/// The size of the stack, and how far a game to points has come.
fn standing(view: &View) -> Option<Phrase> {
    let stack = (view.stack > 0).then(|| with_stack(view, "uno-stack".into()));
    let goal = view.rules.goal.points().filter(|_| view.decision.is_some());
    let deal = goal.map(|goal| {
        Phrase::new("uno-deal").with("number", view.deals.saturating_add(1)).with("goal", goal)
    });
    let parts: Vec<Phrase> = stack.into_iter().chain(deal).collect();
    (!parts.is_empty()).then(|| Phrase::just(Arg::list(parts, " · ")))
}

fn is_out(view: &View, player: &Player) -> bool {
    player.place.is_some() && view.decision.is_some()
}

fn terms_of_challenge(at: &Viewpoint<'_, Uno>) -> Option<Phrase> {
    let Decision::Challenge { by, on } = at.view.decision? else { return None };
    at.is_awaited().then(|| Phrase::about("uno-detail-challenge", by).with("on", on.drawn()))
}

fn note(view: &View, seat: Seat, player: &Player) -> SeatNote {
    let has_called = view.called.contains(&seat);
    let score = view.rules.goal.points().map(|_| player.score);
    let (meaning, points) = match view.rules.goal {
        Goal::Round => ("uno-points-left", player.points.filter(|_| seat != view.current)),
        _ => ("uno-points", player.place.and(score)),
    };
    SeatNote {
        holding: Some(Holding::Cards(player.cards)),
        score,
        out: is_out(view, player),
        tag: has_called.then(|| "uno-call".into()),
        loud: has_called,
        place: player.place,
        verdict: points.map(|points| Phrase::new(meaning).with("count", points)),
    }
}

fn piles(at: &Viewpoint<'_, Uno>) -> Zone {
    let deck = Piece::new(Face::Deck { count: at.view.deck });
    let top = Piece { main: true, ..Piece::new(at.view.top.drawn()) };
    let in_force =
        at.view.colour.map(|colour| Piece::new(colour.drawn()).captioned(colour.drawn()));
    Zone::row("uno-top", [deck, top].into_iter().chain(in_force))
}

/// The cards that need the call, the other cards, the other moves, and the call always in reach.
fn controls(at: &Viewpoint<'_, Uno>) -> Vec<ControlGroup> {
    let group = |per_row, belongs: fn(&Action) -> bool| {
        let actions = at.actions.iter().filter(|action| belongs(action));
        ControlGroup::new(per_row, actions.map(|&action| button(at, action)))
    };
    vec![
        group(2, |action| matches!(action, Action::Play { uno: true, .. })),
        group(4, |action| matches!(action, Action::Play { uno: false, .. })),
        group(2, |action| !matches!(action, Action::Play { .. } | Action::Uno)),
        group(1, |action| *action == Action::Uno),
    ]
}

fn button(at: &Viewpoint<'_, Uno>, action: Action) -> Button {
    match action {
        Action::Play { card, uno } => {
            let label = if uno {
                Phrase::new("uno-play_and_call").with("card", card.drawn())
            } else {
                card.drawn().into()
            };
            let button = match at.is_awaited() {
                true => at.button(action, label),
                false => {
                    at.button(action, Phrase::new("uno-jump_in").with("move", label)).icon("⚡")
                }
            };
            let owes_call = at.offers(&Action::Play { card, uno: true });
            button.typed(if owes_call { "uno-typed-play_and_call" } else { "uno-typed-play" })
        }
        Action::Colour { colour } => at.button(action, colour.drawn()).typed(colour.drawn()),
        Action::Swap { seat } => {
            let cards = at.view.players.get(seat.index()).map_or(0, |player| player.cards);
            at.button(action, Phrase::about("uno-swap", seat).with("count", cards))
                .icon("🔄")
                .typed("typed-hint-player")
        }
        Action::Draw => at.button(action, "uno-draw"),
        Action::DrawAll => at.button(action, "uno-draw_all").typed("uno-typed-draw_all"),
        Action::Pass => at.button(action, "uno-pass"),
        Action::Accept if at.view.stack > 0 => at
            .button(action, with_stack(at.view, "uno-take_stack".into()))
            .typed("uno-typed-take_stack"),
        Action::Accept => at.button(action, "uno-accept"),
        Action::Challenge => at.button(action, "uno-challenge"),
        Action::Uno => {
            let is_due = at.viewer.is_some() && at.view.exposed == at.viewer;
            let call = at.button(action, "uno-call").icon("📣").quiet_if(!is_due);
            Button { typed: call.typed.clone().filter(|_| is_due), ..call }
        }
    }
}

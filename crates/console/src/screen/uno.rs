//! UNO: the players, the top card and the hand.

use anstyle::{AnsiColor, Style};
use igroteka_games::uno::{Action, Card, Colour, Decision, View};
use igroteka_games::{GameView, Seat};
use igroteka_protocol::{Lang, State};
use igroteka_text::{is_new_hand, message, uno};

use super::Screen;
use crate::line::{Line, STRONG, WARNING};

pub(super) fn draw(screen: Screen<'_>, view: &View) -> Vec<Line> {
    let lang = screen.lang;
    let face = |card: Card| {
        let name = if lang == Lang::En { card.to_string() } else { uno::card(lang, card) };
        Line::new(card.colour().map_or(STRONG, ink), name)
    };
    let named = view.colour.filter(|_| view.top.colour().is_none());
    let named =
        named.map(|colour| Line::new(ink(colour), format!(" → {}", uno::colour(lang, colour))));
    let top = face(view.top).then(named.unwrap_or_default());
    let order = screen.say(if view.clockwise { "uno-clockwise" } else { "uno-anticlockwise" });
    let deck = message("console-deck").arg("count", view.deck).to(lang);

    let players = screen.players(|seat| match view.players.get(seat.index()) {
        Some(player) if view.called.contains(&seat) => {
            format!("{}, {}", screen.cards(player.cards), screen.say("uno-called"))
        }
        Some(player) if !player.excluded => screen.cards(player.cards),
        _ => screen.say("excluded"),
    });
    let mut lines = vec![players, screen.row("top", [top, Line::plain(deck), Line::plain(order)])];
    if let Some(hand) = &view.hand {
        let playable = playable(&screen.table.state);
        lines.push(screen.hand(hand.iter().map(|&card| (face(card), playable.contains(&card)))));
    }
    lines
}

pub(super) fn advice(screen: Screen<'_>, view: &View) -> Option<String> {
    let state = &screen.table.state;
    let listed = |action: Action| state.actions.contains(&action.into());
    let playable = playable(state);
    let id = match view.decision? {
        _ if !state.awaited && playable.is_empty() => return None,
        _ if !state.awaited => "uno-jump_in",
        Decision::Play if playable.iter().any(|&card| listed(Action::Play { card, uno: true })) => {
            "uno-play_and_call"
        }
        Decision::Play if !playable.is_empty() => "uno-play",
        Decision::Play if listed(Action::DrawAll) => "uno-draw_all",
        Decision::Play if listed(Action::Draw) => "uno-draw",
        Decision::Play => "uno-pass",
        Decision::Colour => "uno-colour",
        Decision::Swap => "uno-swap",
        Decision::Challenge { by, on } => {
            let ask = message("console-uno-challenge").arg("name", screen.narrator().seat(by));
            return Some(ask.arg("colour", uno::colour(screen.lang, on)).to(screen.lang));
        }
    };
    Some(screen.say(id))
}

/// Out of turn, the table is shown for a new hand and for a new chance to jump in.
pub(super) fn needs_a_look(now: &State, before: &State) -> bool {
    let could = playable(before);
    let is_new = |card| before.awaited || !could.contains(card);
    now.events.iter().any(is_new_hand)
        || (now.turn != before.turn && playable(now).iter().any(is_new))
}

/// Only the exposed player is told. The others have to notice.
pub(super) fn reminder(screen: Screen<'_>, view: &View, before: &State) -> Option<Line> {
    let is_exposed = |view: &View| view.exposed.is_some() && view.exposed == screen.table.you.seat;
    let was_told = matches!(&before.view, Some(GameView::Uno(view)) if is_exposed(view));
    (is_exposed(view) && !was_told).then(|| Line::new(WARNING, screen.say("uno-exposed")))
}

pub(super) fn verdict(screen: Screen<'_>, view: &View, seat: Seat) -> Option<String> {
    let points = view.players.get(seat.index())?.points.filter(|_| seat != view.current)?;
    Some(message("console-uno-points").arg("count", points).to(screen.lang))
}

fn playable(state: &State) -> Vec<Card> {
    let card = |action| match Action::try_from(action) {
        Ok(Action::Play { card, .. }) => Some(card),
        _ => None,
    };
    state.actions.iter().copied().filter_map(card).collect()
}

fn ink(colour: Colour) -> Style {
    let ansi = match colour {
        Colour::Red => AnsiColor::Red,
        Colour::Yellow => AnsiColor::Yellow,
        Colour::Green => AnsiColor::Green,
        Colour::Blue => AnsiColor::BrightBlue,
    };
    ansi.on_default()
}

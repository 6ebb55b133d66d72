//! Durak: the trump, the players, the bout and the hand.

use anstyle::AnsiColor;
use igroteka_games::Seat;
use igroteka_games::durak::{Action, Card, Ending, Pair, View};
use igroteka_text::{durak, message};

use super::Screen;
use crate::line::{FAINT, Line, PLAIN};

pub(super) fn draw(screen: Screen<'_>, view: &View) -> Vec<Line> {
    let face = |card: Card| {
        let style = if card.suit.is_red() { AnsiColor::Red.on_default() } else { PLAIN };
        Line::new(style, durak::card(screen.lang, card))
    };
    let pair = |pair: &Pair| {
        let defence = pair.defence.map_or(Line::plain("?"), face);
        face(pair.attack).then(Line::new(FAINT, " / ")).then(defence)
    };
    let deck = Line::plain(message("console-deck").arg("count", view.deck).to(screen.lang));

    let mut lines = vec![screen.players(|seat| describe(screen, view, seat))];
    lines.push(screen.row("trump", [face(view.trump), deck]));
    if !view.table.is_empty() {
        lines.push(screen.row("table", view.table.iter().map(pair)));
    }
    if let Some(hand) = view.hand.as_ref().filter(|hand| !hand.is_empty()) {
        let playable = playable(screen);
        lines.push(screen.hand(hand.iter().map(|&card| (face(card), playable.contains(&card)))));
    }
    lines
}

pub(super) fn advice(screen: Screen<'_>, view: &View) -> Option<String> {
    let can_play = !playable(screen).is_empty();
    let on = |id: &'static str, card| {
        message(id).arg("card", durak::card(screen.lang, card)).to(screen.lang)
    };
    screen.table.state.awaited.then(|| match view.table.last() {
        None => screen.say("durak-lead"),
        Some(&Pair { attack, defence: None }) if can_play => on("console-durak-beat", attack),
        Some(&Pair { attack, defence: None }) => on("console-durak-must_take", attack),
        Some(_) if can_play => screen.say("durak-add"),
        Some(_) => screen.say("durak-must_end"),
    })
}

pub(super) fn verdict(screen: Screen<'_>, view: &View, seat: Seat) -> Option<String> {
    (view.ending == Some(Ending::Fool { seat })).then(|| screen.say("durak-fool"))
}

fn describe(screen: Screen<'_>, view: &View, seat: Seat) -> String {
    let Some(player) = view.players.get(seat.index()).filter(|player| !player.excluded) else {
        return screen.say("excluded");
    };
    let cards = screen.cards(player.cards);
    match player.place {
        Some(place) => message("console-durak-out").arg("place", place).to(screen.lang),
        None if seat == view.attacker => format!("{cards}, {}", screen.say("durak-attacks")),
        None if seat == view.defender => format!("{cards}, {}", screen.say("durak-defends")),
        None => cards,
    }
}

fn playable(screen: Screen<'_>) -> Vec<Card> {
    let actions = screen.table.state.actions.iter();
    actions.filter_map(|&action| Action::try_from(action).ok()?.card()).collect()
}

//! UNO: a button for each playable card, in turn or out of it, and the call always in reach.

use igroteka_games::uno::{Action, Card, Colour, Decision, Event, Face, View};
use igroteka_games::{GameAction, Seat};
use igroteka_text::{message, uno};

use crate::api::{Html, Keyboard};
use crate::screen::Screen;

pub(super) fn mover(event: &Event) -> Option<Seat> {
    match *event {
        Event::Turn { seat, .. } | Event::Played { seat, .. } => Some(seat),
        _ => None,
    }
}

pub(super) fn shared_actions() -> Vec<GameAction> {
    vec![Action::Uno.into()]
}

pub(super) fn buttons(
    screen: &Screen<'_>,
    view: &View,
    actions: &[Action],
    keyboard: &mut Keyboard,
) {
    let mut add = |width, wanted: fn(&Action) -> bool| {
        let wanted = actions.iter().copied().filter(wanted);
        keyboard.grid(wanted.map(|action| screen.play(label(screen, view, action), action)), width);
    };
    add(2, |action| matches!(action, Action::Play { uno: true, .. }));
    add(4, |action| matches!(action, Action::Play { uno: false, .. }));
    add(2, |action| !matches!(action, Action::Play { .. } | Action::Uno));
    add(1, |action| *action == Action::Uno);
}

pub(super) fn task(screen: &Screen<'_>, view: &View) -> String {
    let actions = super::own::<Action>(&screen.state.actions);
    let can_play = actions.iter().any(|action| matches!(action, Action::Play { .. }));
    let task = |name: &str| message(format!("telegram-uno-task-{name}"));
    let task = match view.decision {
        Some(Decision::Colour) => task("colour"),
        Some(Decision::Swap) => task("swap"),
        Some(Decision::Challenge { by, on }) => task("challenge")
            .arg("name", screen.narrator().seat(by))
            .arg("colour", uno::colour(screen.lang, on)),
        Some(Decision::Play) | None => task(if can_play { "play" } else { "draw" }),
    };
    task.to(screen.lang)
}

/// Noticing is the game, so only the exposed player is reminded.
pub(super) fn reminder(screen: &Screen<'_>, view: &View) -> Option<String> {
    (view.exposed? == screen.viewer()?).then(|| screen.say("telegram-uno-exposed"))
}

pub(super) fn in_words(screen: &Screen<'_>, view: &View) -> Html {
    let named = view.colour.filter(|_| view.top.colour().is_none());
    let named = named.map(|colour| format!(" → {}", uno::colour(screen.lang, colour)));
    let top = uno::card(screen.lang, view.top) + &named.unwrap_or_default();
    Html::text(message("telegram-uno-top").arg("card", top).to(screen.lang))
}

fn label(screen: &Screen<'_>, view: &View, action: Action) -> String {
    let say = |name: &str| screen.say(&format!("telegram-uno-{name}"));
    match action {
        Action::Play { card, uno } => {
            let call = if uno { format!(" + {}", say("call")) } else { String::new() };
            let jump = if screen.state.awaited { String::new() } else { say("jump-in") + " " };
            format!("{jump}{}{call}", short(screen, card))
        }
        Action::Colour { colour } => {
            format!("{} {}", sign(colour), uno::colour(screen.lang, colour))
        }
        Action::Swap { seat } => {
            let cards = view.players.get(seat.index()).map_or(0, |player| player.cards);
            format!("🔄 {cards} · {}", screen.narrator().seat(seat))
        }
        Action::Draw => say("draw"),
        Action::DrawAll => say("draw-all"),
        Action::Pass => say("pass"),
        Action::Accept => say("accept"),
        Action::Challenge => say("challenge"),
        Action::Uno => format!("📣 {}", say("call")),
    }
}

fn short(screen: &Screen<'_>, card: Card) -> String {
    match card {
        Card::Coloured(colour, Face::Skip) => format!("{} ⊘", sign(colour)),
        Card::Coloured(colour, Face::Reverse) => format!("{} ⇄", sign(colour)),
        Card::Coloured(colour, face) => format!("{} {}", sign(colour), face.name()),
        Card::Wild => format!("🌈 {}", screen.say("telegram-uno-wild")),
        Card::WildFour => "🌈 +4".to_owned(),
    }
}

/// The symbols that the cards have.
fn sign(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "❤️",
        Colour::Yellow => "☀️",
        Colour::Green => "🍀",
        Colour::Blue => "💧",
    }
}

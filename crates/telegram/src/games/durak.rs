//! Durak: a button for each playable card, then Take or Done.

use igroteka_games::Seat;
use igroteka_games::durak::{Action, Card, Event, Pair, View};
use igroteka_text::{durak, message};

use crate::api::{Html, Keyboard};
use crate::screen::Screen;

pub(super) fn mover(event: &Event) -> Option<Seat> {
    match *event {
        Event::Attacked { seat, .. } | Event::Defended { seat, .. } | Event::Took { seat, .. } => {
            Some(seat)
        }
        _ => None,
    }
}

pub(super) fn buttons(screen: &Screen<'_>, actions: &[Action], keyboard: &mut Keyboard) {
    let button = |&action: &Action| {
        let label = match action {
            Action::Attack { card } | Action::Defend { card } => name(screen, card),
            Action::Take => screen.say("telegram-durak-take"),
            Action::End => screen.say("telegram-durak-end"),
        };
        screen.play(label, action)
    };
    keyboard.grid(actions.iter().filter(|action| action.card().is_some()).map(button), 5);
    keyboard.row(actions.iter().filter(|action| action.card().is_none()).map(button));
}

pub(super) fn task(screen: &Screen<'_>, view: &View) -> String {
    let has_card = super::own::<Action>(&screen.state.actions).iter().any(|a| a.card().is_some());
    let (task, card) = match (view.table.last(), has_card) {
        (None, _) => ("attack", None),
        (Some(Pair { attack, defence: None }), true) => ("defend", Some(*attack)),
        (Some(Pair { attack, defence: None }), false) => ("take", Some(*attack)),
        (Some(_), true) => ("add", None),
        (Some(_), false) => ("end", None),
    };
    message(format!("telegram-durak-task-{task}"))
        .arg("card", card.map(|card| name(screen, card)).unwrap_or_default())
        .arg("name", screen.narrator().seat(view.defender))
        .to(screen.lang)
}

pub(super) fn in_words(screen: &Screen<'_>, view: &View) -> Html {
    let pair = |pair: &Pair| {
        let cards = [pair.attack].into_iter().chain(pair.defence).map(|card| name(screen, card));
        cards.collect::<Vec<_>>().join("/")
    };
    let deck = message("telegram-durak-deck").arg("trump", name(screen, view.trump));
    let table = view.table.iter().map(pair).collect::<Vec<_>>().join("  ");
    Html::lines([deck.arg("count", view.deck).to(screen.lang), table].map(Html::text))
}

/// The selector asks for the suit's emoji, which is red or black where plain text is neither.
fn name(screen: &Screen<'_>, card: Card) -> String {
    durak::card(screen.lang, card) + "\u{fe0f}"
}

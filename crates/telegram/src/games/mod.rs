//! What each game needs in Telegram besides its picture: labels for its actions, and a few words.

mod dice_board;
mod durak;
mod uno;

use igroteka_games::{GameAction, GameEvent, GameView, Seat};

use crate::api::{Html, Keyboard};
use crate::screen::Screen;

/// The seats' shapes, as in the picture.
pub(crate) const SEAT_MARKS: [char; 6] = ['●', '■', '▲', '◆', '★', '✖'];

/// Who made the move that `event` reports, if it reports one.
pub(crate) fn mover(event: &GameEvent) -> Option<Seat> {
    match event {
        GameEvent::DiceBoard(event) => dice_board::mover(event),
        GameEvent::Durak(event) => durak::mover(event),
        GameEvent::Uno(event) => uno::mover(event),
    }
}

/// The actions that a group's table offers to all. The room refuses those whose turn it is not.
pub(crate) fn shared_actions(view: &GameView) -> Vec<GameAction> {
    match view {
        GameView::DiceBoard(view) => dice_board::shared_actions(view),
        GameView::Durak(_) => Vec::new(),
        GameView::Uno(_) => uno::shared_actions(),
    }
}

/// One button for each action.
pub(crate) fn buttons(
    screen: &Screen<'_>,
    view: &GameView,
    actions: &[GameAction],
    keyboard: &mut Keyboard,
) {
    match view {
        GameView::DiceBoard(view) => dice_board::buttons(screen, view, &own(actions), keyboard),
        GameView::Durak(_) => durak::buttons(screen, &own(actions), keyboard),
        GameView::Uno(view) => uno::buttons(screen, view, &own(actions), keyboard),
    }
}

/// What the awaited player has to do, in one sentence.
pub(crate) fn task(screen: &Screen<'_>, view: &GameView) -> String {
    match view {
        GameView::DiceBoard(view) => dice_board::task(screen, view),
        GameView::Durak(view) => durak::task(screen, view),
        GameView::Uno(view) => uno::task(screen, view),
    }
}

/// Something that the viewer should do whoever's turn it is.
pub(crate) fn reminder(screen: &Screen<'_>, view: &GameView) -> Option<String> {
    match view {
        GameView::DiceBoard(_) | GameView::Durak(_) => None,
        GameView::Uno(view) => uno::reminder(screen, view),
    }
}

/// The table for a group that forbids pictures.
pub(crate) fn in_words(screen: &Screen<'_>, view: &GameView) -> Html {
    match view {
        GameView::DiceBoard(view) => dice_board::in_words(view),
        GameView::Durak(view) => durak::in_words(screen, view),
        GameView::Uno(view) => uno::in_words(screen, view),
    }
}

pub(crate) fn cards_held(view: &GameView, seat: Seat) -> Option<u8> {
    match view {
        GameView::DiceBoard(_) => None,
        GameView::Durak(view) => view.players.get(seat.index()).map(|player| player.cards),
        GameView::Uno(view) => view.players.get(seat.index()).map(|player| player.cards),
    }
}

fn own<Action: TryFrom<GameAction>>(actions: &[GameAction]) -> Vec<Action> {
    actions.iter().filter_map(|&action| action.try_into().ok()).collect()
}

//! Each game in words. Its messages start with its id.

pub mod durak;
pub mod uno;

mod dice_board;

use igroteka_games::{GameEvent, GameId};
use igroteka_protocol::Lang;

use crate::{Message, Narrator, message};

pub fn game_name(lang: Lang, game: GameId) -> String {
    message(format!("{}-name", game.name())).to(lang)
}

/// The game in one line.
pub fn game_summary(lang: Lang, game: GameId) -> String {
    message(format!("{}-summary", game.name())).to(lang)
}

/// The rules on one screen, one to a line.
pub fn game_rules(lang: Lang, game: GameId) -> String {
    message(format!("{}-rules", game.name())).to(lang)
}

pub fn option_name(lang: Lang, game: GameId, key: &str) -> String {
    message(format!("{}-option-{key}", game.name())).to(lang)
}

pub fn option_choice(lang: Lang, game: GameId, key: &str, choice: &str) -> String {
    message(format!("{}-option-{key}-{choice}", game.name())).to(lang)
}

/// `None` for an event that needs no words.
pub(crate) fn tell<'a>(narrator: &Narrator<'_>, event: &'a GameEvent) -> Option<Message<'a>> {
    match event {
        GameEvent::DiceBoard(event) => Some(dice_board::tell(narrator, event)),
        GameEvent::Durak(event) => durak::tell(narrator, event),
        GameEvent::Uno(event) => uno::tell(narrator, event),
    }
}

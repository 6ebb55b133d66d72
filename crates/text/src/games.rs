//! What each game says of itself. Its messages start with its id.

use igroteka_games::GameId;
use igroteka_protocol::Lang;

use crate::message;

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

/// How its moves are typed, in a few lines of up to 78 columns.
pub fn game_typing(lang: Lang, game: GameId) -> String {
    message(format!("{}-typing", game.name())).to(lang)
}

//! What each game says of itself. Its messages start with its id.

use std::ops::RangeInclusive;

use igroteka_games::{Fit, GameId, Options};
use igroteka_protocol::Lang;

use crate::message;

pub fn game_name(lang: Lang, game: GameId) -> String {
    message(format!("{}-name", game.name())).to(lang)
}

/// The game in one line.
pub fn game_summary(lang: Lang, game: GameId) -> String {
    message(format!("{}-summary", game.name())).to(lang)
}

/// "Cards · 2–6 players · 5–15 min", and what stands in the way of a company of `people`.
pub fn game_facts(lang: Lang, game: GameId, people: Option<usize>) -> String {
    let info = game.info();
    let range = |id, range: &RangeInclusive<u8>| {
        message(id).arg("min", *range.start()).arg("max", *range.end())
    };
    let misfit = people.and_then(|people| match info.fit(people) {
        Fit::Everyone => None,
        Fit::WithBots { missing } => Some(message("fit-with_bots").arg("count", missing)),
        Fit::InTurns { waiting } => Some(message("fit-in_turns").arg("count", waiting)),
        Fit::TooFew { missing } => Some(message("fit-too_few").arg("count", missing)),
    });
    let genre = message(format!("genre-{}", <&str>::from(info.genre)));
    let facts = [genre, range("game-players", &info.players), range("game-minutes", &info.minutes)];
    facts.into_iter().chain(misfit).map(|fact| fact.to(lang)).collect::<Vec<_>>().join(" · ")
}

/// The rules that are in force with `options`, which may leave the defaults out. They fit one screen.
pub fn game_rules(lang: Lang, game: GameId, options: &Options) -> Vec<String> {
    let options = options.completed(game.info().options);
    let rules = message(format!("{}-rules", game.name()));
    let rules = options.iter().fold(rules, |rules, (key, choice)| rules.arg(key, choice)).to(lang);
    rules.lines().map(str::trim).filter(|rule| !rule.is_empty()).map(str::to_owned).collect()
}

/// The button that shows a player their secret: "My role".
pub fn secret_name(lang: Lang, game: GameId) -> String {
    message(format!("{}-secret", game.name())).to(lang)
}

pub fn preset_name(lang: Lang, game: GameId, id: &str) -> String {
    message(format!("{}-preset-{id}", game.name())).to(lang)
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

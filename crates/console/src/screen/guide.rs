//! What can be read in a room or outside one: help, the games and their rules.

use igroteka_games::{GameId, Options};
use igroteka_protocol::Lang;
use igroteka_text::typed::Verb;
use igroteka_text::{game_facts, game_name, game_rules, game_summary, game_typing, message};

use crate::line::{FAINT, Line, PROMPT, STRONG};

/// A longer usage gets a line of its own, so that the help fits 80 columns.
const USAGE_WIDTH: usize = 32;

/// What to type while in no room.
pub(crate) fn way_in(lang: Lang) -> Line {
    Line::new(PROMPT, message("console-way_in").to(lang))
}

/// The commands, then the moves of the room's game, or outside a room of every game.
pub(crate) fn help(lang: Lang, game: Option<GameId>) -> Vec<Line> {
    let command = |verb: Verb| {
        let (usage, purpose) = (verb.usage(lang), verb.purpose(lang));
        let row = |usage: &str| {
            Line::new(STRONG, format!("{usage:USAGE_WIDTH$}  ")).labels(Line::plain(&purpose))
        };
        match usage.chars().count() {
            ..=USAGE_WIDTH => vec![row(&usage)],
            _ => vec![Line::new(STRONG, usage), row("")],
        }
    };
    let mut lines: Vec<Line> = Verb::all().flat_map(command).collect();
    for &shown in GameId::ALL.iter().filter(|&&any| game.is_none_or(|game| game == any)) {
        lines.extend([Line::default(), Line::new(STRONG, game_name(lang, shown))]);
        let moves = game_typing(lang, shown);
        lines.extend(moves.lines().map(|line| Line::row("  ", [Line::plain(line)])));
    }
    lines
}

/// In a room, those that suit its `people` come first.
pub(crate) fn games(lang: Lang, people: Option<usize>) -> Vec<Line> {
    let describe = |game: GameId| {
        let about = format!("{}. {}", game_name(lang, game), game_summary(lang, game));
        let facts = Line::new(FAINT, game_facts(lang, game, people));
        [(game.name(), Line::plain(about)), ("", facts)]
            .map(|(id, line)| Line::new(STRONG, format!("{id:12}")).labels(line))
    };
    people
        .map_or_else(|| GameId::ALL.to_vec(), GameId::by_fit)
        .into_iter()
        .flat_map(describe)
        .collect()
}

pub(crate) fn rules(lang: Lang, game: GameId, options: &Options) -> Vec<Line> {
    let items = game_rules(lang, game, options)
        .into_iter()
        .map(|rule| Line::row("- ", [Line::plain(rule)]));
    [Line::new(STRONG, game_name(lang, game))].into_iter().chain(items).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_fits_eighty_columns() {
        for line in Lang::ALL.into_iter().flat_map(|lang| help(lang, None)) {
            let line = line.render(false);
            assert!(line.chars().count() <= 80, "{line}");
        }
    }
}

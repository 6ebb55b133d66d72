//! `igroteka arena`: bots against bots, and how sure the result is.

use std::io::{self, Write};

use clap::builder::BoolishValueParser;
use igroteka_games::arena::Arena;
use igroteka_games::{BotKind, GameId, Options};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::settings::whole_number;

/// The normal quantile for 95% confidence.
const Z: f64 = 1.96;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game to play
    #[arg(value_parser = read_game)]
    game: GameId,
    /// One bot for each seat: random, greedy (also called lowest) or expert
    #[arg(long, env = "IGROTEKA_BOTS", default_value = "greedy,random", value_delimiter = ',', value_parser = read_bot)]
    bots: Vec<(String, BotKind)>,
    /// How many matches to play. The bots move one seat on after each
    #[arg(long, env = "IGROTEKA_GAMES", default_value_t = 1000, value_parser = whole_number(1..=u64::MAX))]
    games: u64,
    /// The same seed gives the same result [default: a random one]
    #[arg(long, env = "IGROTEKA_SEED", value_parser = whole_number(0..=u64::MAX))]
    seed: Option<u64>,
    /// The game's options, such as capture=remove, or the id of a preset
    #[arg(long, env = "IGROTEKA_OPTIONS", value_delimiter = ',', value_name = "KEY=CHOICE")]
    options: Vec<String>,
    /// Print JSON instead of a table
    #[arg(long, env = "IGROTEKA_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("--bots needs {0} to {1} bots, such as greedy,random.")]
    BotCount(u8, u8),
    #[error("this game has no {0} bot.")]
    BotNotInGame(&'static str),
    #[error("this game has no option {0}. It has: {1}.")]
    UnknownOption(String, String),
    #[error(transparent)]
    Output(#[from] io::Error),
}

#[derive(Serialize)]
struct Report {
    game: GameId,
    games: u64,
    seed: u64,
    bots: Vec<Standing>,
}

#[derive(Serialize)]
struct Standing {
    name: String,
    wins: u64,
    rate: f64,
    /// The bounds of the rate, with 95% confidence.
    interval: [f64; 2],
}

pub(crate) fn run(args: Args) -> Result<(), Error> {
    let Args { game, games, .. } = args;
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let (names, kinds): (Vec<String>, Vec<BotKind>) = args.bots.into_iter().unzip();
    let info = game.info();
    if let Some(kind) = kinds.iter().find(|kind| !info.bots.contains(kind)) {
        return Err(Error::BotNotInGame(kind.name()));
    }
    let options = read_options(game, &args.options)?;
    let most = info.players.clone().rfind(|&seats| game.refuse_table(seats, &options).is_none());
    let mut arena = Arena::new(game, options, kinds, seed)
        .ok_or(Error::BotCount(info.min_players(), most.unwrap_or_default()))?;

    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    let progress =
        ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let mut wins = vec![0; names.len()];
    for _ in progress.wrap_iter(0..games) {
        arena.play().into_iter().for_each(|winner| wins[winner] += 1);
    }
    progress.finish_and_clear();

    let standing = |(name, wins)| Standing {
        name,
        wins,
        rate: wins as f64 / games as f64,
        interval: wilson(wins, games),
    };
    let report =
        Report { game, games, seed, bots: names.into_iter().zip(wins).map(standing).collect() };
    let text = if args.json {
        serde_json::to_string(&report).map_err(io::Error::from)?
    } else {
        table(&report)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn table(report: &Report) -> String {
    let Report { game, games, seed, bots } = report;
    let heading = format!(
        "{}, matches: {games}, seed: {seed}\n\nbot          wins     rate   95% interval",
        game.name()
    );
    bots.iter().fold(heading, |table, Standing { name, wins, rate, interval }| {
        let [rate, low, high] = [*rate, interval[0], interval[1]].map(|share| 100.0 * share);
        format!("{table}\n{name:<8} {wins:>8} {rate:>7.1}%   {low:.1} to {high:.1}%")
    })
}

/// Wilson's score interval, which stays honest for few matches and for rates near 0 or 1.
fn wilson(wins: u64, games: u64) -> [f64; 2] {
    let (wins, games) = (wins as f64, games as f64);
    let centre = wins + Z * Z / 2.0;
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [centre - reach, centre + reach].map(|bound| (bound / (games + Z * Z)).clamp(0.0, 1.0))
}

fn read_game(name: &str) -> Result<GameId, String> {
    let known: Vec<&str> = GameId::ALL.iter().map(|game| game.name()).collect();
    name.parse().map_err(|_| format!("the games are {}", known.join(", ")))
}

fn read_bot(name: &str) -> Result<(String, BotKind), String> {
    let (name, known) =
        (name.trim(), BotKind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>());
    name.parse()
        .map(|kind| (name.to_owned(), kind))
        .map_err(|_| format!("the bots are {}", known.join(", ")))
}

fn read_options(game: GameId, typed: &[String]) -> Result<Options, Error> {
    let specs = game.info().options;
    typed.iter().try_fold(Options::defaults(specs), |options, option| {
        let preset = game.info().presets.iter().find(|preset| preset.id == option.trim());
        option
            .split_once('=')
            .and_then(|(key, choice)| options.with(specs, key.trim(), choice.trim()))
            .or(preset.map(|preset| preset.options(specs)))
            .ok_or_else(|| {
                let known: Vec<String> = specs
                    .iter()
                    .map(|spec| format!("{}={}", spec.key, spec.choices.join("|")))
                    .collect();
                Error::UnknownOption(
                    option.clone(),
                    if known.is_empty() { "none".to_owned() } else { known.join(", ") },
                )
            })
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_matches_known_values() {
        let per_mille =
            |wins, games| super::wilson(wins, games).map(|bound| (bound * 1000.0).round());
        assert_eq!(per_mille(50, 100), [404.0, 596.0]);
        assert_eq!(per_mille(0, 10), [0.0, 278.0]);
    }
}

//! The `options` command: a game's options and presets, and the room's settings.

use igroteka_protocol::{AfterMatch, ClockKind, Lang, Refusal, Settings};

use super::commands::{SWITCH, Verb};
use super::{Context, Misread, tournaments, words};
use crate::preset_name;

const KEYS: [&str; 10] = [
    "players",
    "after_match",
    "stay",
    "close",
    "clock",
    "seconds",
    "watching",
    "locked",
    "rotate",
    "preset",
];

pub(super) fn read(rest: &str, context: Context<'_>) -> Result<Settings, Misread> {
    let text = words::fold(rest).replace(['=', ':'], " ");
    let (key, choice) = text.trim().split_once(' ').unwrap_or(("", &text));
    if let Some(preset) =
        preset(&text, context).or_else(|| preset(choice, context).filter(|_| is_preset(key)))
    {
        return Ok(preset);
    }
    let (key, choice) = (key.replace('-', "_"), choice.trim());
    let is_clock = matches!(&*key, "clock" | "часы");
    let mut settings = Settings::default();
    if matches!(&*key, "seconds" | "секунды") || is_clock && seconds(choice).is_some() {
        settings.seconds = Some(seconds(choice).ok_or(Misread::Refused(Refusal::BadSeconds))?);
        return Ok(settings);
    }
    if key.is_empty() || choice.contains(' ') {
        return Err(Misread::Usage(Verb::Options));
    }
    let choice = choice.replace('-', "_");
    let choice = SWITCH.find(&choice).unwrap_or(&choice);
    let unknown = || Misread::Refused(Refusal::UnknownOption);
    let switch = || SWITCH.find(choice).map(|it| Some(it == "on")).ok_or_else(unknown);
    match &*key {
        _ if is_clock => settings.clock = Some(choice.parse().map_err(|_| unknown())?),
        "players" | "игроки" => {
            settings.capacity = Some(words::number(choice).ok_or_else(unknown)?)
        }
        "after_match" => {
            settings.after_match = Some(choice.parse::<AfterMatch>().map_err(|_| unknown())?)
        }
        "watching" | "зрители" => settings.watching = switch()?,
        "locked" | "lock" => settings.locked = switch()?,
        "rotate" | "навылет" => settings.rotate = switch()?,
        key if let Some(plan) = tournaments::setting(key, choice) => {
            settings.tournament = Some(plan?)
        }
        key => settings.options = Some([(key.to_owned(), choice.to_owned())].into()),
    }
    Ok(settings)
}

/// For completion.
pub(super) fn words(context: Context<'_>) -> Vec<String> {
    let info = context.room.map(|room| room.game.info());
    let specs = info.into_iter().flat_map(|info| info.options);
    let presets = info.into_iter().flat_map(|info| info.presets).map(|preset| preset.id);
    let own = specs.flat_map(|spec| [&[spec.key], spec.choices].concat()).chain(presets);
    own.chain(KEYS).chain(ClockKind::ALL.map(Into::into)).map(Into::into).collect()
}

fn is_preset(key: &str) -> bool {
    matches!(key, "preset" | "вариант")
}

/// By its id, or its name in either language.
fn preset(typed: &str, context: Context<'_>) -> Option<Settings> {
    let (game, typed) = (context.room?.game, typed.trim());
    let preset = game.info().presets.iter().find(|preset| {
        let is_named = |lang| words::fold(&preset_name(lang, game, preset.id)) == typed;
        preset.id == typed.replace('-', "_") || Lang::ALL.into_iter().any(is_named)
    })?;
    Some(Settings::of_options(preset.options(game.info().options)))
}

/// `45`, `45s` or `45 сек`.
fn seconds(typed: &str) -> Option<i64> {
    let number = typed.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == '.');
    let unit = typed[number.len()..].trim_end_matches('.');
    let is_seconds = "seconds".starts_with(unit) || "секунды".starts_with(unit) || unit == "c";
    words::number(number.trim()).filter(|_| is_seconds)
}

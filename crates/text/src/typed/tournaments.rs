//! The words for organising a tournament, and for watching its tables.

use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Format, Refusal, RoomCode, TournamentSettings};

use super::commands::{game, look_up};
use super::{Context, Misread, Reading, Typed, Verb, Words, words};

pub(super) const FORMATS: Words<Format> = Words(&[
    (Format::Knockout, "knockout кубок навылет"),
    (Format::Points, "points swiss очки швейцарка"),
]);

/// The game and the format in any order. The first number is the table size, the second the rounds.
pub(super) fn organise(rest: &str) -> Result<Typed, Misread> {
    let (mut plan, mut numbers, mut named) = (TournamentSettings::default(), vec![], vec![]);
    for word in rest.split_whitespace() {
        match (words::number(word), look_up(&FORMATS, word)) {
            (Some(number), _) => numbers.push(number),
            (None, Some(format)) => plan.format = Some(format),
            (None, None) => named.push(word),
        }
    }
    (plan.table_size, plan.rounds) = (numbers.first().copied(), numbers.get(1).copied());
    // Only a tournament for points has a number of rounds.
    plan.format = plan.format.or(plan.rounds.map(|_| Format::Points));
    if numbers.len() > 2 || (plan.rounds.is_some() && plan.format == Some(Format::Knockout)) {
        return Err(Misread::Usage(Verb::Tournament));
    }
    let game = (!named.is_empty()).then(|| game(&named.join(" "))).transpose()?;
    Ok(Typed::Organise { game, plan })
}

/// `None` if `key` is not one of a tournament's settings.
pub(super) fn setting(key: &str, choice: &str) -> Option<Result<TournamentSettings, Misread>> {
    let mut plan = TournamentSettings::default();
    match key {
        "format" | "формат" => plan.format = look_up(&FORMATS, choice),
        "table" | "стол" => plan.table_size = words::number(choice),
        "rounds" | "туры" => plan.rounds = words::number(choice),
        _ => return None,
    }
    let understood = plan != TournamentSettings::default();
    Some(if understood { Ok(plan) } else { Err(Misread::Refused(Refusal::UnknownOption)) })
}

/// In a hall, `watch 2` means the second table, and `watch` the first that is in play.
pub(super) fn table_to_watch(rest: &str, context: Context<'_>) -> Reading<Typed> {
    // A code may be all digits too.
    let number = words::number(rest).filter(|_| RoomCode::parse(rest).is_none());
    let room = context.room.filter(|_| rest.is_empty() || number.is_some())?;
    let Some(tournament) = &room.tournament else {
        return room.fixture.and(number).map(|_| Err(Misread::NotInTheHall));
    };
    let is_meant = |table: u8| number.is_none_or(|number| number == i64::from(table));
    Some(match tournament.running_tables().find(|&(table, _)| is_meant(table)) {
        Some((_, table)) => {
            Ok(Typed::Join { room: table.code.to_string(), wish: JoinFor::Watching })
        }
        None => Err(Misread::NoSuchTable {
            running: tournament.running_tables().map(|(table, _)| table).collect(),
        }),
    })
}

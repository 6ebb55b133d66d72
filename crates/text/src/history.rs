//! Past matches in words, for the console and the bot.

use igroteka_protocol::Lang;
use igroteka_protocol::account::{GameTotal, PastMatch};

use crate::{game_name, message, person};

/// One line. The time is relative to `now`, because neither channel knows the reader's time zone.
pub fn past_match(lang: Lang, past: &PastMatch, now: i64) -> String {
    let others = past.seats.iter().enumerate().filter(|&(seat, _)| seat != past.seat.index());
    let others: Vec<String> = others.map(|(_, seat)| person(lang, &seat.person)).collect();
    let outcome = match past.place {
        Some(1) if past.draw => message("history-draw"),
        Some(1) => message("history-won"),
        Some(_) if past.game.info().has_teams => message("history-lost"),
        Some(place) => {
            message("history-placed").arg("place", place).arg("players", past.seats.len())
        }
        None => message("history-excluded"),
    };
    let when = match (now - past.finished_at) / 60_000 {
        ..1 => message("history-just-now"),
        minutes @ 1..60 => message("history-minutes-ago").arg("count", minutes),
        minutes @ 60..1440 => message("history-hours-ago").arg("count", minutes / 60),
        minutes => message("history-days-ago").arg("count", minutes / 1440),
    };
    let line =
        message("history-line").arg("game", game_name(lang, past.game)).arg("when", when.to(lang));
    let line = line.arg("outcome", outcome.to(lang)).arg("others", others.join(", "));
    line.arg("winners", winners(lang, past)).to(lang)
}

/// With a space in front. Empty if the reader won, or nobody did.
fn winners(lang: Lang, past: &PastMatch) -> String {
    let first =
        past.result.iter().filter(|it| it.place == 1 && past.place != Some(1) && !past.draw);
    let seats = first.filter_map(|it| past.seats.get(it.seat.index()));
    let names: Vec<String> = seats.map(|seat| person(lang, &seat.person)).collect();
    let winners =
        message("history-winners").arg("count", names.len()).arg("names", names.join(", "));
    if names.is_empty() { String::new() } else { format!(" {}", winners.to(lang)) }
}

pub fn total(lang: Lang, total: &GameTotal) -> String {
    message("history-total")
        .arg("game", game_name(lang, total.game))
        .arg("played", total.played)
        .arg("won", total.won)
        .to(lang)
}

//! Commands from someone who posts as the group or as a channel. They cannot have a seat, but a
//! press names the person, so most commands are answered with a button.

use std::sync::Arc;

use igroteka_protocol::{Lang, RoomCode};

use super::No;
use super::commands::{Outcome, ask_lang, game_if_named, say};
use super::guide::help;
use super::leaderboards::Leaderboards;
use super::seating::Seating;
use super::table_choice::{TableChoice, ask_which};
use super::tables::Spot;
use super::words::{Verb, Words};
use crate::api::Text;
use crate::bot::Bot;
use crate::screen::new_room_button;
use crate::table::{Nudge, TableTasks};

/// `answered` is the room whose board `text` replies to.
pub(super) async fn obey(
    bot: &Arc<Bot>,
    text: &Text,
    answered: Option<RoomCode>,
    words: Words<'_>,
) -> (Lang, Outcome) {
    // Such a sender has no language, so they leave a new group's to the first person.
    let known = bot.store.known_group_lang(text.place.chat).await.ok().flatten();
    let lang = known.and_then(|tag| Lang::from_tag(&tag)).unwrap_or_default();
    let outcome = match words {
        Words::Command(verb, argument) => {
            command(
                bot,
                Spot { place: text.place, thread: text.thread, lang },
                answered,
                verb,
                argument,
            )
            .await
        }
        Words::GameCommand(..) => Err(No::Because("telegram-anonymous")),
        Words::UnknownCommand { .. } => Ok(Some(help(lang, false))),
        _ => Ok(None),
    };
    (lang, outcome)
}

async fn command(
    bot: &Arc<Bot>,
    spot: Spot,
    answered: Option<RoomCode>,
    verb: Verb,
    argument: &str,
) -> Outcome {
    let (Spot { place, lang, .. }, table_tasks) = (spot, TableTasks::of(bot));
    let mut tables = table_tasks.tables_at(place).await?;
    tables.retain(|table| answered.is_none_or(|code| table.room == code.as_str()));
    Ok(match (verb, &tables[..]) {
        (Verb::Start | Verb::Join, _) if let Some(code) = RoomCode::parse(argument) => {
            bot.finder.require_room(place.chat, code).await?;
            Seating::of(bot).show_to_group(spot, None, code).await.map(|()| None)?
        }
        (Verb::Board | Verb::Join, [table]) => {
            table_tasks.nudge(table.key, Nudge::REPOST);
            None
        }
        (Verb::Help | Verb::Start, _) => Some(help(lang, false)),
        (Verb::Lang, _) => Some(ask_lang(lang)),
        (Verb::Top, _) => Leaderboards::of(bot).top(place, lang, game_if_named(argument)?).await?,
        (Verb::New, _) => Some(
            say(lang, "telegram-anonymous").with([new_room_button(lang, game_if_named(argument)?)]),
        ),
        (_, []) if verb.needs_table() => return Err(No::NO_TABLE),
        _ if verb.needs_table() => {
            let rooms = TableChoice::of(bot).rooms_shown(&tables, None).await;
            Some(ask_which(lang, "telegram-anonymous", &rooms, verb, None))
        }
        _ => Some(say(lang, "telegram-anonymous")),
    })
}

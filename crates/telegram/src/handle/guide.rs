//! What the bot explains: its commands, and the games' rules.

use std::sync::Arc;

use igroteka_games::{GameId, Options};
use igroteka_live::Rooms;
use igroteka_protocol::{Lang, Refusal};
use igroteka_store::Place;
use igroteka_text as text;

use super::Caller;
use super::commands::Outcome;
use super::table_choice::TableChoice;
use super::words::Verb;
use crate::api::{Html, Note, Sender};
use crate::bot::Bot;
use crate::screen::{new_room_button, other_lang_buttons};

const PRIVATE_HELP: [Verb; 7] =
    [Verb::New, Verb::Join, Verb::Board, Verb::Rules, Verb::History, Verb::Name, Verb::Lang];
const GROUP_HELP: [Verb; 7] =
    [Verb::New, Verb::Board, Verb::Call, Verb::Top, Verb::Tournament, Verb::Rules, Verb::Clear];

pub(super) fn rules(lang: Lang, game: GameId, options: &Options) -> Note {
    let rules = text::game_rules(lang, game, options).into_iter();
    let rules = rules.map(|rule| Html::text(format!("• {rule}")));
    Html::lines([Html::text(text::game_name(lang, game)).bold()].into_iter().chain(rules)).into()
}

/// The rules of them all would not fit one message.
fn games_in_short(lang: Lang) -> Note {
    let entry = |&game: &GameId| {
        let name = Html::text(text::game_name(lang, game) + ". ").bold();
        name + Html::text(text::game_summary(lang, game))
    };
    let how = Html::text(text::message("telegram-which-rules").to(lang));
    Html::paragraphs(GameId::ALL.iter().map(entry).chain([how])).into()
}

/// "Dice Board, Durak and UNO"
pub(crate) fn game_names(lang: Lang) -> String {
    text::and_list(
        lang,
        &Vec::from_iter(GameId::ALL.iter().map(|&game| text::game_name(lang, game))),
    )
}

/// It fits a phone's screen, and leaves the other commands to the menu.
pub(super) fn help(lang: Lang, private: bool) -> Note {
    let (verbs, welcome) = match private {
        true => (PRIVATE_HELP, "telegram-welcome"),
        false => (GROUP_HELP, "telegram-welcome-group"),
    };
    let commands = verbs.map(<&str>::from).map(|name| {
        Html::tappable(format!(
            "/{name} — {}",
            text::message(format!("telegram-command-{name}")).to(lang)
        ))
    });
    let welcome = Html::text(text::message(welcome).arg("games", game_names(lang)).to(lang));
    let more = Html::text(text::message("telegram-more-commands").to(lang));
    Note::from(Html::paragraphs([welcome, Html::lines(commands), more]))
        .with([new_room_button(lang, None)])
}

/// For a group that `by` has just added the bot to.
pub(super) async fn greet(bot: &Bot, chat: i64, by: &Sender) -> Result<(), Refusal> {
    let place = Place { chat, topic: None };
    let lang = Caller::of(bot, by, place, String::new()).await?.chat_lang;
    let greeting =
        Html::tappable(text::message("telegram-greeting").arg("games", game_names(lang)).to(lang));
    bot.outgoing.reply(
        place,
        Note::from(greeting)
            .with([new_room_button(lang, None)].into_iter().chain(other_lang_buttons(lang))),
    );
    Ok(())
}

pub(super) struct Guide<'a> {
    rooms: &'a Rooms,
    table_choice: TableChoice<'a>,
}

impl<'a> Guide<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms, table_choice: TableChoice::of(bot) }
    }

    pub(super) async fn rules(&self, caller: &Caller, named: Option<GameId>) -> Outcome {
        let here = match self.table_choice.room(caller).await {
            Ok(Some(code)) => Some(self.rooms.preview(code, None).await?),
            Err(no) if named.is_none() => return Err(no),
            _ => None,
        };
        Ok(Some(match (here.filter(|room| named.is_none_or(|game| game == room.game)), named) {
            (Some(room), _) => rules(caller.lang, room.game, &room.options),
            (None, Some(game)) => rules(caller.lang, game, &Options::default()),
            (None, None) => games_in_short(caller.lang),
        }))
    }
}

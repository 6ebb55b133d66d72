//! What the bot explains: its commands, and the games' rules.

use super::seating::Seating;
use crate::bot::Bot;
use igroteka_games::{GameId, Options};
use igroteka_live::Rooms;
use igroteka_protocol::Lang;
use igroteka_text as text;
use std::sync::Arc;

use super::Caller;
use super::commands::Outcome;
use super::words::menu;
use crate::api::{Audience, Html, Note};
use crate::screen::new_room_button;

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

pub(super) fn help(lang: Lang, private: bool) -> Note {
    let (audience, welcome) = match private {
        true => (Audience::Private, "telegram-welcome"),
        false => (Audience::Groups, "telegram-welcome-group"),
    };
    let commands = menu(audience, lang).filter(|&(name, _)| name != "start");
    let commands =
        Html::lines(commands.map(|(name, about)| Html::tappable(format!("/{name} — {about}"))));
    let games: Vec<String> = GameId::ALL.iter().map(|&game| text::game_name(lang, game)).collect();
    let welcome = text::message(welcome).arg("games", text::and_list(lang, &games)).to(lang);
    Note::from(Html::paragraphs([Html::text(welcome), commands])).with([new_room_button(lang)])
}

pub(super) struct Guide<'a> {
    rooms: &'a Rooms,
    seating: Seating<'a>,
}

impl<'a> Guide<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms, seating: Seating::of(bot) }
    }

    pub(super) async fn rules(&self, caller: &Caller, named: Option<GameId>) -> Outcome {
        let here = match self.seating.room_at(caller).await? {
            Some(code) => Some(self.rooms.preview(code, None).await?),
            None => None,
        };
        Ok(Some(match (here.filter(|room| named.is_none_or(|game| game == room.game)), named) {
            (Some(room), _) => rules(caller.lang, room.game, &room.options),
            (None, Some(game)) => rules(caller.lang, game, &Options::default()),
            (None, None) => games_in_short(caller.lang),
        }))
    }
}

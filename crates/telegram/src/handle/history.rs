//! `/history`: the caller's totals and latest matches, in the private chat only.

use igroteka_games::GameId;
use igroteka_live::Rooms;
use igroteka_text::{self as text};
use std::sync::Arc;

use super::commands::say;
use super::{Caller, No};
use crate::api::{Html, Note};
use crate::bot::Bot;
use crate::payload::Offer;
use crate::screen::offer_button;

const PAGE: u16 = 8;
/// A longer line is cut, so that a page of them fits one message.
const LINE_LENGTH: usize = 420;

pub(super) struct HistoryPages<'a> {
    rooms: &'a Rooms,
}

impl<'a> HistoryPages<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { rooms: &bot.rooms }
    }

    pub(super) async fn history(
        &self,
        caller: &Caller,
        game: Option<GameId>,
        before: Option<i64>,
    ) -> Result<Note, No> {
        if !caller.place.is_private() {
            return Err(No::PRIVATE_ONLY);
        }
        let (lang, now) = (caller.lang, self.rooms.clock().now().0);
        let history = self.rooms.club().history(caller.user.id, lang);
        let (page, totals) = (history.page(game, before, PAGE).await?, history.totals().await?);
        if page.matches.is_empty() {
            return Ok(say(lang, "history-empty"));
        }

        let shown = totals
            .games
            .iter()
            .filter(|total| total.played > 0 && game.is_none_or(|game| game == total.game));
        let totals = Html::lines(shown.map(|total| Html::text(text::total(lang, total)).bold()));
        let matches = page.matches.iter().map(|past| {
            Html::clipped(&format!("• {}", text::past_match(lang, past, now)), LINE_LENGTH)
        });
        let note = Note::from(Html::paragraphs([
            totals,
            Html::lines(matches),
            say(lang, "telegram-history-more").text,
        ]));
        let older =
            |before| offer_button(lang, "telegram-button-older", Offer::History { game, before });
        Ok(page.next.into_iter().fold(note, |note, before| note.with([older(before)])))
    }
}

//! Ratings, and a group's standings.

use igroteka_accounts::{Accounts, store_refusal};
use igroteka_club::Reader;
use igroteka_games::GameId;
use igroteka_live::Rooms;
use igroteka_protocol::{Lang, Refusal};
use igroteka_store::{Place, Store};
use igroteka_text::{self as text, message};

use super::commands::{Outcome, say};
use super::{Caller, No};
use crate::api::{Html, Note};
use crate::bot::Bot;
use crate::payload::Offer;
use crate::screen::{self, offer_button};

const LEADERS: u32 = 10;
/// The boards of all games together must fit into one message.
const LEADERS_IN_ALL: u32 = 40;
/// The bot knows no time zone, so an evening is whatever ended this recently.
const EVENING_MS: i64 = 12 * 60 * 60 * 1000;

pub(super) struct Leaderboards<'a> {
    rooms: &'a Rooms,
    accounts: &'a Accounts,
    store: &'a Store,
}

impl<'a> Leaderboards<'a> {
    pub(super) fn of(bot: &'a Bot) -> Self {
        Self { rooms: &bot.rooms, accounts: &bot.accounts, store: &bot.store }
    }

    /// Of the named game, or else of them all. A group sees its own players.
    pub(super) async fn ratings(&self, caller: &Caller, named: Option<GameId>) -> Outcome {
        let (lang, user, is_private) =
            (caller.chat_lang, caller.user.id, caller.place.is_private());
        let reader = if is_private { Reader::User(user) } else { Reader::Group(caller.place.chat) };
        let games = if named.is_some() { 1 } else { GameId::ALL.len() as u32 };
        let leaders = LEADERS.min(LEADERS_IN_ALL / games);
        let (mut boards, mut listed) = (Vec::new(), false);
        // One note explains the question marks of all the boards.
        let (provisional, mut has_provisional) = (message("ratings-provisional").to(lang), false);
        for &game in GameId::ALL.iter().filter(|&&game| named.is_none_or(|named| named == game)) {
            let board = self.rooms.club().leaderboard(game, reader).await?;
            listed = board.listed == Some(true);
            if !board.leaders.is_empty() {
                let mut lines = text::leaderboard(lang, &board, leaders);
                has_provisional |= lines.pop_if(|line| *line == provisional).is_some();
                let mut lines = lines.into_iter();
                let title = Html::text(lines.next().unwrap_or_default()).bold();
                boards.push(Html::lines([title].into_iter().chain(lines.map(Html::text))));
            }
        }
        boards.extend(has_provisional.then(|| Html::text(provisional)));
        if boards.is_empty() {
            boards.push(
                say(lang, if is_private { "ratings-empty" } else { "telegram-ratings-empty" }).text,
            );
        }
        if !is_private {
            return Ok(Some(Html::paragraphs(boards).into()));
        }
        boards.push(Html::text(text::listing(lang, listed)).italic());
        let listed = !listed;
        let label = if listed { "ratings-list-me" } else { "ratings-unlist-me" };
        let button = offer_button(lang, label, Offer::Listed { listed });
        Ok(Some(Note::from(Html::paragraphs(boards)).with([button])))
    }

    /// `/top`: who has won how often in a group.
    pub(super) async fn top(&self, place: Place, lang: Lang, named: Option<GameId>) -> Outcome {
        if place.is_private() {
            return Err(No::GROUP_ONLY);
        }
        let standings = async |since| {
            self.store.group_standings(place.chat, since).await.map_err(store_refusal)
        };
        let ever = standings(0).await?;
        if ever.is_empty() {
            return Ok(Some(say(lang, "telegram-top-empty")));
        }
        let evening = standings(self.rooms.clock().now().0 - EVENING_MS).await?;
        let top = screen::top(lang, named, &evening, &ever);
        Ok(Some(top.map_or_else(|| say(lang, "telegram-top-not-played"), Note::from)))
    }

    /// Returns what to tell the caller.
    pub(super) async fn list_ratings(
        &self,
        caller: &Caller,
        listed: bool,
    ) -> Result<String, Refusal> {
        self.accounts.set_listed(caller.user.id, listed).await.map_err(store_refusal)?;
        Ok(text::listing(caller.lang, listed))
    }
}

//! How a group last played each game, which its next room starts from.

use igroteka_accounts::store_refusal;
use igroteka_games::{GameId, Options};
use igroteka_live::Rooms;
use igroteka_protocol::http::NewRoom;
use igroteka_protocol::{ClockKind, Phase, Refusal, RoomInfo, TABLE_SIZES};
use igroteka_room::default_seconds;
use igroteka_store::{GroupGameRow, Store};
use serde::{Deserialize, Serialize};

use crate::bot::Bot;

/// Stored as JSON.
#[derive(Serialize, Deserialize)]
struct Habit {
    options: Options,
    clock: ClockKind,
    seconds: u16,
}

pub(crate) struct Habits<'a> {
    store: &'a Store,
    rooms: &'a Rooms,
}

impl<'a> Habits<'a> {
    pub(crate) fn of(bot: &'a Bot) -> Self {
        Self { store: &bot.store, rooms: &bot.rooms }
    }

    /// Does nothing unless a match is on, and the group does more than watch it.
    pub(crate) async fn note_game(&self, chat: i64, room: &RoomInfo) -> Result<(), Refusal> {
        if room.phase != Phase::Playing {
            return Ok(());
        }
        let seats = self.store.telegram_seats(room.code.into()).await.map_err(store_refusal)?;
        if seats.iter().all(|seat| seat.place.chat != chat) {
            return Ok(());
        }
        let habit =
            Habit { options: room.options.clone(), clock: room.clock, seconds: room.seconds };
        let settings = serde_json::to_string(&habit).unwrap_or_default();
        let row = GroupGameRow { game: room.game.name().to_owned(), settings };
        self.store
            .put_group_game(chat, row, self.rooms.clock().now().0)
            .await
            .map_err(store_refusal)
    }

    /// Fills in what `wish` leaves open, and returns the options that each game starts with.
    pub(super) async fn apply(
        &self,
        chat: i64,
        wish: &mut NewRoom,
    ) -> Result<Vec<(GameId, Options)>, Refusal> {
        let read = |row: GroupGameRow| {
            Some((row.game.parse().ok()?, serde_json::from_str(&row.settings).ok()?))
        };
        let rows = self.store.group_games(chat).await.map_err(store_refusal)?;
        let habits: Vec<(GameId, Habit)> = rows.into_iter().filter_map(read).collect();

        let is_tournament = wish.settings.tournament.is_some();
        let suits = |(game, _): &&(GameId, Habit)| {
            !is_tournament || game.info().suits_tournaments(TABLE_SIZES)
        };
        if let Some((game, habit)) = habits.iter().find(suits) {
            wish.game.get_or_insert_with(|| game.name().to_owned());
            if !is_tournament {
                wish.settings.clock = Some(habit.clock);
                // A time that nobody chose must go on following the clock.
                let is_chosen = habit.seconds != default_seconds(habit.clock);
                wish.settings.seconds = is_chosen.then_some(habit.seconds.into());
            }
        }
        let usual = |&game: &GameId| {
            let (info, habit) = (game.info(), habits.iter().find(|(played, _)| *played == game));
            let kept = habit.into_iter().flat_map(|(_, habit)| habit.options.iter());
            // A choice that the game no longer has is dropped.
            let choose = |all: Options, (key, choice)| {
                all.clone().with(info.options, key, choice).unwrap_or(all)
            };
            (
                game,
                info.in_groups
                    .iter()
                    .copied()
                    .chain(kept)
                    .fold(Options::defaults(info.options), choose),
            )
        };
        Ok(GameId::ALL.iter().map(usual).collect())
    }
}

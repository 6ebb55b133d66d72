//! Ratings, read back: a game's leaders, a user's own, and what a result changed.

use std::sync::Arc;

use igroteka_accounts::{UserId, store_refusal};
use igroteka_games::{GameId, Seat};
use igroteka_protocol::{Leader, Leaderboard, OwnRating, OwnRatings, PROVISIONAL_MATCHES};
use igroteka_protocol::{RatingChange, RatingStep, Refusal};
use igroteka_room::Room;
use igroteka_store::{RatingChangeRow, Reader, RoomId, SETTLED_MATCHES};

use crate::Club;

const _: () = assert!(SETTLED_MATCHES == PROVISIONAL_MATCHES);

const LEADERS: u32 = 100;
const HISTORY_LENGTH: u32 = 200;

impl Club<'_> {
    pub async fn leaderboard(&self, game: GameId, reader: Reader) -> Result<Leaderboard, Refusal> {
        let (store, caller) = (self.store, reader.user());
        let listed = match caller {
            Some(user) if store.is_rated(user).await.map_err(store_refusal)? => {
                Some(store.is_listed(user).await.map_err(store_refusal)?)
            }
            _ => None,
        };
        let rows = store.leaders(game.name(), LEADERS, reader).await;
        let leaders = rows.map_err(store_refusal)?.into_iter().map(|row| Leader {
            place: row.place,
            uncounted: row.uncounted,
            name: row.name,
            rating: row.rating,
            matches: row.matches,
            provisional: row.matches < PROVISIONAL_MATCHES,
            you: Some(row.user) == caller,
        });
        Ok(Leaderboard { game, leaders: leaders.collect(), listed })
    }

    pub async fn ratings_of(&self, user: UserId) -> Result<OwnRatings, Refusal> {
        let changes =
            self.store.rating_history(user, HISTORY_LENGTH).await.map_err(store_refusal)?;
        let games = GameId::ALL.iter().filter_map(|&game| {
            let changes = changes.iter().filter(|change| change.game == game.name());
            let latest = changes.clone().next_back()?;
            let history = changes.map(|it| RatingStep {
                at: it.finished_at.min(self.now.0),
                before: it.before,
                after: it.after,
            });
            Some(OwnRating {
                game,
                rating: latest.after,
                matches: latest.matches,
                provisional: latest.matches < PROVISIONAL_MATCHES,
                history: history.collect(),
            })
        });
        let games = games.collect();
        let rated = self.store.is_rated(user).await.map_err(store_refusal)?;
        Ok(OwnRatings {
            rated,
            listed: self.store.is_listed(user).await.map_err(store_refusal)?,
            games,
        })
    }

    /// Of the result that `room` shows. If they cannot be read, it is shown without them.
    pub async fn rating_changes(&self, id: RoomId, room: &Room) -> Arc<[RatingChange]> {
        let Some(number) = room.saved.finished_match() else { return Arc::default() };
        let rows = self.store.rating_changes(id, number).await.map_err(store_refusal);
        shown_changes(rows.unwrap_or_default())
    }
}

pub fn shown_changes(rows: Vec<RatingChangeRow>) -> Arc<[RatingChange]> {
    let changes = rows.into_iter().map(|row| RatingChange {
        seat: Seat(row.seat),
        before: row.before,
        after: row.after,
        provisional: row.matches < PROVISIONAL_MATCHES,
    });
    changes.collect()
}

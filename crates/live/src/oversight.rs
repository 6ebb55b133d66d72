//! Rooms as seen from outside, by a group's admin or an owner of the server.

use std::collections::HashSet;

use futures_util::{StreamExt, stream};
use igroteka_accounts::{Error, UserId};
use igroteka_protocol::owner::{Occupant, OwnersRoom};
use igroteka_protocol::{MAX_ENTRANTS, Refusal, RoomCode};
use igroteka_room::{Input, Overruling};
use igroteka_store::{Standing, StoreError};

use crate::hub::parse_all;
use crate::{Rooms, rows};

const LIVE_FOR_MS: i64 = 15 * 60 * 1000;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// Their commits are synced together.
const TOLD_AT_ONCE: usize = 64;

impl Rooms {
    /// Ends a match with no result. The caller has made sure that `by` has a say over this room.
    pub async fn stop_match(&self, code: RoomCode, by: UserId) -> Result<(), Refusal> {
        self.decide(code, Input::Overrule { by, how: Overruling::Stop }).await.map(drop)
    }

    /// Closes a room, or the whole tournament that it is part of, on the same terms.
    pub async fn close(&self, code: RoomCode, by: UserId) -> Result<(), Refusal> {
        let code = self.preview(code, None).await?.hall().unwrap_or(code);
        let room = self.preview(code, Some(by)).await?;
        // Their own table goes first, so that a refusal there leaves the rest as it was.
        let own = room.you.and_then(|you| you.go_to);
        let tables = room.tournament.iter().flat_map(|it| it.running_tables());
        let codes = Vec::from_iter(own.into_iter().chain(tables.map(|(_, table)| table.code)));
        for code in codes.into_iter().chain([code]) {
            match self.decide(code, Input::Overrule { by, how: Overruling::Close }).await {
                Ok(_) | Err(Refusal::RoomNotFound) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(())
    }

    /// Those with a match on or lately in use, on any node. The most recently used first.
    pub async fn live(&self) -> Result<Vec<RoomCode>, StoreError> {
        self.0.store.rooms_live_since(self.0.clock.now().0 - LIVE_FOR_MS).await.map(parse_all)
    }

    /// From the store, so that looking keeps no room in memory.
    pub async fn outline(&self, code: RoomCode) -> Result<Option<OwnersRoom>, StoreError> {
        let Some(row) = self.0.store.room(code.into()).await? else { return Ok(None) };
        let members = row.members.clone();
        let room = rows::load(code, row)?.preview(None);
        let present = members.into_iter().filter(|it| it.standing == Standing::Present);
        let people = present.map(|it| Occupant {
            user: it.user.0,
            name: it.name,
            host: it.member == room.host.id.0,
        });
        Ok(Some(OwnersRoom {
            code,
            game: room.game,
            phase: room.phase,
            tournament: room.hall().is_some(),
            people: people.take(MAX_ENTRANTS.into()).collect(),
            name: room.name,
        }))
    }

    /// How many matches ended on each of `days` days. The last of them began at `today`.
    pub async fn matches_by_day(
        &self,
        days: u8,
        today: Option<i64>,
    ) -> Result<Vec<u32>, StoreError> {
        let now = self.0.clock.now().0;
        let today = now - (now - today.unwrap_or(0).rem_euclid(DAY_MS)).rem_euclid(DAY_MS);
        let since = today - (i64::from(days) - 1) * DAY_MS;
        let counted = self.0.store.matches_by_period(since, DAY_MS).await?;
        let count = |day| counted.iter().find(|it| it.0 == day).map_or(0, |it| it.1);
        Ok((0..days.into()).map(count).collect())
    }

    pub async fn announce_restart(&self, minutes: u8) -> Result<(), Error> {
        let rooms: HashSet<_> = self.live().await?.into_iter().chain(self.awake()).collect();
        let tell = |code| async move {
            let _may_have_closed = self.decide(code, Input::AnnounceRestart(minutes)).await;
        };
        stream::iter(rooms).for_each_concurrent(TOLD_AT_ONCE, tell).await;
        Ok(())
    }
}

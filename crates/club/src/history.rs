//! Finished matches, read back from what rooms stored. No rule of any game takes part.

use igroteka_accounts::{UserId, store_refusal};
use igroteka_games::{GameId, GameView, Options, Seat};
use igroteka_protocol::account::{self, GameTotal, PastMatch, Replay, ReplayStep, Totals};
use igroteka_protocol::{Lang, Person, Refusal, SeatInfo, SeatStatus};
use igroteka_room::stored::decode;
use igroteka_room::{Entry, Record, Roster, Step, Time, place_of};
use igroteka_store::{PastMatchRow, Standing, Store, StoreError};
use igroteka_text::{bot_name, deleted_user};

/// One user's matches.
pub struct History<'a> {
    pub(crate) store: &'a Store,
    pub(crate) user: UserId,
    /// In which a deleted user is named so.
    pub(crate) lang: Lang,
    pub(crate) now: Time,
}

impl History<'_> {
    /// Up to `limit` matches, newest first, from before the match `before`.
    pub async fn page(
        &self,
        game: Option<GameId>,
        before: Option<i64>,
        limit: u16,
    ) -> Result<account::History, Refusal> {
        // One more than asked for tells whether there is another page.
        let rows = self.store.matches_of(
            self.user,
            game.map(GameId::name),
            before.unwrap_or(i64::MAX),
            u32::from(limit) + 1,
        );
        let mut rows = rows.await.map_err(store_refusal)?;
        let has_more = rows.len() > limit.into();
        rows.truncate(limit.into());
        let next = rows.last().filter(|_| has_more).map(|row| row.id);
        let matches = rows
            .iter()
            .map(|row| self.summary(row))
            .collect::<Result<_, _>>()
            .map_err(store_refusal)?;
        Ok(account::History { matches, next })
    }

    pub async fn totals(&self) -> Result<Totals, Refusal> {
        let rows = self.store.totals_of(self.user).await.map_err(store_refusal)?;
        let total = |&game: &GameId| {
            let (played, won) = rows
                .iter()
                .find(|row| row.game == game.name())
                .map_or((0, 0), |row| (row.played, row.won));
            GameTotal { game, played, won }
        };
        Ok(Totals { games: GameId::ALL.iter().map(total).collect() })
    }

    /// Someone else's match is no different from one that does not exist.
    pub async fn replay(&self, id: i64) -> Result<Replay, Refusal> {
        let (row, parts) = self
            .store
            .match_with_log(self.user, id)
            .await
            .map_err(store_refusal)?
            .ok_or(Refusal::MatchNotFound)?;
        let summary = self.summary(&row).map_err(store_refusal)?;
        let parts: Vec<Vec<Step>> = parts
            .iter()
            .map(|part| decode(part).map_err(StoreError::failed))
            .collect::<Result<_, _>>()
            .map_err(store_refusal)?;

        let (seat, mut view) = (summary.seat, GameView::blank(summary.game));
        let steps = parts.iter().flatten().map(|step| {
            let seen = step.iter().filter(|logged| logged.was_seen_by(seat));
            let events: Vec<_> = seen.map(|logged| logged.event.clone()).collect();
            events.iter().for_each(|event| view.follow(Some(seat), event));
            ReplayStep { events, view: view.clone(), described: None }
        });
        // A move that was wholly another's secret is no step of this player's.
        Ok(Replay { steps: steps.filter(|step| !step.events.is_empty()).collect(), summary })
    }

    fn summary(&self, row: &PastMatchRow) -> Result<PastMatch, StoreError> {
        let Record { options, chairs, ranking, is_draw, view } =
            decode(&row.record).map_err(StoreError::failed)?;
        let place_of = |seat| place_of(&ranking, seat);
        let by_seat = || (0..).map(Seat).zip(chairs.iter().zip(&row.seats));
        let named = by_seat().filter_map(|(_, (chair, user))| Some((chair.member, user.as_ref()?)));
        let roster = Roster::new(named.map(|(member, (user, name))| {
            (member, Entry::new(member, *user, name, Standing::Present))
        }));

        let seats = by_seat().map(|(seat, (chair, _))| {
            let (name, deleted) = match (roster.get(chair.member), chair.bot) {
                (Some(entry), _) => (entry.label.text(), false),
                (None, Some(bot)) => (bot_name(Lang::En, bot).into(), false),
                (None, None) => (deleted_user(self.lang).into(), true),
            };
            let status =
                if place_of(seat).is_some() { SeatStatus::Playing } else { SeatStatus::Excluded };
            SeatInfo { person: Person { id: chair.member, name, bot: chair.bot, deleted }, status }
        });
        // After a merge two seats can be the user's own; the better one counts.
        let own = by_seat()
            .filter(|(_, (_, user))| user.as_ref().is_some_and(|(user, _)| *user == self.user));
        let seat = own.map(|(seat, _)| seat).min_by_key(|&seat| place_of(seat).unwrap_or(u8::MAX));
        let seat =
            seat.ok_or_else(|| StoreError::Failed(format!("match {} has lost a seat", row.id)))?;
        Ok(PastMatch {
            id: row.id,
            game: view.game(),
            options: Options::clone(&options),
            // It may have been played while the clock was ahead.
            started_at: row.started_at.min(self.now.0),
            finished_at: row.finished_at.min(self.now.0),
            seats: seats.collect(),
            seat,
            place: place_of(seat),
            result: ranking,
            draw: is_draw,
            described: None,
            view,
        })
    }
}

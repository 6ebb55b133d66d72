//! Group commit: the moves that are waiting are one statement, which holds no lock while it waits
//! for this node.

use std::collections::{BTreeSet, VecDeque};

use tokio::sync::{mpsc, oneshot};
use tokio_postgres::Row;

use super::connection::{Connection, Fault};
use super::{Cluster, Hint, Pipeline};
use crate::sql::{Db, args};
use crate::{Committed, MatchChange, Result, RoomCommit, Snapshot, StoreError};

const LARGEST_BATCH: usize = 512;

/// Locks in the order of ids, so that two nodes' batches cannot deadlock, and returns the winners.
const BATCH: &str = "
    WITH moves AS (
        SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[],
            $6::bytea[], $7::bytea[], $8::bigint[], $9::bigint[], $10::bytea[]) WITH ORDINALITY
        AS move (id, previous, version, running, touched_at, state, news, number, part, steps, place)
    ), locked AS MATERIALIZED (
        SELECT moves.* FROM moves JOIN rooms USING (id) ORDER BY id FOR NO KEY UPDATE OF rooms
    ), won AS (
        UPDATE rooms SET version = locked.version, running = locked.running,
            touched_at = locked.touched_at, state = locked.state
        FROM locked WHERE rooms.id = locked.id AND rooms.version = previous
        RETURNING rooms.id, code, rooms.version, news, number, part, steps, place,
            EXISTS (SELECT FROM presence WHERE room_id = rooms.id AND node_id != $11) AS shared
    ), logged AS (
        INSERT INTO match_logs SELECT id, number, part, steps FROM won WHERE steps IS NOT NULL
    ), told AS (
        INSERT INTO room_news SELECT id, version, news FROM won WHERE shared
    )
    SELECT place, code, version, shared FROM won";

const TELL: &str = "
    WITH others AS (SELECT room_code FROM presence WHERE room_id = ?1 AND node_id != ?2 LIMIT 1),
    told AS (INSERT INTO room_news SELECT ?1, ?3, ?4 FROM others)
    SELECT room_code FROM others";

/// A commit that changes a room's own row, and adds at most one part to its log.
pub(super) struct Move {
    id: i64,
    previous: i64,
    snapshot: Snapshot,
    news: Vec<u8>,
    logged: Option<(u32, u32, Vec<u8>)>,
    reply: oneshot::Sender<Result<()>>,
}

impl Cluster {
    pub(crate) async fn commit(&self, mut commit: RoomCommit) -> Result<Committed> {
        let is_move =
            commit.is_one_row() && matches!(commit.matches[..], [] | [MatchChange::Logged { .. }]);
        let Some(snapshot) = commit.snapshot.take_if(|_| is_move) else {
            return self.commit_alone(commit).await;
        };
        let logged = match commit.matches.pop() {
            Some(MatchChange::Logged { number, part, steps }) => Some((number, part, steps)),
            _ => None,
        };
        let (id, previous) = (commit.id.0, commit.previous_version as i64);
        let (reply, answer) = oneshot::channel();
        let queued = Move { id, previous, snapshot, news: commit.news, logged, reply };
        self.0.moves.send(queued).await.map_err(|_| StoreError::closed())?;
        answer.await.map_err(|_| StoreError::Unconfirmed("the node stopped".to_owned()))??;
        Ok(Committed::default())
    }

    async fn commit_alone(&self, commit: RoomCommit) -> Result<Committed> {
        let (node, version) = (self.node_number(), commit.previous_version + 1);
        let write = move |db: Db<'_>| {
            lock_rated_players(db, &commit)?;
            let committed = commit.write(db)?;
            let args = args![commit.id, node, version, commit.news];
            Ok((committed, db.optional(TELL, args, |row| row.get("room_code"))?))
        };
        let (committed, shared) = self.pool().write_locking(write).await?;
        if let Some(code) = shared {
            self.hint(Hint::Committed(code, version));
        }
        Ok(committed)
    }

    pub(super) async fn commit_batches(self, mut queue: mpsc::Receiver<Move>) {
        let pipeline = Pipeline::new(self.0.url.clone());
        loop {
            let mut batch = Vec::new();
            let next = queue.recv_many(&mut batch, LARGEST_BATCH);
            match self.0.leaving.run_until_cancelled(next).await {
                Some(1..) => self.settle(&pipeline, batch).await,
                _ => break,
            }
        }
        queue.close();
        while let Some(last) = queue.recv().await {
            self.settle(&pipeline, vec![last]).await;
        }
    }

    async fn settle(&self, pipeline: &Pipeline, batch: Vec<Move>) {
        let mut batches = VecDeque::from([batch]);
        while let Some(batch) = batches.pop_front().filter(|batch| !batch.is_empty()) {
            let outcome = match pipeline.connection().await {
                Ok(connection) => self.send(&connection, &batch).await,
                Err(error) => Err(Fault::Failed(error)),
            };
            match outcome {
                Ok(winners) => self.answer(batch, &winners),
                Err(Fault::Collided) => batches.push_back(batch),
                // One room's trouble is not the others'.
                Err(Fault::Rejected(_)) if batch.len() > 1 => {
                    batches.extend(batch.into_iter().map(|alone| vec![alone]));
                }
                Err(fault) => {
                    let error = fault.on_commit();
                    batch.into_iter().for_each(|lost| drop(lost.reply.send(Err(error.clone()))));
                }
            }
        }
    }

    async fn send(&self, connection: &Connection, batch: &[Move]) -> Result<Vec<Row>, Fault> {
        fn column<'b, T>(batch: &'b [Move], field: impl Fn(&'b Move) -> T) -> Vec<T> {
            batch.iter().map(field).collect()
        }
        connection
            .query(
                BATCH,
                &[
                    &column(batch, |it| it.id),
                    &column(batch, |it| it.previous),
                    &column(batch, |it| it.snapshot.version as i64),
                    &column(batch, |it| i64::from(it.snapshot.running)),
                    &column(batch, |it| it.snapshot.touched_at),
                    &column(batch, |it| &it.snapshot.state),
                    &column(batch, |it| &it.news),
                    &column(batch, |it| it.logged.as_ref().map(|log| i64::from(log.0))),
                    &column(batch, |it| it.logged.as_ref().map(|log| i64::from(log.1))),
                    &column(batch, |it| it.logged.as_ref().map(|log| &log.2)),
                    &self.node_number(),
                ],
            )
            .await
    }

    fn answer(&self, batch: Vec<Move>, winners: &[Row]) {
        let mut outcomes = vec![Err(StoreError::Conflict); batch.len()];
        for winner in winners {
            outcomes[winner.get::<_, i64>("place") as usize - 1] = Ok(());
            if winner.get("shared") {
                let version = winner.get::<_, i64>("version") as u64;
                self.hint(Hint::Committed(winner.get("code"), version));
            }
        }
        batch.into_iter().zip(outcomes).for_each(|(done, outcome)| drop(done.reply.send(outcome)));
    }
}

/// The version check guards the room itself. This makes a player's results wait for each other.
fn lock_rated_players(db: Db<'_>, commit: &RoomCommit) -> Result<()> {
    let seats = commit.matches.iter().flat_map(|change| match change {
        MatchChange::Finished(result) if result.rated_by.is_some() => &result.seats[..],
        _ => &[],
    });
    let users: BTreeSet<_> = seats.filter_map(|seat| Some(seat.user?.0)).collect();
    let lock = "SELECT FROM users WHERE id = ?1 FOR NO KEY UPDATE";
    users.iter().try_for_each(|user| db.execute(lock, args![user]).map(drop))
}

//! A busy SQLite server writes moves to a journal. Nothing that reads a room can tell.
#![cfg(test)]

use std::fs;

use igroteka_store::*;
use rusqlite::Connection;
use tempfile::TempDir;
use tokio::task::JoinSet;

const ROOMS: usize = 100;
const TOKEN: [u8; 32] = [1; 32];

/// Like a real one, it has much in common with the one before.
fn snapshot(id: RoomId, version: u64) -> Snapshot {
    let state = (version..version + 50).map(|step| format!("{}:{step},", id.0));
    let state = state.collect::<String>().into_bytes();
    Snapshot { version, running: true, touched_at: version as i64, state }
}

fn next_version(id: RoomId, previous_version: u64) -> RoomCommit {
    let snapshot = Some(snapshot(id, previous_version + 1));
    let (members, matches, opened, news) = Default::default();
    RoomCommit { id, previous_version, snapshot, members, matches, opened, news }
}

struct Busy {
    store: Store,
    folder: TempDir,
    rooms: Vec<RoomId>,
    /// Of every room.
    version: u64,
}

impl Busy {
    /// Every room is ahead of its row. One user has left them all.
    async fn new() -> (Self, UserId) {
        let folder = TempDir::new().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let user = store.insert_user("Аня".into(), "ru".into(), TOKEN, 0).await.unwrap().id;
        let mut rooms = Vec::new();
        for number in 1..=ROOMS {
            let members = vec![MemberChange::Put { member: 1, user, standing: Standing::Left }];
            let (code, snapshot) = (number.to_string(), snapshot(RoomId(number as i64), 1));
            let room = NewRoomRow { code, name_key: None, snapshot, members };
            rooms.push(store.insert_room(room).await.unwrap());
        }
        let mut busy = Self { store, folder, rooms, version: 1 };
        busy.get_ahead().await;
        (busy, user)
    }

    /// Plays until each row is two versions behind, so that one difference rests on another.
    async fn get_ahead(&mut self) {
        while self.number("SELECT max(version) FROM rooms") + 2 > self.version {
            assert!(self.version < 1000, "the journal is not used");
            self.move_everywhere(|commit| commit).await;
        }
    }

    async fn move_everywhere(&mut self, alter: impl Fn(RoomCommit) -> RoomCommit) {
        let mut moves = JoinSet::new();
        for &id in &self.rooms {
            let (store, commit) = (self.store.clone(), alter(next_version(id, self.version)));
            moves.spawn(async move { store.commit_room(commit).await.unwrap() });
        }
        moves.join_all().await;
        self.version += 1;
    }

    fn connection(&self) -> Connection {
        Connection::open(self.folder.path().join(DATABASE_FILE)).unwrap()
    }

    fn number(&self, query: &str) -> u64 {
        self.connection().query_row(query, [], |row| row.get::<_, u32>(0)).unwrap().into()
    }

    async fn assert_current(&self, store: &Store) {
        for &id in &self.rooms {
            let room = store.room(id.0.to_string()).await.unwrap().unwrap();
            assert_eq!(room.snapshot, snapshot(id, self.version));
        }
    }

    /// The files as a killed server would leave them.
    fn crash(&self) -> (Store, TempDir) {
        let copy = TempDir::new().unwrap();
        for name in [DATABASE_FILE.to_owned(), format!("{DATABASE_FILE}-wal")] {
            fs::copy(self.folder.path().join(&name), copy.path().join(&name)).unwrap();
        }
        (Store::open(copy.path()).unwrap(), copy)
    }
}

#[tokio::test]
async fn every_move_is_read_back_and_survives_two_crashes_and_a_backup() {
    let (mut busy, _) = Busy::new().await;
    busy.assert_current(&busy.store).await;
    for _ in 0..2 {
        (busy.store, busy.folder) = busy.crash();
        busy.assert_current(&busy.store).await;
        busy.move_everywhere(|commit| commit).await;
    }

    let restored = TempDir::new().unwrap();
    let file = busy.folder.path().join("backup");
    back_up(busy.folder.path(), &file).unwrap();
    restore(&file, restored.path()).unwrap();
    busy.assert_current(&Store::open(restored.path()).unwrap()).await;
}

#[tokio::test]
async fn a_commit_on_the_version_of_a_stale_row_is_a_conflict() {
    let (busy, _) = Busy::new().await;
    let stale = busy.number("SELECT version FROM rooms WHERE id = 1");
    let plain = next_version(RoomId(1), stale);
    for commit in [RoomCommit { snapshot: None, ..plain.clone() }, plain] {
        assert_eq!(busy.store.commit_room(commit).await, Err(StoreError::Conflict));
    }
    busy.assert_current(&busy.store).await;
    busy.assert_current(&busy.crash().0).await;
}

#[tokio::test]
async fn a_row_may_overtake_the_journal_and_a_room_may_close() {
    let (mut busy, _) = Busy::new().await;
    let closed = next_version(busy.rooms.pop().unwrap(), busy.version);
    busy.store.commit_room(RoomCommit { snapshot: None, ..closed }).await.unwrap();
    let matches = vec![MatchChange::Abandoned { number: 1 }];
    busy.move_everywhere(|commit| RoomCommit { matches: matches.clone(), ..commit }).await;
    busy.get_ahead().await;

    let (store, _folder) = busy.crash();
    busy.assert_current(&store).await;
    assert_eq!(store.room(ROOMS.to_string()).await, Ok(None));
}

#[tokio::test]
async fn a_move_and_its_part_of_the_log_are_written_together_or_not_at_all() {
    let (mut busy, _) = Busy::new().await;
    let matches = vec![MatchChange::Logged { number: 1, part: 0, steps: vec![7] }];
    let logging = |commit| RoomCommit { matches: matches.clone(), ..commit };
    busy.move_everywhere(logging).await;
    let same_part = logging(next_version(RoomId(1), busy.version));
    assert_eq!(busy.store.commit_room(same_part).await, Err(StoreError::Conflict));

    let (store, _folder) = busy.crash();
    busy.assert_current(&store).await;
    assert_eq!(store.match_log(RoomId(1), 1).await.unwrap(), [[7]]);
}

#[tokio::test]
async fn a_room_that_stops_running_is_not_listed_as_running() {
    let (mut busy, _) = Busy::new().await;
    let stop = |commit: RoomCommit| RoomCommit {
        snapshot: commit.snapshot.map(|it| Snapshot { running: false, ..it }),
        ..commit
    };
    busy.move_everywhere(stop).await;
    assert_eq!(busy.store.running_rooms().await, Ok(Vec::new()));
}

#[tokio::test]
async fn a_batch_that_is_rolled_back_leaves_every_room_as_it_was() {
    let (mut busy, _) = Busy::new().await;
    let jam = |table, event| {
        format!(
            "CREATE TRIGGER jam_{table} BEFORE {event} ON {table} WHEN NEW.touched_at < 0
             BEGIN SELECT RAISE(ROLLBACK, 'jam'); END;"
        )
    };
    busy.connection()
        .execute_batch(&(jam("room_journal", "INSERT") + &jam("rooms", "UPDATE")))
        .unwrap();
    // The lock holds the writer up, so that the moves wait in its queue together.
    let lock = busy.connection();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut moves = JoinSet::new();
    for &id in &busy.rooms {
        let (store, mut commit) = (busy.store.clone(), next_version(id, busy.version));
        if id.0 % 10 == 0 {
            commit.snapshot.as_mut().unwrap().touched_at = -1;
        }
        moves.spawn(async move { (id, store.commit_room(commit).await) });
    }
    tokio::task::yield_now().await;
    drop(lock);

    let refused = moves.join_all().await.into_iter().filter(|(_, outcome)| outcome.is_err());
    busy.rooms = refused.map(|(id, _)| id).collect();
    assert!(busy.rooms.len() >= ROOMS / 10);
    busy.assert_current(&busy.store).await;
    busy.move_everywhere(|commit| commit).await;
    busy.assert_current(&busy.crash().0).await;
}

#[tokio::test]
async fn deleting_a_user_fences_rooms_that_are_ahead_of_their_rows() {
    let (busy, user) = Busy::new().await;
    busy.store.delete_user(user, Proof::Token(TOKEN)).await.unwrap();
    let decided_before = next_version(RoomId(1), busy.version);
    assert_eq!(busy.store.commit_room(decided_before).await, Err(StoreError::Conflict));
    let fenced = Snapshot { version: busy.version + 1, ..snapshot(RoomId(1), busy.version) };
    assert_eq!(busy.store.room("1".into()).await.unwrap().unwrap().snapshot, fenced);
}

#[tokio::test]
async fn a_clean_stop_leaves_the_rows_up_to_date() {
    let (busy, _) = Busy::new().await;
    busy.store.close().await;
    assert_eq!(busy.number("SELECT count(*) FROM room_journal"), 0);
    assert_eq!(busy.number("SELECT min(version) FROM rooms"), busy.version);
}

#[tokio::test]
async fn an_operators_command_leaves_a_running_servers_journal_alone() {
    let (busy, _) = Busy::new().await;
    let before = busy.number("SELECT count(*) FROM room_journal");
    Store::open_as(Opener::Command, busy.folder.path()).unwrap().close().await;
    assert_eq!(busy.number("SELECT count(*) FROM room_journal"), before);
}

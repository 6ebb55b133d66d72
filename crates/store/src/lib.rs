//! Rows and opaque versioned bytes, on disk before a write returns.

mod error;
mod history;
mod identities;
mod links;
mod logins;
mod matches;
mod open;
mod ratings;
mod reader;
mod rooms;
mod telegram;
mod users;
mod writer;

use std::path::Path;

pub use error::{OpenError, StoreError};
pub use history::{PastMatchRow, TotalRow};
pub use identities::{ChangedRooms, Obstacle};
pub use links::{LinkKey, LinkRow};
pub use logins::EmailLogin;
pub use matches::{FinishedMatch, MatchChange, SeatRow};
pub use open::DATABASE_FILE;
pub use ratings::{LeaderRow, Placed, RatingChangeRow, RatingSystem, Skill};
pub use rooms::{
    MemberChange, MemberRow, NewRoomRow, RoomCommit, RoomId, RoomRow, Snapshot, Standing,
};
pub use telegram::{Place, TableRow, Tables, TelegramSeatRow};
pub use users::{UserId, UserRow};

use reader::Reader;
use writer::Writer;

/// A handle to the database. Clones share one writer and one reader, each on a thread of its own.
#[derive(Clone)]
pub struct Store {
    writer: Writer,
    reader: Reader,
}

impl Store {
    /// Opens, or makes, the database in `folder` and brings its schema up to date.
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        Self::start(open::open(folder)?)
    }

    /// For an operator's command, whether or not a server runs: it makes and migrates nothing.
    pub fn open_beside_server(folder: &Path) -> Result<Self, OpenError> {
        Self::start(open::open_existing(folder)?)
    }

    fn start(opened: open::Opened) -> Result<Self, OpenError> {
        let threads = Reader::spawn(opened.for_reading).and_then(|reader| {
            Ok(Self { reader, writer: Writer::spawn(opened.for_writing, opened.lock)? })
        });
        threads.map_err(OpenError::Thread)
    }

    /// Finishes the writes in the queue, then lets go of the folder. Later calls fail.
    pub async fn close(&self) {
        // The last connection to close folds the write-ahead log into the database file.
        self.reader.close().await;
        self.writer.close().await;
    }

    async fn change(
        &self,
        sql: &'static str,
        params: impl rusqlite::Params + Send + 'static,
    ) -> Result<(), StoreError> {
        self.writer
            .write_one_statement(move |db| Ok(db.prepare_cached(sql)?.execute(params).map(drop)?))
            .await
    }
}

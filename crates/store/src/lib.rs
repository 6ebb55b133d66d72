//! Rows and opaque versioned bytes, on disk before a write returns.

mod error;
mod links;
mod matches;
mod open;
mod reader;
mod rooms;
mod telegram;
mod users;
mod writer;

use std::path::Path;

pub use error::{OpenError, StoreError};
pub use links::{LinkKey, LinkRow};
pub use matches::{FinishedMatch, MatchChange, SeatRow};
pub use open::DATABASE_FILE;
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
        let opened = open::open(folder)?;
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
}

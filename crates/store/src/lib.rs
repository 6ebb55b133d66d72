//! Rows and opaque versioned bytes, on disk before a write returns.
//!
//! Each query is written once, against `sql::Db`. `sqlite` and `postgres` decide how it is run.

mod emails;
mod erasing;
mod error;
mod history;
mod identities;
mod inspection;
mod launches;
mod leaderboard;
mod links;
mod logins;
mod marks;
mod matches;
mod members;
mod owner_log;
mod postgres;
mod pruning;
mod ratings;
mod rooms;
mod sql;
mod sqlite;
mod telegram;
mod telegram_groups;
mod telegram_names;
mod telegram_standings;
mod transfer;
mod uptime;
mod users;

use std::path::Path;

pub use emails::{EmailAddress, EmailLogin, LetterState};
pub use erasing::Eraser;
pub use error::{OpenError, StoreError};
pub use history::{PastMatchRow, TotalRow};
pub use identities::{ChangedRooms, Obstacle};
pub use igroteka_people::{Stake, Standing, UserId};
pub use inspection::{Found, inspect_postgres, inspect_sqlite};
pub use leaderboard::{LeaderRow, Reader, SETTLED_MATCHES};
pub use links::{LinkKey, LinkRow};
pub use logins::{Proof, Unlinked};
pub use marks::{GroupRow, Hosting, MarkedUser};
pub use matches::{FinishedMatch, MatchChange, SeatRow};
pub use members::{MemberChange, MemberRow};
pub use owner_log::{NewLogRow, OwnerLogRow};
pub use postgres::{
    Cluster, DatabaseUrl, HeldRoom, Hint, Hints, Lease, NodeId, Peer, RoomUpdate, TlsSettings,
    UrlError,
};
pub use ratings::{Placed, RatingChangeRow, RatingSystem, Skill};
pub use rooms::{Committed, NewRoomRow, RoomCommit, RoomId, RoomRow, Snapshot};
pub use sqlite::{
    BackupError, BackupState, DATABASE_FILE, DailyBackups, Moved, back_up, mark_superseded, restore,
};
pub use telegram::{NewTable, Place, TableKey, TableRow, Tables, TelegramSeatRow};
pub use telegram_groups::GroupGameRow;
pub use telegram_names::TelegramNameRow;
pub use telegram_standings::StandingRow;
pub use transfer::{TransferError, transfer};
pub use users::UserRow;

use sql::{Db, Work};
use sqlite::Sqlite;

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// A handle to the database. Clones share its connections.
#[derive(Clone)]
pub struct Store(Backend);

#[derive(Clone)]
enum Backend {
    Sqlite(Sqlite),
    Postgres(Cluster),
}

/// What to do about a database whose schema is older than this release's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opener {
    /// Makes or migrates it.
    Server,
    /// An operator's command may run beside a server, so it changes no schema.
    Command,
}

impl Store {
    /// Opens, or makes, the SQLite database in `folder` and brings its schema up to date.
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        Self::open_as(Opener::Server, folder)
    }

    pub fn open_as(opener: Opener, folder: &Path) -> Result<Self, OpenError> {
        Sqlite::open(folder, opener).map(Backend::Sqlite).map(Self)
    }

    /// Becomes one of the nodes that share a PostgreSQL database.
    pub async fn connect(opener: Opener, url: &DatabaseUrl) -> Result<Self, OpenError> {
        Cluster::join(url, opener).await.map(Backend::Postgres).map(Self)
    }

    /// `None` if no other process can write to this database.
    pub fn cluster(&self) -> Option<&Cluster> {
        match &self.0 {
            Backend::Sqlite(_) => None,
            Backend::Postgres(cluster) => Some(cluster),
        }
    }

    /// Tells the other nodes, if there are any, where to look.
    pub fn hint(&self, hint: Hint) {
        if let Some(cluster) = self.cluster() {
            cluster.hint(hint);
        }
    }

    /// Whether a query is answered, and this node is in touch with any others.
    pub async fn is_ready(&self) -> bool {
        self.cluster().is_none_or(|cluster| cluster.node().is_some())
            && self.read(|db| db.exists("SELECT 1 FROM rooms WHERE id = 0", &[])).await.is_ok()
    }

    /// Returns once a newer release has migrated the database, which this one must then leave alone.
    pub async fn outdated(&self) -> OpenError {
        match self.cluster() {
            Some(cluster) => cluster.outdated().await,
            None => std::future::pending().await,
        }
    }

    /// Finishes the writes in the queue, then lets go of the database. Later calls fail.
    pub async fn close(&self) {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.close().await,
            Backend::Postgres(cluster) => cluster.leave().await,
        }
    }

    /// Each of the statements sees what is committed when it begins, or earlier.
    async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.reader.read(work).await,
            Backend::Postgres(cluster) => cluster.pool().read(work).await,
        }
    }

    /// [`Store::read`], for history and ratings. These wait for each other, and play never for them.
    async fn browse<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.browser.read(work).await,
            Backend::Postgres(cluster) => cluster.pool().browse(work).await,
        }
    }

    /// All of the statements see one moment.
    async fn read_together<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.reader.read(work).await,
            Backend::Postgres(cluster) => cluster.pool().read_together(work).await,
        }
    }

    /// Runs `work` all or nothing, as if alone, and returns once it is on disk.
    async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.writer.write(work).await,
            Backend::Postgres(cluster) => cluster.pool().write(work).await,
        }
    }

    /// [`Store::write`], for work that changes the versions of rooms.
    async fn write_to_rooms<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.writer.write_to_rooms(work).await,
            Backend::Postgres(cluster) => cluster.pool().write(work).await,
        }
    }

    /// [`Store::write`], for work whose only result is its effect.
    async fn change(&self, work: impl Work<u64>) -> Result<()> {
        self.write(move |db: Db<'_>| work(db).map(drop)).await
    }
}

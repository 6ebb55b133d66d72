//! What a start would find, learnt without making, migrating or claiming anything.

use std::path::Path;

use crate::{DatabaseUrl, OpenError, Opener, postgres, sqlite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Nothing,
    /// Of an earlier release, or in PostgreSQL with no tables yet.
    Older,
    Current,
}

/// It reads every page.
pub fn inspect_sqlite(folder: &Path) -> Result<Found, OpenError> {
    sqlite::inspect(folder)
}

pub async fn inspect_postgres(url: &DatabaseUrl) -> Result<Found, OpenError> {
    match postgres::open(url, Opener::Command).await {
        Err(OpenError::NotCurrent(_)) => Ok(Found::Older),
        opened => opened.map(|_| Found::Current),
    }
}

//! Finding a pooler that hands one session from client to client.
//!
//! A node's settings, prepared statements, `LISTEN` and proof of life all belong to its sessions.

use std::collections::HashSet;

use tokio_postgres::SimpleQueryMessage;

use super::DatabaseUrl;
use super::connection::Connection;
use crate::{Result, StoreError};

/// One is enough in a quiet pool. The rest are for one whose other clients reorder its sessions.
const ROUNDS: usize = 4;

/// Two clients take turns to ask which session they have, twice in a row each. A pool that reuses
/// its latest session gives both the same, and one that rotates gives one client two.
pub(super) async fn shares_sessions(first: &Connection, url: &DatabaseUrl) -> Result<bool> {
    let second = Connection::unconfigured(url, drop).await?;
    let mut seen = [HashSet::new(), HashSet::new()];
    for _ in 0..ROUNDS {
        for (client, sessions) in [first, &second].into_iter().zip(&mut seen) {
            sessions.extend([session(client).await?, session(client).await?]);
        }
    }
    Ok(seen.iter().any(|sessions| sessions.len() > 1) || seen[0] == seen[1])
}

/// A simple query, because a prepared one would stay in a session that others may get.
async fn session(connection: &Connection) -> Result<String> {
    let sql = "SELECT pg_backend_pid() || ' ' || pg_postmaster_start_time()";
    let messages = connection.answer(connection.client().simple_query(sql)).await?;
    let session = messages.iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => row.try_get(0).ok()?.map(str::to_owned),
        _ => None,
    });
    session.ok_or_else(|| StoreError::failed("it did not name its session"))
}

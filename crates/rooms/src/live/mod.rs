//! Rooms at work: one task for each that is in use, and the way to reach it.

mod actor;
mod asking;
mod audience;
mod client;
mod cluster;
mod courier;
mod experts;
mod hub;
mod identities;
mod news;
mod peers;
mod quota;
mod ratings;
mod request;
mod rows;
mod showing;
mod stalls;
mod sweep;

pub use client::{Client, End, Frame};
pub use hub::Rooms;
use igroteka_protocol::Refusal;
use igroteka_store::StoreError;
pub(crate) use rows::decode;

/// Logs a failure of the store, and says what to tell the user about it.
pub fn unsaved(error: StoreError) -> Refusal {
    let refusal = match error {
        StoreError::LoginEnded => return Refusal::Unauthorized,
        StoreError::Unconfirmed(_) => Refusal::Unconfirmed,
        StoreError::Conflict | StoreError::Failed(_) => Refusal::Unavailable,
    };
    tracing::error!("{error}");
    refusal
}

/// What to tell the user about a failed request to `Accounts`.
pub fn declined(error: igroteka_accounts::Error) -> Refusal {
    match error {
        igroteka_accounts::Error::Refused(refusal) => refusal,
        igroteka_accounts::Error::Store(error) => unsaved(error),
    }
}

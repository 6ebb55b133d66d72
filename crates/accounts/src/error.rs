//! Why a request about an account failed.

use igroteka_protocol::Refusal;
use igroteka_store::StoreError;

#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    Store(StoreError),
}

impl Error {
    /// For a write whose only possible conflict is over an address.
    pub(crate) fn of_address(error: StoreError) -> Self {
        if error == StoreError::Conflict { Refusal::EmailTaken.into() } else { error.into() }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal,
            Error::Store(error) => store_refusal(error),
        }
    }
}

/// Logs a failure of the store, and says what to tell the user about it.
pub fn store_refusal(error: StoreError) -> Refusal {
    let refusal = match error {
        StoreError::LoginEnded => return Refusal::Unauthorized,
        StoreError::Banned => return Refusal::Banned,
        StoreError::Unconfirmed(_) => Refusal::Unconfirmed,
        StoreError::Conflict | StoreError::Failed(_) => Refusal::Unavailable,
    };
    tracing::error!("{error}");
    refusal
}

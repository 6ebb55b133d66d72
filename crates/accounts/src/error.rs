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

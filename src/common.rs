//! What the commands share.

use std::io;

use tokio::runtime::{Builder, Runtime};

/// A blank variable, as compose files leave, counts as none.
pub(crate) fn given(value: Option<&str>) -> Option<&str> {
    value.map(str::trim).filter(|value| !value.is_empty())
}

pub(crate) fn one_thread() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

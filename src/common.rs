//! What the commands share.

use std::io;

use tokio::runtime::{Builder, Runtime};

pub(crate) fn one_thread() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

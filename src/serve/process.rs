//! What a server needs from the operating system.

use std::io;

use tokio_util::sync::CancellationToken;

/// Cancelled by Ctrl-C or SIGTERM.
#[cfg(unix)]
pub(super) fn stop_on_signal() -> io::Result<CancellationToken> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(cancelled_after(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    }))
}

#[cfg(not(unix))]
pub(super) fn stop_on_signal() -> io::Result<CancellationToken> {
    Ok(cancelled_after(tokio::signal::ctrl_c()))
}

fn cancelled_after(signal: impl Future + Send + 'static) -> CancellationToken {
    let stop = CancellationToken::new();
    let cancel_on_drop = stop.clone().drop_guard();
    tokio::spawn(async move {
        signal.await;
        drop(cancel_on_drop);
    });
    stop
}

/// The usual soft limit of 1,024 open files is about 250 tables. Returns the new one, if any.
#[cfg(unix)]
pub(super) fn allow_many_connections() -> Option<u64> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let limit = getrlimit(Resource::Nofile);
    let _stays_as_it_was = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    getrlimit(Resource::Nofile).current
}

#[cfg(not(unix))]
pub(super) fn allow_many_connections() -> Option<u64> {
    None
}

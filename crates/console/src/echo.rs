//! Hiding a password on a terminal that has no line editor, and so shows all that is typed.

use std::sync::atomic::{AtomicBool, Ordering};

static HIDDEN: AtomicBool = AtomicBool::new(false);

/// Showing undoes only what hiding did, so a terminal that began with no echo keeps none.
pub(crate) fn hide_typing(hide: bool) {
    if hide != HIDDEN.load(Ordering::SeqCst) && turn_echo(!hide) {
        HIDDEN.store(hide, Ordering::SeqCst);
    }
}

/// Returns whether that changed anything. It does not on a pipe.
#[cfg(unix)]
fn turn_echo(on: bool) -> bool {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

    let stdin = std::io::stdin();
    let Ok(mut settings) = tcgetattr(&stdin) else { return false };
    let was_on = settings.local_modes.contains(LocalModes::ECHO);
    settings.local_modes.set(LocalModes::ECHO, on);
    was_on != on && tcsetattr(&stdin, OptionalActions::Now, &settings).is_ok()
}

#[cfg(not(unix))]
fn turn_echo(_: bool) -> bool {
    false
}

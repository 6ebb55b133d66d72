//! Polling something only after it has asked to be polled.
//!
//! A task polls all that it waits for whenever any of it wakes. Asking a silent WebSocket for a
//! message costs a good part of sending it one.

use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

/// It belongs to the task that made it, and to one set of sources.
pub(crate) struct Quiet {
    bell: Arc<Bell>,
    waker: Waker,
}

struct Bell {
    rung: AtomicBool,
    task: Waker,
}

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.rung.store(true, Ordering::Release);
        self.task.wake_by_ref();
    }
}

impl Quiet {
    pub(crate) async fn new() -> Self {
        let task = poll_fn(|cx| Poll::Ready(cx.waker().clone())).await;
        let bell = Arc::new(Bell { rung: AtomicBool::new(true), task });
        Self { waker: bell.clone().into(), bell }
    }

    /// Cancel-safe.
    pub(crate) async fn wait<T>(&self, mut poll: impl FnMut(&mut Context<'_>) -> Poll<T>) -> T {
        let rung = &self.bell.rung;
        let outcome = poll_fn(|_| match rung.swap(false, Ordering::AcqRel) {
            true => poll(&mut Context::from_waker(&self.waker)),
            false => Poll::Pending,
        })
        .await;
        // There may be more.
        rung.store(true, Ordering::Release);
        outcome
    }
}

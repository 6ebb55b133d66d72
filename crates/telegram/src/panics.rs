//! Keeps a bug in one of the bot's long tasks from ending it for good. The panic hook logs it.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use tokio::time::sleep;

use crate::settings::Pace;

/// `None` if it panics.
pub(crate) async fn catching_panics<T>(task: impl Future<Output = T>) -> Option<T> {
    AssertUnwindSafe(task).catch_unwind().await.ok()
}

pub(crate) async fn restarting<Task: Future>(pace: Pace, start: impl Fn() -> Task) -> Task::Output {
    let mut panics = 0_u32;
    loop {
        if let Some(output) = catching_panics(start()).await {
            return output;
        }
        panics = panics.saturating_add(1);
        sleep(pace.backoff(panics)).await;
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[tokio::test]
    async fn a_task_that_panics_is_started_again() {
        let starts = Cell::new(0);
        let task = || async {
            starts.set(starts.get() + 1);
            assert!(starts.get() > 2, "a bug");
            starts.get()
        };
        assert_eq!(restarting(Pace(0.0), task).await, 3);
    }
}

//! One queue for each chat. Those who wait in it hold no message: they make one when their turn
//! comes, so what is sent is always the newest, and a throttled chat delays no other.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use igroteka_metrics::METRICS;
use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep_until};

use crate::api::Failure;
use crate::settings::Pace;

/// So many calls at once after a rest, and then one at each interval.
#[derive(Clone, Copy)]
struct Rate {
    burst: u32,
    interval: Duration,
}

const PRIVATE: Rate = Rate { burst: 3, interval: Duration::from_secs(1) };
/// A burst and a minute of intervals make Telegram's twenty.
const GROUP: Rate = Rate { burst: 3, interval: Duration::from_millis(3500) };
const WHOLE_BOT: Rate = Rate { burst: 20, interval: Duration::from_millis(34) };
/// Replies past this many would come too late to be of use, and would hold up the board.
const WAITING_REPLIES: usize = 5;

struct Budget {
    rate: Rate,
    /// When the whole burst will be back.
    rested_at: Instant,
    paused_until: Instant,
    failures: u32,
}

impl Budget {
    fn new(rate: Rate, pace: Pace) -> Self {
        let (rate, now) = (Rate { interval: pace.of(rate.interval), ..rate }, Instant::now());
        Self { rate, rested_at: now, paused_until: now, failures: 0 }
    }

    fn opens_at(&self) -> Instant {
        let early = self.rested_at.checked_sub(self.rate.interval * (self.rate.burst - 1));
        early.map_or(self.paused_until, |early| early.max(self.paused_until))
    }

    fn spend(&mut self, now: Instant) {
        self.rested_at = self.rested_at.max(now) + self.rate.interval;
    }
}

#[derive(Clone)]
struct Lane {
    /// Tokio's mutex is fair, and that is the queue.
    budget: Arc<tokio::sync::Mutex<Budget>>,
    replies: Arc<Semaphore>,
}

impl Lane {
    fn is_idle(&self, now: Instant) -> bool {
        let rested = |budget: &Budget| budget.rested_at.max(budget.paused_until) <= now;
        Arc::strong_count(&self.budget) == 1
            && Arc::strong_count(&self.replies) == 1
            && self.budget.try_lock().is_ok_and(|budget| rested(&budget))
    }
}

pub(crate) struct Lanes {
    pace: Pace,
    chats: Mutex<HashMap<i64, Lane>>,
    whole_bot: Mutex<Budget>,
}

impl Lanes {
    pub(crate) fn new(pace: Pace) -> Self {
        Self { pace, chats: Mutex::default(), whole_bot: Mutex::new(Budget::new(WHOLE_BOT, pace)) }
    }

    /// Waits for those ahead, and then for the chat's budget.
    pub(crate) async fn turn(&self, chat: i64) -> Turn<'_> {
        let _queued = METRICS.telegram_queue.count();
        let budget = self.lane(chat).budget.lock_owned().await;
        wait_until(budget.opens_at()).await;
        Turn { lanes: self, budget }
    }

    /// `None` if too many replies are waiting for this chat.
    pub(super) fn admit_reply(&self, chat: i64) -> Option<OwnedSemaphorePermit> {
        self.lane(chat).replies.try_acquire_owned().ok()
    }

    fn lane(&self, chat: i64) -> Lane {
        let mut chats = self.chats.lock();
        if chats.len() == chats.capacity() {
            chats.retain(|_, lane| !lane.is_idle(Instant::now()));
        }
        let new = || Lane {
            budget: Arc::new(Budget::new(if chat > 0 { PRIVATE } else { GROUP }, self.pace).into()),
            replies: Arc::new(Semaphore::new(WAITING_REPLIES)),
        };
        chats.entry(chat).or_insert_with(new).clone()
    }
}

/// The right to have a request in flight to one chat, for one message or edit.
pub(crate) struct Turn<'a> {
    lanes: &'a Lanes,
    budget: OwnedMutexGuard<Budget>,
}

impl Turn<'_> {
    pub(crate) async fn spend<T>(
        &mut self,
        call: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let _queued = METRICS.telegram_queue.count();
        let slot = {
            let mut whole_bot = self.lanes.whole_bot.lock();
            let slot = whole_bot.opens_at();
            whole_bot.spend(Instant::now());
            slot
        };
        wait_until(slot).await;
        let outcome = self.free(call).await;
        // Counted from the answer, so that no delay on the way can bring two calls closer together.
        self.budget.spend(Instant::now());
        outcome
    }

    /// For a call that the limits on messages do not cover.
    pub(crate) async fn free<T>(
        &mut self,
        call: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let (outcome, pace) = (call.await, self.lanes.pace);
        let budget = &mut *self.budget;
        match &outcome {
            Err(Failure::RetryAfter(wait)) => budget.paused_until = Instant::now() + pace.of(*wait),
            Err(failure) if failure.is_passing() => {
                budget.failures += 1;
                budget.paused_until = Instant::now() + pace.backoff(budget.failures);
            }
            _ => budget.failures = 0,
        }
        outcome
    }
}

/// A timer would round a time that has passed up to its next tick.
async fn wait_until(time: Instant) {
    if time > Instant::now() {
        sleep_until(time).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When each call goes, if each goes as early as it may.
    fn schedule(rate: Rate, calls: usize) -> Vec<Duration> {
        let mut budget = Budget::new(rate, Pace(1.0));
        let start = budget.rested_at;
        let call = |_| {
            let now = budget.opens_at();
            budget.spend(now);
            now - start
        };
        (0..calls).map(call).collect()
    }

    #[test]
    fn a_group_gets_a_burst_and_then_twenty_a_minute() {
        let (times, minute) = (schedule(GROUP, 60), Duration::from_secs(60));
        assert_eq!(times[2], Duration::ZERO);
        assert!(times[19] < minute);
        assert!(times.windows(21).all(|calls| calls[20] - calls[0] > minute));
    }

    #[test]
    fn the_whole_bot_keeps_to_thirty_a_second() {
        assert_eq!(schedule(WHOLE_BOT, 3000)[2999].as_secs(), 101);
    }

    #[tokio::test]
    async fn a_chat_that_was_told_to_wait_is_remembered_and_idle_ones_are_not() {
        let (lanes, hour) = (Lanes::new(Pace(1.0)), Duration::from_secs(3600));
        let told = async { Err::<(), _>(Failure::RetryAfter(hour)) };
        lanes.turn(1).await.spend(told).await.unwrap_err();
        for chat in 2..1000 {
            lanes.turn(chat).await;
        }
        assert!(lanes.chats.lock().len() < 10);
        assert!(lanes.lane(1).budget.lock().await.opens_at() > Instant::now() + hour / 2);
    }
}

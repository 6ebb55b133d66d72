//! One queue for each chat. Those who wait in it hold no message: they make one when their turn
//! comes, so what is sent is always the newest, and a throttled chat delays no other.
//!
//! A turn includes a slot in the whole bot's budget. Prompts and replies get theirs first.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use igroteka_metrics::METRICS;
use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore, SemaphorePermit, watch};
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
/// Each holds a picture, which would pile up while Telegram is slow.
const CALLS_IN_FLIGHT: usize = 64;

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

    fn refund(&mut self) {
        self.rested_at = self.rested_at.checked_sub(self.rate.interval).unwrap_or(self.rested_at);
    }
}

#[derive(Clone)]
struct Lane {
    /// Tokio's mutex is fair, and that is the queue.
    budget: Arc<tokio::sync::Mutex<Budget>>,
    replies: Arc<Semaphore>,
    /// How many of those who wait here cannot be put off.
    hurried: watch::Sender<u32>,
}

/// While it lives, its chat goes before those that only have news.
pub(crate) struct Hurry(Lane);

impl Drop for Hurry {
    fn drop(&mut self) {
        self.0.hurried.send_modify(|count| *count -= 1);
    }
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
    /// The queue for a slot.
    next_slot: tokio::sync::Mutex<()>,
    /// The queue for joining that one without hurry, which so holds one such chat at a time.
    unhurried: tokio::sync::Mutex<()>,
    in_flight: Semaphore,
}

impl Lanes {
    pub(crate) fn new(pace: Pace) -> Self {
        let (chats, next_slot, unhurried) = Default::default();
        let whole_bot = Mutex::new(Budget::new(WHOLE_BOT, pace));
        let in_flight = Semaphore::new(CALLS_IN_FLIGHT);
        Self { pace, chats, whole_bot, next_slot, unhurried, in_flight }
    }

    /// Waits for those ahead, for the chat's budget, and then for the whole bot's.
    pub(crate) async fn turn(&self, chat: i64) -> Turn<'_> {
        let _queued = METRICS.telegram_queue.count();
        let lane = self.lane(chat);
        let budget = lane.budget.lock_owned().await;
        wait_until(budget.opens_at()).await;

        let mut hurried = lane.hurried.subscribe();
        let _only_unhurried = tokio::select! {
            biased;
            () = async { drop(hurried.wait_for(|&count| count > 0).await) } => None,
            guard = self.unhurried.lock() => Some(guard),
        };
        let _first_in_line = self.next_slot.lock().await;
        let _in_flight = self.in_flight.acquire().await.ok();
        let slot = self.whole_bot.lock().opens_at();
        wait_until(slot).await;
        self.whole_bot.lock().spend(Instant::now());
        Turn { lanes: self, budget, is_spent: false, _in_flight }
    }

    pub(crate) fn hurry(&self, chat: i64) -> Hurry {
        let lane = self.lane(chat);
        lane.hurried.send_modify(|count| *count += 1);
        Hurry(lane)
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
            hurried: watch::Sender::new(0),
        };
        chats.entry(chat).or_insert_with(new).clone()
    }
}

/// The right to have a request in flight to one chat, for one message or edit.
pub(crate) struct Turn<'a> {
    lanes: &'a Lanes,
    budget: OwnedMutexGuard<Budget>,
    is_spent: bool,
    _in_flight: Option<SemaphorePermit<'a>>,
}

/// A board may turn out to need no call, and then its slot is free again.
impl Drop for Turn<'_> {
    fn drop(&mut self) {
        if !self.is_spent {
            self.lanes.whole_bot.lock().refund();
        }
    }
}

impl Turn<'_> {
    pub(crate) fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub(crate) async fn spend<T>(
        &mut self,
        call: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let _queued = METRICS.telegram_queue.count();
        self.is_spent = true;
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

    #[tokio::test(start_paused = true)]
    async fn a_prompt_overtakes_any_amount_of_news_even_if_it_comes_while_its_chat_waits() {
        let lanes = Arc::new(Lanes::new(Pace(1.0)));
        let send = |chat| {
            let lanes = lanes.clone();
            tokio::spawn(async move { lanes.turn(chat).await.spend(async { Ok(()) }).await })
        };
        let mut sends: Vec<_> = (1..=600).map(send).collect();
        tokio::time::sleep(Duration::from_secs(1)).await;

        let (began, _hurry) = (Instant::now(), lanes.hurry(600));
        sends.pop().unwrap().await.unwrap().unwrap();
        assert!(began.elapsed() <= WHOLE_BOT.interval * 3, "{:?}", began.elapsed());
        assert!(sends.iter().filter(|send| !send.is_finished()).count() > 500);
    }

    #[tokio::test(start_paused = true)]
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

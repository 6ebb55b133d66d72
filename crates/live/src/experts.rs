//! The experts' thinking, done on a bounded pool while their rooms go on.
//!
//! The machine plans a greedy move for an expert. An answer that comes in time takes its place.

use std::sync::Arc;
use std::time::Duration;

use igroteka_accounts::store_refusal;
use igroteka_games::{Budget, GameAction};
use igroteka_room::{Due, Room, SearchRequest, Step};
use igroteka_store::{RoomId, Store, StoreError};
use tokio::sync::Semaphore;
use tokio_util::task::AbortOnDropHandle;

use crate::Time;
use crate::hub::Hub;
use crate::rows::decode;

/// How long an answer may take. No bot's pause is shorter, so at the normal pace it never shows.
const PATIENCE: Duration = Duration::from_secs(1);
/// With more waiting than this, another would hardly be answered in time.
const QUEUE_LENGTH: usize = 128;

pub(crate) struct Pool {
    threads: Arc<Semaphore>,
    queue: Arc<Semaphore>,
}

type Search = AbortOnDropHandle<Option<GameAction>>;

impl Pool {
    pub(crate) fn new(threads: u8) -> Self {
        Self {
            threads: Arc::new(Semaphore::new(threads.into())),
            queue: Arc::new(Semaphore::new(QUEUE_LENGTH)),
        }
    }

    /// `None` when the queue is full. Dropping the search gives up its place.
    fn submit(&self, store: &Store, room: RoomId, search_request: SearchRequest) -> Option<Search> {
        let place = self.queue.clone().try_acquire_owned().ok()?;
        let (threads, store) = (self.threads.clone(), store.clone());
        Some(AbortOnDropHandle::new(tokio::spawn(async move {
            let thread = threads.acquire_owned().await.ok()?;
            drop(place);
            let stored =
                store.match_log(room, search_request.number).await.map_err(store_refusal).ok()?;
            let thinking = tokio::task::spawn_blocking(move || {
                // Held here, because a search that has begun runs to its end even if unwanted.
                let _thread = thread;
                think(search_request, &stored).map_err(store_refusal).ok()?
            });
            thinking.await.ok()?
        })))
    }
}

/// The log is the expert's only memory, so a restart makes it forget nothing.
fn think(
    search_request: SearchRequest,
    stored: &[Vec<u8>],
) -> Result<Option<GameAction>, StoreError> {
    let mut steps = Vec::new();
    for part in stored.iter().take(search_request.log_parts as usize) {
        steps.extend(decode::<Vec<Step>>(part)?);
    }
    steps.extend(search_request.log_tail);
    let log = steps.into_iter().flatten().map(|logged| logged.event);
    Ok(search_request.question.answer(log.collect(), Budget::FULL))
}

/// The thought of one room's awaited expert, if there is one.
#[derive(Default)]
pub(crate) struct Thinker(Option<Thought>);

struct Thought {
    position: u64,
    gives_up_at: Time,
    /// `None` once it has ended, or if it never began.
    search: Option<Search>,
    answer: Option<GameAction>,
}

impl Thinker {
    /// Puts the expert's answer into its planned move, or holds the move back while it thinks.
    pub(crate) fn review(
        &mut self,
        hub: &Hub,
        id: RoomId,
        room: &Room,
        (at, due): (Time, Due),
    ) -> (Time, Due) {
        let (seat, planned, position) = if let Due::BotMove(seat, ref planned) = due
            && let Some(position) = room.position_for_expert(seat)
        {
            (seat, planned.clone(), position)
        } else {
            self.0 = None;
            return (at, due);
        };
        self.0.take_if(|thought| thought.position != position);
        let thought = self.0.get_or_insert_with(|| Thought {
            position,
            gives_up_at: hub.clock.now() + PATIENCE,
            search: room.search_request(seat).and_then(|it| hub.experts.submit(&hub.store, id, it)),
            answer: None,
        });
        let at = if thought.search.is_some() { at.max(thought.gives_up_at) } else { at };
        (at, Due::BotMove(seat, thought.answer.clone().unwrap_or(planned)))
    }

    /// Returns when a search ends. It is safe to cancel.
    pub(crate) async fn answered(&mut self) {
        let Some(Thought { search: running @ Some(_), answer, .. }) = &mut self.0 else {
            return std::future::pending().await;
        };
        if let Some(search) = running {
            *answer = search.await.ok().flatten();
        }
        *running = None;
    }
}

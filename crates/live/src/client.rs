//! An adapter's end of a room. It holds one state at most, so a slow reader delays nobody.

use std::future::poll_fn;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::{Poll, Waker};

use bytes::Bytes;
use igroteka_games::Seat;
use igroteka_protocol::{CloseReason, Description, Detail, MemberId, ServerMessage, State, json};
use parking_lot::{Mutex, MutexGuard};

use crate::peers::Incarnation;
use crate::request::{Inbox, Request};

/// A reader who is further behind than this gets the latest events and a gap.
const MAX_MERGED_EVENTS: usize = 200;

/// A state, encoded at most once however many viewers share it.
#[derive(Debug)]
pub struct Frame {
    pub state: Arc<State>,
    viewer: Option<Seat>,
    json: OnceLock<Bytes>,
    /// By [`Detail`]. Boxed, because only browsers ask for them.
    described: OnceLock<Box<[OnceLock<Bytes>; 2]>>,
}

impl Frame {
    pub(crate) fn new(viewer: Option<Seat>, state: State) -> Arc<Self> {
        Arc::new(Self {
            state: Arc::new(state),
            viewer,
            json: OnceLock::new(),
            described: OnceLock::new(),
        })
    }

    /// The `state` message, in UTF-8.
    pub fn json(&self) -> Bytes {
        self.json.get_or_init(|| encode(self.state.clone())).clone()
    }

    /// The same with its [`Description`].
    pub fn described_json(&self, detail: Detail) -> Bytes {
        let describe = || {
            let described = Some(Box::new(Description::of_state(&self.state, self.viewer, detail)));
            encode(Arc::new(State { described, ..State::clone(&self.state) }))
        };
        self.described.get_or_init(Box::default)[detail as usize].get_or_init(describe).clone()
    }

    /// `newer`, with the news of this frame that it would not repeat.
    fn overtaken_by(&self, newer: &Frame) -> Arc<Frame> {
        let (older, mut state) = (&self.state, State::clone(&newer.state));
        state.room = state.room.or_else(|| older.room.clone());
        state.you = state.you.or(older.you);
        state.events.splice(..0, older.events.iter().cloned());
        let excess = state.events.len().saturating_sub(MAX_MERGED_EVENTS);
        state.events.drain(..excess);
        state.gap |= older.gap || excess > 0;
        Frame::new(newer.viewer, state)
    }
}

fn encode(state: Arc<State>) -> Bytes {
    json::to_vec(&ServerMessage::State(state)).unwrap_or_default().into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// For good.
    Closed(CloseReason),
    /// The room has left memory. It is still stored, and can be attached to again.
    Detached,
}

pub struct Client {
    pub(crate) mailbox: Arc<Mailbox>,
    pub(crate) room: Inbox,
    pub(crate) attached_to: Incarnation,
}

impl Client {
    /// Waits for a state newer than the last. The first has `room` and `you`.
    /// It is cancel-safe, and for one task at a time.
    pub async fn next(&self) -> Result<Arc<Frame>, End> {
        poll_fn(|cx| {
            let mut post = self.mailbox.post.lock();
            let news = post.take();
            if news.is_none() {
                post.reader = Some(cx.waker().clone());
            }
            news.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    /// What [`Client::next`] would return without waiting.
    pub fn try_next(&self) -> Option<Result<Arc<Frame>, End>> {
        self.mailbox.post.lock().take()
    }

    /// A way to end this client from elsewhere.
    pub fn closer(&self) -> impl FnOnce(CloseReason) + Send + use<> {
        let mailbox = self.mailbox.clone();
        move |reason| mailbox.end(End::Closed(reason))
    }

    /// Tells the room that Telegram has shown `member` this version, for the clocks and the bots.
    /// A group's table does so for each of those who play at it.
    pub fn delivered(&self, member: MemberId, version: u64) {
        // Losing this to a full inbox only gives the player more time.
        let _ = self.room.try_send(Box::new(Request::Delivered { member, version }));
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.mailbox.abandoned.store(true, Ordering::Release);
        // A room whose inbox is full is about to look anyway.
        let _ = self.room.try_send(Box::new(Request::Wake));
    }
}

#[derive(Default)]
pub(crate) struct Mailbox {
    post: Mutex<Post>,
    abandoned: AtomicBool,
}

#[derive(Default)]
struct Post {
    frame: Option<Arc<Frame>>,
    end: Option<End>,
    reader: Option<Waker>,
}

impl Post {
    fn take(&mut self) -> Option<Result<Arc<Frame>, End>> {
        self.frame.take().map(Ok).or(self.end.map(Err))
    }
}

fn wake_reader(mut post: MutexGuard<'_, Post>) {
    let reader = post.reader.take();
    drop(post);
    reader.into_iter().for_each(Waker::wake);
}

impl Mailbox {
    pub(crate) fn deliver(&self, frame: Arc<Frame>) {
        let mut post = self.post.lock();
        if post.end.is_some() {
            return;
        }
        post.frame = Some(match post.frame.take() {
            Some(unread) => unread.overtaken_by(&frame),
            None => frame,
        });
        wake_reader(post);
    }

    /// The first end stands.
    pub(crate) fn end(&self, end: End) {
        let mut post = self.post.lock();
        post.end.get_or_insert(end);
        wake_reader(post);
    }

    pub(crate) fn is_abandoned(&self) -> bool {
        self.abandoned.load(Ordering::Acquire)
    }
}

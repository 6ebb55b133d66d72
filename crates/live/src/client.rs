//! An adapter's end of a room. It holds one state at most, so a slow reader delays nobody.

use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Poll, Waker};

use igroteka_protocol::{CloseReason, MemberId};
use parking_lot::{Mutex, MutexGuard};

use crate::Frame;
use crate::peers::Incarnation;
use crate::request::{Inbox, Request};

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

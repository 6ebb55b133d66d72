//! Messages that are no board, and answers to presses. Nobody waits for either.

use std::sync::Arc;

use igroteka_store::{Lease, Place};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Lanes, Turn};
use crate::api::{Answer, Api, Failure, LinkButtons, Note};
use crate::recent_lines::RecentLines;

const ATTEMPTS: usize = 6;

/// The way out to Telegram, through each chat's queue.
pub(crate) struct Outgoing {
    pub(crate) api: Arc<Api>,
    pub(crate) lanes: Lanes,
    pub(crate) lease: Arc<Lease>,
    pub(crate) rejections: RecentLines,
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

impl Outgoing {
    /// Waits in a chat's queue. `None` once the bot is stopping.
    pub(crate) async fn turn(&self, chat: i64) -> Option<Turn<'_>> {
        let turn = self.stopping.run_until_cancelled(self.lanes.turn(chat)).await;
        turn.filter(|_| self.lease.is_held())
    }

    pub(crate) fn log_rejection(&self, what: &str, failure: &Failure) {
        let line = format!("Telegram rejected {what}: {failure}");
        if self.rejections.admit(&line) {
            tracing::error!("{line}");
        }
    }

    pub(crate) fn reply(self: &Arc<Self>, mut place: Place, mut note: Note) {
        let Some(permit) = self.lanes.admit_reply(place.chat) else { return };
        let outgoing = self.clone();
        self.tasks.spawn(async move {
            let (_permit, _hurry) = (permit, outgoing.lanes.hurry(place.chat));
            for _ in 0..ATTEMPTS {
                let Some(mut turn) = outgoing.turn(place.chat).await else { return };
                match turn.spend(outgoing.api.send_text(place, &note)).await {
                    Err(failure) if failure.is_passing() => {}
                    Err(Failure::Moved(chat)) => place.chat = chat,
                    Err(failure @ Failure::LinkRefused(_)) => {
                        outgoing.log_rejection("a button", &failure);
                        note.keyboard.keep(LinkButtons::None);
                    }
                    Err(failure @ Failure::Rejected(_)) => {
                        return outgoing.log_rejection("a reply", &failure);
                    }
                    _ => return,
                }
            }
        });
    }

    /// Takes one of the bot's questions back. If that fails, it stays and can be answered again.
    pub(crate) fn retract(self: &Arc<Self>, chat: i64, message: i64) {
        let outgoing = self.clone();
        self.tasks.spawn(async move {
            let _hurry = outgoing.lanes.hurry(chat);
            if let Some(mut turn) = outgoing.turn(chat).await {
                let _it_stays = turn.free(outgoing.api.delete(chat, message)).await;
            }
        });
    }

    /// Skips the chat's queue, because the button spins until it is answered, and soon expires.
    pub(crate) fn answer(self: &Arc<Self>, press: String, answer: Answer) {
        let outgoing = self.clone();
        self.tasks.spawn(async move {
            if let Err(failure @ Failure::Rejected(_)) = outgoing.api.answer(&press, &answer).await
            {
                outgoing.log_rejection("the answer to a press", &failure);
            }
        });
    }
}

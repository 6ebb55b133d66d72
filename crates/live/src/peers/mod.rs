//! All that knows of other nodes. A room's task calls [`Peers`], and is the same with or without.

mod among;
mod news;
mod node;

use std::time::Duration;

use igroteka_protocol::Refusal;
use igroteka_room::{Attendance, Input};
use igroteka_store::Store;

use crate::replica::{Attempt, Replica};
use among::Among;
pub(crate) use node::{Incarnation, follow_shared_clock, join_cluster, rooms_to_resume};

/// How long a node leaves a timer to the one that is first in line, so that they seldom race.
const HEAD_START: Duration = Duration::from_millis(300);

/// The other nodes that may have the same room in memory.
pub(crate) enum Peers<'h> {
    Alone,
    Among(Among<'h>),
}

// What only a cluster needs is boxed, so that a lone server's rooms do not carry its state.
impl<'h> Peers<'h> {
    pub(crate) fn of(store: &'h Store) -> Self {
        store.cluster().map_or(Self::Alone, |cluster| Self::Among(Among::new(cluster)))
    }

    /// Returns whether anything changed. `asked_of` matters only for a command.
    pub(crate) async fn decide(
        &mut self,
        replica: &mut Replica<'_>,
        input: Input,
        asked_of: Incarnation,
    ) -> Result<bool, Refusal> {
        match self {
            Self::Among(among) => Box::pin(among.decide(replica, input, asked_of)).await,
            Self::Alone => {
                let attempt = replica.attempt(input, |_| Ok(Vec::new())).await?;
                replica.finished |= matches!(attempt, Attempt::Overtaken);
                attempt.outcome()
            }
        }
    }

    /// Tells the others who is connected here. While it fails, no timer may fire.
    pub(crate) async fn keep_in_touch(&mut self, replica: &mut Replica<'_>) -> Result<(), Refusal> {
        match self {
            Self::Among(among) => among.keep_in_touch(replica).await,
            Self::Alone => Ok(()),
        }
    }

    /// Takes in what the others have done, and returns whether the room's version rose.
    pub(crate) async fn recheck(&mut self, replica: &mut Replica<'_>) -> Result<bool, Refusal> {
        match self {
            Self::Among(among) => among.recheck(replica).await,
            Self::Alone => Ok(false),
        }
    }

    /// Reads the members again.
    pub(crate) async fn reload(&mut self, replica: &mut Replica<'_>) {
        match self {
            Self::Among(among) => drop(among.recheck(replica).await),
            Self::Alone => Box::pin(replica.reload()).await,
        }
    }

    /// Rechecks if the database holds a later version, or other attendance, than is known here.
    pub(crate) async fn compare(
        &mut self,
        replica: &mut Replica<'_>,
        version: u64,
        stamp: Option<i64>,
    ) {
        if let Self::Among(among) = self
            && (version > replica.room.version || stamp.is_some_and(|it| it != among.stamp))
        {
            let _polled_again_shortly = among.recheck(replica).await;
        }
    }

    /// Whether anything but time and requests can change what the room has to do.
    pub(crate) fn may_have_news(&self) -> bool {
        matches!(self, Self::Among(_))
    }

    /// Whether another node is first in line for the room's timers.
    pub(crate) fn keep_the_timers(&self, attendance: &Attendance) -> bool {
        matches!(self, Self::Among(among) if among.is_another_first(attendance))
    }

    /// How long this node holds back a timer that is due.
    pub(crate) fn head_start(&self, attendance: &Attendance) -> Duration {
        if self.keep_the_timers(attendance) { HEAD_START } else { Duration::ZERO }
    }
}

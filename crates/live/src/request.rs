//! What a room's task can be asked.

use igroteka_accounts::UserId;
use igroteka_protocol::http::RoomPreview;
use igroteka_protocol::{Channel, MemberId, Refusal};
use igroteka_room::Input;
use tokio::sync::{mpsc, oneshot};

use crate::client::Client;
use crate::peers::Incarnation;

/// Boxed, because a channel allocates room for 32 messages at a time.
pub(crate) type Inbox = mpsc::Sender<Box<Request>>;
pub(crate) type Queue = mpsc::Receiver<Box<Request>>;
/// Dropped unanswered, it means "ask the room's next task".
pub(crate) type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

pub(crate) enum Request {
    /// With who this node was when it was asked. Answered with the version that holds its effect.
    Decide(Input, Incarnation, Reply<u64>),
    Attach(Option<UserId>, Channel, Inbox, Reply<Client>),
    Preview(Option<UserId>, Reply<RoomPreview>),
    /// Something outside this task has changed who the members are, their names, or where they are connected.
    Reload,
    /// What the database holds, as far as is known: the version, and the stamp of the other nodes.
    Compare(u64, Option<i64>),
    Delivered {
        member: MemberId,
        version: u64,
    },
    /// Look for clients that have gone.
    Wake,
    Stop,
}

impl Request {
    pub(crate) fn refuse(self, refusal: Refusal) {
        match self {
            Request::Decide(.., reply) => drop(reply.send(Err(refusal))),
            Request::Attach(.., reply) => drop(reply.send(Err(refusal))),
            Request::Preview(_, reply) => drop(reply.send(Err(refusal))),
            _ => {}
        }
    }
}

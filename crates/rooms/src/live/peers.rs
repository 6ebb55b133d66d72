//! The part of a room's task that deals with the other nodes that have the same room in memory.
//!
//! None of them owns it. Each decides on its own copy, and the store's version check picks a winner.

use std::time::Duration;

use igroteka_protocol::{Event, Refusal};
use igroteka_store::{Cluster, Hint, NodeId, Peer, StoreError};

use super::actor::{Actor, Attempt};
use super::{rows, unsaved};
use crate::machine::{Due, Input};

const ATTEMPTS: usize = 16;
/// How long a node leaves a timer to the one that is first in line, so that they seldom race.
const DEFERENCE: Duration = Duration::from_millis(300);

pub(super) struct Peers<'h> {
    cluster: &'h Cluster,
    /// Who this node was, and its attendance's revision, when it last told the others.
    told: Option<(NodeId, u64)>,
    /// The sum of the serials of the others' attendance, as last read.
    stamp: i64,
    one_is_silent: bool,
}

impl<'h> Peers<'h> {
    pub(super) fn new(cluster: &'h Cluster) -> Self {
        Self { cluster, told: None, stamp: 0, one_is_silent: false }
    }
}

impl Actor<'_> {
    pub(super) fn knows(&self, version: u64, stamp: Option<i64>) -> bool {
        let own_stamp = self.peers.as_ref().map(|peers| peers.stamp);
        version <= self.room.version && (stamp.is_none() || stamp == own_stamp)
    }

    /// Nodes with players connected come first in line, and of those the oldest.
    pub(super) fn is_understudy(&self) -> bool {
        let Some((node, _)) = self.peers.as_ref().and_then(|peers| peers.told) else {
            return false;
        };
        let own = (!self.attendance.here().0.has_sockets(), node);
        self.attendance
            .elsewhere()
            .iter()
            .any(|(&other, share)| (!share.has_sockets(), other) < own)
    }

    pub(super) fn deference(&self) -> Duration {
        if self.is_understudy() { DEFERENCE } else { Duration::ZERO }
    }

    /// Tells the other nodes who is connected here. While it fails, no timer may fire.
    pub(super) async fn keep_in_touch(&mut self) -> Result<(), Refusal> {
        let Some(Peers { cluster, told, .. }) = self.peers else { return Ok(()) };
        let node = cluster.node().ok_or(Refusal::Unavailable)?;
        if told == Some((node, self.attendance.here().1)) {
            return Ok(());
        }
        Box::pin(self.tell(cluster, node, told.map(|(before, _)| before))).await
    }

    async fn tell(
        &mut self,
        cluster: &Cluster,
        node: NodeId,
        before: Option<NodeId>,
    ) -> Result<(), Refusal> {
        if before.is_some_and(|before| before != node) {
            self.restart_clocks();
        }
        let (share, revision) = self.attendance.here();
        let share = rows::encode(share).map_err(unsaved)?;
        cluster
            .put_presence(node, (self.id, self.room.code.into()), &share)
            .await
            .map_err(unsaved)?;
        // Until now the others did not know to tell this node anything.
        if before != Some(node) {
            self.recheck().await?;
        }
        self.peers.iter_mut().for_each(|peers| peers.told = Some((node, revision)));
        Ok(())
    }

    /// Nothing is refused on a copy that may be stale.
    pub(super) async fn decide_among_peers(
        &mut self,
        input: Input,
        asked_of: Option<NodeId>,
    ) -> Result<bool, Refusal> {
        if let Input::Due(due) = input {
            return self.fire_among_peers(due).await;
        }
        let is_command = matches!(input, Input::Command { .. });
        for _ in 0..ATTEMPTS {
            // As in `Rooms::require_fresh`, for a command that was already on its way.
            if is_command && asked_of != self.hub.node() {
                return Err(Refusal::Unconfirmed);
            }
            let attempt = self.attempt(input.clone()).await?;
            let is_settled = match attempt {
                Attempt::Committed => true,
                // Its receipt is proof, however old the copy.
                Attempt::Unchanged => is_command,
                Attempt::Refused(_) | Attempt::Overtaken => false,
            };
            if is_settled || !self.recheck().await? {
                return attempt.outcome();
            }
        }
        Err(Refusal::Unavailable)
    }

    /// A timer is never tried twice: what is due is worked out anew from the newer room.
    async fn fire_among_peers(&mut self, due: Due) -> Result<bool, Refusal> {
        let stamp = self.peers.as_ref().map(|peers| peers.stamp);
        if !matches!(due, Due::BotMove(..)) {
            // The version check would not catch a player who has just come back on another node.
            if self.recheck().await? || !self.knows(self.room.version, stamp) {
                return Ok(true);
            }
            // Soon it will be heard from, or be counted out and the clocks start again.
            if self.peers.as_ref().is_some_and(|peers| peers.one_is_silent) {
                return Ok(false);
            }
        }
        match self.attempt(Input::Due(due)).await? {
            Attempt::Overtaken => self.recheck().await,
            attempt => attempt.outcome(),
        }
    }

    /// Takes in what the other nodes have done, and returns whether the room's version rose.
    pub(super) async fn recheck(&mut self) -> Result<bool, Refusal> {
        let Some(Peers { cluster, .. }) = self.peers else { return Ok(false) };
        let version = self.room.version;
        Box::pin(self.take_in(cluster)).await.map_err(unsaved)?;
        if self.finished { Err(Refusal::RoomNotFound) } else { Ok(self.room.version > version) }
    }

    async fn take_in(&mut self, cluster: &Cluster) -> Result<(), StoreError> {
        let update = cluster.room_update(self.id, self.room.version).await?;
        // Only a failover that lost commits can do this. The clients start afresh.
        if update.room.as_ref().is_some_and(|row| row.snapshot.version < self.room.version) {
            self.finished = true;
            return Err(StoreError::Failed(
                "a room has gone back to an earlier version".to_owned(),
            ));
        }
        self.peers.iter_mut().for_each(|peers| peers.one_is_silent = update.has_silent_peer);
        let mut change = self.change_to(update.room, &update.news)?;
        if change.room.has_other_result_than(&self.room) {
            change.room.ratings = self.rooms.rating_changes(self.id, &change.room).await;
        }

        let were_away = self.room.absentees(self.cx());
        self.meet(cluster, &update.peers, change.room.version)?;
        change.room.resume(self.hub.up_since, self.cx());
        let (room, cx) = (&change.room, self.cx());
        let are_away = room.absentees(cx);
        let gone = are_away.iter().filter(|member| !were_away.contains(member));
        let back = were_away.iter().filter(|member| !are_away.contains(member));
        let notices = (gone.filter_map(|&member| room.absence_notice(member, cx)))
            .chain(back.filter_map(|&member| room.return_notice(member, cx)));
        change.events.extend(notices.map(Event::Room));
        self.adopt(change);
        Ok(())
    }

    fn meet(&mut self, cluster: &Cluster, peers: &[Peer], version: u64) -> Result<(), StoreError> {
        // A commit that raced a newcomer's arrival did not know to send a hint.
        if peers.iter().any(|peer| !self.attendance.elsewhere().contains_key(&peer.node)) {
            cluster.hint(Hint::Committed(self.room.code.into(), version));
        }
        let stamp = peers.iter().map(|peer| peer.serial).sum();
        if let Some(known) = self.peers.as_mut().filter(|known| known.stamp != stamp) {
            let shares = peers.iter().map(|peer| Ok((peer.node, rows::decode(&peer.attendance)?)));
            let shares = shares.collect::<Result<_, StoreError>>()?;
            self.attendance.meet(&self.room, shares, self.hub.clock.now());
            known.stamp = stamp;
        }
        Ok(())
    }
}

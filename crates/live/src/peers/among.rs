//! One room that several nodes have in memory.
//!
//! None of them owns it. Each decides on its own copy, and the store's version check picks a winner.

use igroteka_accounts::store_refusal;
use igroteka_protocol::{Event, Refusal};
use igroteka_room::{Attendance, Due, Input};
use igroteka_store::{Cluster, Hint, NodeId, Peer, StoreError};

use super::{Incarnation, news};
use crate::replica::{Attempt, Replica};
use crate::rows;

const ATTEMPTS: usize = 16;

pub(crate) struct Among<'h> {
    cluster: &'h Cluster,
    /// Who this node was, and its attendance's revision, when it last told the others.
    told: Option<(NodeId, u64)>,
    /// Whose each share in [`Attendance::elsewhere`] is.
    others: Vec<NodeId>,
    /// The sum of the serials of the others' attendance, as last read.
    pub(super) stamp: i64,
    one_is_silent: bool,
}

impl<'h> Among<'h> {
    pub(super) fn new(cluster: &'h Cluster) -> Self {
        Self { cluster, told: None, others: Vec::new(), stamp: 0, one_is_silent: false }
    }

    /// Nodes with players connected come first in line, and of those the oldest.
    pub(super) fn is_another_first(&self, attendance: &Attendance) -> bool {
        let Some((node, _)) = self.told else { return false };
        let own = (!attendance.here().0.has_sockets(), node);
        let mut others = self.others.iter().zip(attendance.elsewhere());
        others.any(|(&other, share)| (!share.has_sockets(), other) < own)
    }

    pub(super) async fn keep_in_touch(&mut self, replica: &mut Replica<'_>) -> Result<(), Refusal> {
        let node = self.cluster.node().ok_or(Refusal::Unavailable)?;
        if self.told == Some((node, replica.attendance.here().1)) {
            return Ok(());
        }
        Box::pin(self.tell(replica, node)).await
    }

    async fn tell(&mut self, replica: &mut Replica<'_>, node: NodeId) -> Result<(), Refusal> {
        let before = self.told.map(|(before, _)| before);
        if before.is_some_and(|before| before != node) {
            replica.restart_clocks();
        }
        let (share, revision) = replica.attendance.here();
        let share = rows::encode(share).map_err(store_refusal)?;
        let room = (replica.id, replica.room.code.into());
        self.cluster.put_presence(node, room, &share).await.map_err(store_refusal)?;
        // Until now the others did not know to tell this node anything.
        if before != Some(node) {
            self.recheck(replica).await?;
        }
        self.told = Some((node, revision));
        Ok(())
    }

    /// Nothing is refused on a copy that may be stale.
    pub(super) async fn decide(
        &mut self,
        replica: &mut Replica<'_>,
        input: Input,
        asked_of: Incarnation,
    ) -> Result<bool, Refusal> {
        if let Input::Due(due) = input {
            return self.fire(replica, due).await;
        }
        let is_command = matches!(input, Input::Command { .. });
        for _ in 0..ATTEMPTS {
            // As in `Rooms::require_fresh`, for a command that was already on its way.
            if is_command && asked_of != Incarnation::of(&replica.hub.store) {
                return Err(Refusal::Unconfirmed);
            }
            let attempt = replica.attempt(input.clone(), news::of).await?;
            let is_settled = match attempt {
                Attempt::Committed => true,
                // Its receipt is proof, however old the copy.
                Attempt::Unchanged => is_command,
                Attempt::Refused(_) | Attempt::Overtaken => false,
            };
            if is_settled || !self.recheck(replica).await? {
                return attempt.outcome();
            }
        }
        Err(Refusal::Unavailable)
    }

    /// A timer is never tried twice: what is due is worked out anew from the newer room.
    async fn fire(&mut self, replica: &mut Replica<'_>, due: Due) -> Result<bool, Refusal> {
        let stamp = self.stamp;
        if !matches!(due, Due::BotMove(..)) {
            // The version check would not catch a player who has just come back on another node.
            if self.recheck(replica).await? || self.stamp != stamp {
                return Ok(true);
            }
            // Soon it will be heard from, or be counted out and the clocks start again.
            if self.one_is_silent {
                return Ok(false);
            }
        }
        match replica.attempt(Input::Due(due), news::of).await? {
            Attempt::Overtaken => self.recheck(replica).await,
            attempt => attempt.outcome(),
        }
    }

    pub(super) async fn recheck(&mut self, replica: &mut Replica<'_>) -> Result<bool, Refusal> {
        let version = replica.room.version;
        Box::pin(self.take_in(replica)).await.map_err(store_refusal)?;
        if replica.finished {
            Err(Refusal::RoomNotFound)
        } else {
            Ok(replica.room.version > version)
        }
    }

    async fn take_in(&mut self, replica: &mut Replica<'_>) -> Result<(), StoreError> {
        let update = self.cluster.room_update(replica.id, replica.room.version).await?;
        // Only a failover that lost commits can do this. The clients start afresh.
        if update.room.as_ref().is_some_and(|row| row.snapshot.version < replica.room.version) {
            replica.finished = true;
            return Err(StoreError::failed("a room has gone back to an earlier version"));
        }
        self.one_is_silent = update.has_silent_peer;
        let mut change =
            news::change_to(&replica.room, &mut replica.audience, update.room, &update.news)?;
        if change.room.has_other_result_than(&replica.room) {
            change.room.ratings =
                replica.rooms.club().rating_changes(replica.id, &change.room).await;
        }

        let were_away = replica.room.absentees(replica.cx());
        self.meet(replica, &update.peers, change.room.version)?;
        change.room.resume(replica.hub.up_since, replica.cx());
        let (room, cx) = (&change.room, replica.cx());
        let are_away = room.absentees(cx);
        let gone = are_away.iter().filter(|member| !were_away.contains(member));
        let back = were_away.iter().filter(|member| !are_away.contains(member));
        let notices = (gone.filter_map(|&member| room.absence_notice(member, cx)))
            .chain(back.filter_map(|&member| room.return_notice(member, cx)));
        change.events.extend(notices.map(Event::Room));
        replica.adopt(change);
        Ok(())
    }

    fn meet(
        &mut self,
        replica: &mut Replica<'_>,
        peers: &[Peer],
        version: u64,
    ) -> Result<(), StoreError> {
        // A commit that raced a newcomer's arrival did not know to send a hint.
        if peers.iter().any(|peer| !self.others.contains(&peer.node)) {
            self.cluster.hint(Hint::Committed(replica.room.code.into(), version));
        }
        let stamp = peers.iter().map(|peer| peer.serial).sum();
        if self.stamp != stamp {
            let shares = peers.iter().map(|peer| rows::decode(&peer.attendance));
            let shares = shares.collect::<Result<_, _>>()?;
            let others: Vec<NodeId> = peers.iter().map(|peer| peer.node).collect();
            let has_gone =
                |position| self.others.get(position).is_some_and(|it| !others.contains(it));
            replica.attendance.meet(&replica.room, shares, has_gone, replica.hub.clock.now());
            (self.others, self.stamp) = (others, stamp);
        }
        Ok(())
    }
}

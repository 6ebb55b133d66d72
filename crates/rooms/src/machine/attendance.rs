//! Who is connected, and what Telegram has delivered. Never stored: it starts afresh with the room.

use std::collections::BTreeMap;

use igroteka_protocol::{Channel, MemberId};

use super::Room;
use super::saved::{Moment, Player};
use crate::Time;

/// Deliveries remembered for one member within one decision.
const KEPT_DELIVERIES: usize = 8;

#[derive(Debug)]
pub(crate) struct Attendance {
    /// Nobody is blamed for an absence before this.
    since: Time,
    members: BTreeMap<MemberId, Presence>,
    /// Big screens, which belong to no member.
    pub(crate) screens: u32,
}

#[derive(Debug, Default)]
struct Presence {
    sockets: Vec<Channel>,
    left_at: Option<Time>,
    deliveries: Vec<Moment>,
}

impl Attendance {
    pub(crate) fn new(since: Time) -> Self {
        Self { since, members: BTreeMap::new(), screens: 0 }
    }

    pub(crate) fn connect(&mut self, member: MemberId, channel: Channel) {
        self.members.entry(member).or_default().sockets.push(channel);
    }

    pub(crate) fn disconnect(&mut self, member: MemberId, channel: Channel, now: Time) {
        let Some(presence) = self.members.get_mut(&member) else { return };
        if let Some(position) = presence.sockets.iter().position(|&open| open == channel) {
            presence.sockets.remove(position);
            presence.left_at = Some(now);
        }
    }

    /// Drops what is known of those who are no longer in the room.
    pub(crate) fn tidy(&mut self, room: &Room) {
        self.members.retain(|&member, _| room.roster.get(member).is_some());
    }

    /// Telegram has shown `member` the room at `version`.
    pub(crate) fn note_delivery(&mut self, room: &Room, member: MemberId, version: u64, now: Time) {
        let Some(table) = room.saved.running() else { return };
        let deliveries = &mut self.members.entry(member).or_default().deliveries;
        deliveries.retain(|delivery| delivery.version >= table.decision.asked.version);
        deliveries.truncate(KEPT_DELIVERIES - 1);
        deliveries.push(Moment { version, at: now });
    }

    /// When `member` was first shown `version` or a later one.
    pub(super) fn delivered_at(&self, member: MemberId, version: u64) -> Option<Time> {
        let deliveries = &self.members.get(&member)?.deliveries;
        deliveries.iter().find(|delivery| delivery.version >= version).map(|delivery| delivery.at)
    }

    /// Where `player` is connected, the active channel first.
    pub(super) fn channels(&self, player: &Player) -> impl Iterator<Item = Channel> {
        let sockets = self.members.get(&player.id).map_or(&[][..], |presence| &presence.sockets);
        let others = [Channel::Web, Channel::Console, Channel::Telegram].into_iter();
        let by_preference =
            player.active.into_iter().chain(others.filter(|&other| Some(other) != player.active));
        by_preference.filter(|channel| {
            sockets.contains(channel) || (*channel == Channel::Telegram && player.on_telegram)
        })
    }

    pub(super) fn is_on_telegram(&self, player: &Player) -> bool {
        self.channels(player).next() == Some(Channel::Telegram)
    }

    /// `None` while `player` is here. A bot always is.
    pub(super) fn away_since(&self, player: &Player) -> Option<Time> {
        let left_at = self.members.get(&player.id).and_then(|presence| presence.left_at);
        let away = player.bot.is_none() && self.channels(player).next().is_none();
        away.then(|| self.since.max(player.seen_at).max(left_at.unwrap_or_default()))
    }

    pub(crate) fn is_away(&self, room: &Room, member: MemberId) -> bool {
        room.saved.player(member).is_some_and(|player| self.away_since(player).is_some())
    }

    /// Whether `member` had a socket here and has none now.
    pub(super) fn has_closed_the_tab(&self, member: MemberId) -> bool {
        self.members
            .get(&member)
            .is_some_and(|presence| presence.left_at.is_some() && presence.sockets.is_empty())
    }

    pub(crate) fn has_lost_a_connection(&self, member: MemberId) -> bool {
        self.members.get(&member).is_some_and(|presence| presence.left_at.is_some())
    }
}

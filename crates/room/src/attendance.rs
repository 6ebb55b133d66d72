//! Who is connected, and what Telegram has delivered. It is no part of the room's snapshot.

use std::collections::BTreeMap;
use std::iter::once;

use igroteka_protocol::{Channel, MemberId};
use serde::{Deserialize, Serialize};

use crate::Room;
use crate::Time;
use crate::saved::{Moment, Player};

/// Deliveries remembered for one member within one decision.
const KEPT_DELIVERIES: usize = 8;
/// At a tournament's table, or one player could hold up the round by coming and going.
const REOPENINGS_PER_TURN: u8 = 3;

#[derive(Debug)]
pub struct Attendance {
    /// Nobody is blamed for an absence before this.
    since: Time,
    here: Share,
    /// How often `here` has changed, and how often `elsewhere`.
    changes: (u64, u64),
    elsewhere: Vec<Share>,
    was_unattended: bool,
    /// A turn, and how often it has been reopened.
    reopenings: (u64, u8),
}

/// What one node knows at first hand.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Share {
    members: BTreeMap<MemberId, Presence>,
    /// Big screens, which belong to no member.
    screens: u32,
    /// Whether any client follows the room, a Telegram chat included. Noted only in tournaments.
    watched: bool,
    /// Nobody could act until then, so no clock runs from earlier.
    resumed_at: Option<Time>,
    /// When someone came back to a match that nobody was attending.
    #[serde(default)]
    reopened_at: Time,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Presence {
    sockets: Vec<Channel>,
    left_at: Option<Time>,
    deliveries: Vec<Moment>,
}

impl Share {
    pub fn has_sockets(&self) -> bool {
        self.screens > 0 || self.connected().next().is_some()
    }

    fn connected(&self) -> impl Iterator<Item = MemberId> {
        let connected = self.members.iter().filter(|(_, presence)| !presence.sockets.is_empty());
        connected.map(|(&member, _)| member)
    }
}

impl Attendance {
    pub fn new(since: Time) -> Self {
        let (here, changes, elsewhere, was_unattended, reopenings) = Default::default();
        Self { since, here, changes, elsewhere, was_unattended, reopenings }
    }

    pub fn here(&self) -> (&Share, u64) {
        (&self.here, self.changes.0)
    }

    /// Rises with every change.
    pub fn revision(&self) -> u64 {
        self.changes.0 + self.changes.1
    }

    pub fn elsewhere(&self) -> &[Share] {
        &self.elsewhere
    }

    pub fn connect(&mut self, member: MemberId, channel: Channel) {
        self.presence_mut(member).sockets.push(channel);
    }

    pub fn disconnect(&mut self, member: MemberId, channel: Channel, now: Time) {
        let Some(presence) = self.here_mut().members.get_mut(&member) else { return };
        if let Some(position) = presence.sockets.iter().position(|&open| open == channel) {
            presence.sockets.remove(position);
            presence.left_at = Some(now);
        }
    }

    pub fn count_screens(&mut self, screens: u32) {
        if screens != self.here.screens {
            self.here_mut().screens = screens;
        }
    }

    pub fn note_watched(&mut self, watched: bool) {
        if watched != self.here.watched {
            self.here_mut().watched = watched;
        }
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.shares().any(|share| share.watched || share.has_sockets())
    }

    pub fn resume(&mut self, now: Time) {
        self.here_mut().resumed_at = Some(now);
    }

    /// To be called after every change here or in the room, to notice that someone is back.
    pub fn review(&mut self, room: &Room, now: Time) {
        let is_unattended = room.unattended_since(self).is_some();
        if std::mem::replace(&mut self.was_unattended, is_unattended) && !is_unattended {
            let turn = room.saved.turn();
            let earlier = if self.reopenings.0 == turn { self.reopenings.1 } else { 0 };
            self.reopenings = (turn, earlier.saturating_add(1));
            if room.saved.is_plain() || earlier < REOPENINGS_PER_TURN {
                self.here_mut().reopened_at = now;
            }
        }
    }

    /// Replaces the shares from elsewhere. `has_gone` says of each old one, by its position, whether
    /// its node has gone and taken its players' sockets with it.
    pub fn meet(
        &mut self,
        room: &Room,
        others: Vec<Share>,
        has_gone: impl Fn(usize) -> bool,
        now: Time,
    ) {
        self.changes.1 += 1;
        let uses_telegram = room.saved.players.iter().any(|player| player.on_telegram);
        for (position, before) in std::mem::replace(&mut self.elsewhere, others).iter().enumerate()
        {
            for member in before.connected() {
                if self.sockets(member).next().is_none() {
                    self.presence_mut(member).left_at = Some(now);
                }
            }
            if has_gone(position) && (uses_telegram || before.has_sockets()) {
                self.resume(now);
            }
            if let Some(earlier) = before.resumed_at.filter(|&at| Some(at) > self.resumed_at()) {
                self.resume(earlier);
            }
            if before.reopened_at > self.reopened_at() {
                self.here_mut().reopened_at = before.reopened_at;
            }
        }
    }

    /// Drops what is known of those who are no longer in the room.
    pub fn tidy(&mut self, room: &Room) {
        if self.here.members.keys().any(|&member| room.roster.get(member).is_none()) {
            self.here_mut().members.retain(|&member, _| room.roster.get(member).is_some());
        }
    }

    /// Telegram has shown `member` the room at `version`.
    pub fn note_delivery(&mut self, room: &Room, member: MemberId, version: u64, now: Time) {
        let Some(table) = room.saved.running() else { return };
        let deliveries = &mut self.presence_mut(member).deliveries;
        deliveries.retain(|delivery| delivery.version >= table.decision.asked.version);
        deliveries.truncate(KEPT_DELIVERIES - 1);
        deliveries.push(Moment { version, at: now });
    }

    pub fn resumed_at(&self) -> Option<Time> {
        self.shares().filter_map(|share| share.resumed_at).max()
    }

    pub(crate) fn reopened_at(&self) -> Time {
        self.shares().map(|share| share.reopened_at).max().unwrap_or_default()
    }

    pub(crate) fn screens(&self) -> u32 {
        self.shares().map(|share| share.screens).sum()
    }

    /// When `member` was first shown `version` or a later one.
    pub(crate) fn delivered_at(&self, member: MemberId, version: u64) -> Option<Time> {
        let deliveries = self.presences(member).flat_map(|presence| &presence.deliveries);
        deliveries.filter(|delivery| delivery.version >= version).map(|it| it.at).min()
    }

    /// Where `player` is connected, the active channel first.
    pub(crate) fn channels(&self, player: &Player) -> impl Iterator<Item = Channel> {
        let others = [Channel::Web, Channel::Console, Channel::Telegram].into_iter();
        let by_preference =
            player.active.into_iter().chain(others.filter(|&other| Some(other) != player.active));
        by_preference.filter(|&channel| match channel {
            Channel::Telegram => player.on_telegram,
            _ => self.sockets(player.id).any(|open| open == channel),
        })
    }

    pub(crate) fn is_on_telegram(&self, player: &Player) -> bool {
        player.on_telegram && self.channels(player).next() == Some(Channel::Telegram)
    }

    /// `None` while `player` is here. A bot always is.
    pub(crate) fn away_since(&self, player: &Player) -> Option<Time> {
        let here =
            player.bot.is_some() || player.on_telegram || self.sockets(player.id).next().is_some();
        let excused_until = || self.left_at(player.id).max(self.resumed_at()).unwrap_or_default();
        (!here).then(|| self.since.max(player.seen_at).max(excused_until()))
    }

    pub fn is_away(&self, room: &Room, member: MemberId) -> bool {
        room.saved.in_company(member).is_some_and(|player| self.away_since(player).is_some())
    }

    /// Whether `member` had a socket and has none now.
    pub(crate) fn has_closed_the_tab(&self, member: MemberId) -> bool {
        self.has_lost_a_connection(member) && self.sockets(member).next().is_none()
    }

    pub fn has_lost_a_connection(&self, member: MemberId) -> bool {
        self.left_at(member).is_some()
    }

    fn left_at(&self, member: MemberId) -> Option<Time> {
        self.presences(member).filter_map(|presence| presence.left_at).max()
    }

    fn sockets(&self, member: MemberId) -> impl Iterator<Item = Channel> {
        self.presences(member).flat_map(|presence| presence.sockets.iter().copied())
    }

    fn presences(&self, member: MemberId) -> impl Iterator<Item = &Presence> {
        self.shares().filter_map(move |share| share.members.get(&member))
    }

    fn shares(&self) -> impl Iterator<Item = &Share> {
        once(&self.here).chain(&self.elsewhere)
    }

    fn presence_mut(&mut self, member: MemberId) -> &mut Presence {
        self.here_mut().members.entry(member).or_default()
    }

    fn here_mut(&mut self) -> &mut Share {
        self.changes.0 += 1;
        &mut self.here
    }
}

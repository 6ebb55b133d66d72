//! Who is host, and when that changes.

use std::time::Duration;

use igroteka_protocol::{MemberId, Refusal, RoomEvent};

use crate::saved::Player;
use crate::{Change, Context, Room, Time, membership};

const HOST_AWAY_LIMIT: Duration = Duration::from_secs(2 * 60);
const START_REQUEST_LIMIT: Duration = Duration::from_secs(60);

impl Room {
    /// The longest-present player other than the host, and one who is connected if there is one.
    /// With no other player it is the first in the queue.
    pub(crate) fn successor(&self, cx: Context<'_>) -> Option<&Player> {
        let is_other = |player: &&Player| player.id != self.saved.host;
        let seated = self.saved.humans().filter(is_other);
        seated
            .min_by_key(|player| (cx.attendance.away_since(player).is_some(), player.id))
            .or_else(|| self.saved.queue.iter().find(is_other))
    }

    /// Who could take over from a host who is away, and is here to do so.
    fn present_successor(&self, cx: Context<'_>) -> Option<&Player> {
        let mut candidates = self.successor(cx).into_iter().chain(&self.saved.queue);
        candidates.find(|it| it.id != self.saved.host && cx.attendance.away_since(it).is_none())
    }

    /// When the time to answer a request to start ends, and its length.
    pub(crate) fn start_request_limit(&self) -> Option<(Time, Duration)> {
        let (_, asked_at) = self.saved.start_request?;
        Some((asked_at + START_REQUEST_LIMIT, START_REQUEST_LIMIT))
    }

    pub(crate) fn host_overdue_at(&self, cx: Context<'_>) -> Option<Time> {
        let saved = &self.saved;
        // The organiser may well be away from the hall, at a table. In a pause everyone may be away.
        if saved.hall().is_some_and(|hall| hall.has_started()) || saved.pause().is_some() {
            return None;
        }
        let ignored = self.start_request_limit().map(|(ends_at, _)| ends_at);
        let resumed_at = saved.table.as_ref().map(|table| table.pauses.ended_at);
        let gone = self
            .host_away_since(cx)
            .filter(|_| self.present_successor(cx).is_some())
            .map(|since| since.max(resumed_at.unwrap_or_default()) + HOST_AWAY_LIMIT);
        ignored.into_iter().chain(gone).min()
    }

    fn host_away_since(&self, cx: Context<'_>) -> Option<Time> {
        cx.attendance.away_since(self.saved.in_company(self.saved.host)?)
    }
}

pub(crate) fn make_host(change: &mut Change, member: MemberId) -> Result<(), Refusal> {
    membership::require_member(&change.room, member)?;
    if member == change.room.saved.host {
        return Err(Refusal::AlreadyHost);
    }
    if change.room.saved.in_company(member).is_none_or(|player| player.bot.is_some()) {
        return Err(Refusal::CannotBeHost);
    }
    crown(change, member);
    Ok(())
}

/// For someone who no longer has a seat, nor waits for one.
pub(crate) fn step_down(change: &mut Change, member: MemberId, cx: Context<'_>) {
    change.room.saved.absent_host.take_if(|absent| *absent == member);
    if member == change.room.saved.host && change.room.saved.is_plain() {
        hand_over(change, cx);
    }
}

pub(crate) fn hand_over(change: &mut Change, cx: Context<'_>) {
    change.room.saved.start_request = None;
    if let Some(successor) = change.room.successor(cx) {
        crown(change, successor.id);
    }
}

/// The host has stayed away, or has ignored a request to start.
pub(crate) fn replace_overdue_host(change: &mut Change, cx: Context<'_>) {
    let room = &change.room;
    let successor = room.present_successor(cx).or(room.successor(cx)).map(|player| player.id);
    let is_away = room.host_away_since(cx).is_some();
    let saved = &mut change.room.saved;
    saved.start_request = None;
    if is_away && saved.matches_begun == 0 {
        saved.absent_host.get_or_insert(saved.host);
    }
    if let Some(successor) = successor {
        crown(change, successor);
    }
}

/// Gives the room back to `member`, if they lost it while they were away inviting people.
pub(crate) fn welcome_back(change: &mut Change, member: MemberId) {
    if change.room.saved.absent_host == Some(member) {
        crown(change, member);
    }
}

fn crown(change: &mut Change, member: MemberId) {
    let saved = &mut change.room.saved;
    saved.host = member;
    saved.absent_host.take_if(|absent| *absent == member);
    saved.start_request.take_if(|(by, _)| *by == member);
    change.announce(member, |who| RoomEvent::HostChanged { who });
}

//! A pause in a match, and the limits that keep it from being a way out of a rated one.

use std::time::Duration;

use igroteka_games::is_default;
use igroteka_protocol::{MemberId, Refusal, RoomEvent};
use serde::{Deserialize, Serialize};

use crate::saved::RoomMatch;
use crate::{Change, Context, Room, Saved, Time, play};

/// For this long only the host may resume. In a rated match all its pauses count towards it.
const HOSTS_OWN: Duration = Duration::from_secs(5 * 60);

/// A match's pause, and what is remembered of the earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pauses {
    /// Who paused, while the pause lasts.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) by: Option<MemberId>,
    pub(crate) began_at: Time,
    pub(crate) ended_at: Time,
    /// How long the earlier ones took, if the match is rated.
    spent: Duration,
    /// The latest was ended by another player, in a rated match.
    overruled: bool,
}

impl Saved {
    /// Every move and every frame asks, so the game is consulted only in a pause.
    pub(crate) fn pause(&self) -> Option<&Pauses> {
        let pauses = &self.table.as_ref()?.pauses;
        (pauses.by.is_some() && self.running().is_some()).then_some(pauses)
    }

    pub(crate) fn require_no_pause(&self) -> Result<(), Refusal> {
        self.pause().map_or(Ok(()), |_| Err(Refusal::Paused))
    }
}

impl RoomMatch {
    /// The time by which the table's own clocks go, which stands still in a pause.
    pub(crate) fn time(&self, now: Time) -> Time {
        if self.pauses.by.is_some() { self.pauses.began_at } else { now }
    }
}

impl Room {
    /// From when any player may resume, and how long that takes at most.
    pub(crate) fn pause_limit(&self) -> Option<(Time, Duration)> {
        let pause = self.saved.pause()?;
        Some((pause.began_at + HOSTS_OWN.saturating_sub(pause.spent), HOSTS_OWN))
    }
}

pub(crate) fn pause(change: &mut Change, member: MemberId, cx: Context<'_>) -> Result<(), Refusal> {
    let pauses = &mut change.room.saved.running_mut().ok_or(Refusal::NoMatch)?.pauses;
    if pauses.by.is_some() {
        return Ok(());
    }
    if pauses.overruled && cx.now < pauses.ended_at + HOSTS_OWN {
        return Err(Refusal::PausingAgain);
    }
    (pauses.by, pauses.began_at) = (Some(member), cx.now);
    change.announce(member, |who| RoomEvent::Paused { who });
    Ok(())
}

pub(crate) fn resume(
    change: &mut Change,
    member: MemberId,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let is_host = member == change.room.saved.host;
    let open_at = change.room.pause_limit().map(|(open_at, _)| open_at);
    if !is_host {
        let left = open_at.ok_or(Refusal::NotHost)?.since(cx.now);
        change.room.saved.player(member).ok_or(Refusal::NotHost)?;
        if !left.is_zero() {
            return Err(Refusal::HostsPause(left.as_millis().div_ceil(60_000) as u32));
        }
    }
    let moment = change.moment(cx);
    let table = change.room.saved.running_mut().ok_or(Refusal::NoMatch)?;
    let is_rated = table.is_rated();
    let pauses = &mut table.pauses;
    let Some(paused_by) = pauses.by.take() else { return Ok(()) };
    (pauses.ended_at, pauses.overruled) = (cx.now, is_rated && !is_host);
    if is_rated {
        pauses.spent += cx.now.since(pauses.began_at);
    }
    table.changed = moment;
    let began_at = pauses.began_at;
    change.room.restart_clocks_after_pause(paused_by, began_at, cx);
    change.announce(member, |who| RoomEvent::Resumed { who });
    play::announce_absentees(change, cx);
    Ok(())
}

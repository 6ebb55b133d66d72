//! A bot that holds a person's seat until they are back.

use igroteka_protocol::{MemberId, Refusal, RoomEvent};
use serde::{Deserialize, Serialize};

use crate::presence::SHORT_WAIT;
use crate::{Change, Context, membership};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Replaced {
    Away,
    /// They are connected and may only be thinking, so a rated match cannot be stopped without them.
    Slow,
}

/// At the word of the host, `by`.
pub(crate) fn call(
    change: &mut Change,
    member: MemberId,
    by: MemberId,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let room = &change.room;
    membership::require_member(room, member)?;
    let table = room.saved.running().ok_or(Refusal::NoMatch)?;
    if member == by {
        return Err(Refusal::StandInForYourself);
    }
    let (seat, chair) = table
        .seats_in_play()
        .find(|(_, chair)| chair.member == member && chair.bot.is_none())
        .ok_or(Refusal::NoStandInNeeded)?;
    if chair.stand_in {
        return Ok(());
    }
    let missed = room.saved.move_time().unwrap_or_default() * chair.misses.into();
    let away_since = room.away_since(table, seat, cx);
    if room.waited_for(table, seat, cx) + missed < SHORT_WAIT {
        let away_since = away_since.ok_or(Refusal::StillPresent)?;
        if table.is_rated() && chair.is_rated() && table.pause_excuses(away_since, cx.now) {
            return Err(Refusal::AwayForPause);
        }
    }
    let is_away = away_since.is_some_and(|since| !table.pause_excuses(since, cx.now));
    begin(change, member, Some(if is_away { Replaced::Away } else { Replaced::Slow }));
    Ok(())
}

pub(crate) fn begin(change: &mut Change, member: MemberId, by_host: Option<Replaced>) {
    if let Some(chair) = change.room.saved.running_mut().and_then(|it| it.chair_mut(member)) {
        (chair.stand_in, chair.replaced) = (true, by_host);
        change.announce(member, |who| RoomEvent::StandInBegan { who });
    }
}

/// The misses stand until the player moves, so one who only reconnects costs one more timeout.
pub(crate) fn end(change: &mut Change, member: MemberId, cx: Context<'_>) {
    let Some(table) = change.room.saved.running_mut() else { return };
    let Some(chair) = table.chair_mut(member).filter(|chair| chair.stand_in) else { return };
    (chair.stand_in, chair.replaced) = (false, None);
    if let Some(seat) = change.room.saved.seat_of(member) {
        change.room.restart_clock_of(seat, cx);
    }
    change.announce(member, |who| RoomEvent::StandInEnded { who });
}

//! Ending a match with no result. A rated one ends only if all who have a stake in it agree.

use std::time::Duration;

use igroteka_protocol::{MemberId, Refusal, RoomEvent};
use serde::{Deserialize, Serialize};

use crate::stand_in::Replaced;
use crate::{Change, Context, Saved, Time, play};

/// An agreement is to the position as it was, so it does not keep.
const TIME_TO_AGREE: Duration = Duration::from_secs(2 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StopRequest {
    pub(crate) asked_at: Time,
    agreed: Vec<MemberId>,
}

impl StopRequest {
    pub(crate) fn lapses_at(&self) -> Time {
        self.asked_at + TIME_TO_AGREE
    }
}

impl Saved {
    /// Who has yet to agree to the host's request. Kicking a player who already has their place does
    /// not silence them, so then the match has to be played out.
    pub(crate) fn stop_awaits(&self) -> Vec<MemberId> {
        let Some(table) = self.running().filter(|table| table.is_rated()) else {
            return Vec::new();
        };
        let Some(request) = &table.stop_request else { return Vec::new() };
        let with_a_say = table.seats().filter(|&(seat, chair)| {
            let is_gone = chair.stand_in && chair.replaced != Some(Replaced::Slow);
            let is_replaced = is_gone || table.play.is_excluded(seat);
            let has_left = self.player(chair.member).is_none() && !chair.removed;
            chair.is_rated() && !is_replaced && !has_left
        });
        with_a_say
            .map(|(_, chair)| chair.member)
            .filter(|it| !request.agreed.contains(it))
            .collect()
    }

    /// Every decision asks, so the game is consulted only if there is one.
    fn stop_request(&self) -> Option<&StopRequest> {
        self.table.as_ref()?.stop_request.as_ref().filter(|_| self.running().is_some())
    }

    fn require_say_in_stopping(&self, member: MemberId) -> Result<(), Refusal> {
        let has_a_say = member == self.host
            || self.stop_request().is_some_and(|request| request.agreed.contains(&member))
            || self.stop_awaits().contains(&member);
        if has_a_say { Ok(()) } else { Err(Refusal::NotHost) }
    }
}

/// The host's request, or a player's agreement to it.
pub(crate) fn stop(change: &mut Change, member: MemberId, cx: Context<'_>) -> Result<(), Refusal> {
    change.room.saved.require_say_in_stopping(member)?;
    let table = change.room.saved.running_mut().ok_or(Refusal::NoMatch)?;
    let request =
        table.stop_request.get_or_insert(StopRequest { asked_at: cx.now, agreed: Vec::new() });
    if request.agreed.contains(&member) {
        return Ok(());
    }
    request.agreed.push(member);
    if request.agreed.len() > 1 {
        change.announce(member, |who| RoomEvent::StopAgreed { who });
    } else if !change.room.saved.stop_awaits().is_empty() {
        change.announce(member, |who| RoomEvent::StopRequested { who });
    }
    Ok(())
}

pub(crate) fn decline(change: &mut Change, member: MemberId) -> Result<(), Refusal> {
    let table = change.room.saved.running().ok_or(Refusal::NoMatch)?;
    // Someone else may have declined a moment earlier.
    if table.stop_request.is_some() {
        change.room.saved.require_say_in_stopping(member)?;
        drop_request(change);
        change.announce(member, |who| RoomEvent::StopDeclined { who });
    }
    Ok(())
}

pub(crate) fn lapse(change: &mut Change) {
    drop_request(change);
    change.tell(RoomEvent::StopLapsed);
}

/// It ends every decision, since the last one awaited may leave or be replaced instead of agreeing.
pub(crate) fn stop_if_agreed(change: &mut Change) {
    let saved = &change.room.saved;
    if saved.stop_request().is_some() && saved.stop_awaits().is_empty() {
        play::end_without_result(change, RoomEvent::MatchStopped);
    }
}

fn drop_request(change: &mut Change) {
    if let Some(table) = &mut change.room.saved.table {
        table.stop_request = None;
    }
}

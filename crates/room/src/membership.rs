//! Coming, going, sitting down and standing up.

use std::sync::Arc;

use igroteka_people::{Standing, UserId};
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Channel, CloseReason, Event, MemberId, Refusal, RoomEvent};

use crate::kind::RoomKind;
use crate::saved::Player;
use crate::{
    Change, Context, Entry, Room, Saved, Visitor, hall, hosting, play, queue, stand_in,
    tournament_table, watching,
};

impl Room {
    /// Why `member`, or a newcomer, cannot play now. A player who is still in the match can.
    pub(crate) fn seat_refusal(&self, member: Option<MemberId>) -> Option<Refusal> {
        let saved = &self.saved;
        let seat = member.and_then(|member| saved.seat_of(member));
        if saved.running().zip(seat).is_some_and(|(table, seat)| table.play.is_excluded(seat)) {
            Some(Refusal::Excluded)
        } else if member.and_then(|member| saved.player(member)).is_some() {
            None
        } else {
            let is_full = saved.players.len() >= usize::from(saved.capacity());
            match &saved.kind {
                RoomKind::TournamentTable(_) => Some(Refusal::TournamentTable),
                RoomKind::Hall(hall) if hall.has_started() => Some(Refusal::TournamentStarted),
                RoomKind::Hall(_) => is_full.then_some(Refusal::TournamentFull),
                RoomKind::Plain if saved.running().is_some() => Some(Refusal::MatchInProgress),
                RoomKind::Plain => is_full.then_some(Refusal::RoomFull),
            }
        }
    }

    /// The member that `user` is or was, if they may come in. A lock stops only newcomers.
    pub(crate) fn admit(&self, user: Option<UserId>) -> Result<Option<MemberId>, Refusal> {
        match user.and_then(|user| self.roster.find(user)) {
            Some((_, Standing::Kicked)) => Err(Refusal::Kicked),
            None if self.saved.locked => Err(Refusal::RoomLocked),
            known => Ok(known.map(|(member, _)| member)),
        }
    }
}

pub(crate) fn join(
    change: &mut Change,
    user: &Visitor,
    channel: Channel,
    wish: JoinFor,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let known = change.room.admit(Some(user.id))?;
    let member = known.unwrap_or_else(|| change.room.saved.new_member());
    if change.room.roster.member(user.id).is_err() {
        Arc::make_mut(&mut change.room.roster)
            .put(member, Entry::new(member, user.id, &user.name, Standing::Present));
        change.room.saved.readmitted.retain(|&other| other != member);
    }
    let may_wait = wish == JoinFor::SeatOrQueue
        && change.room.saved.is_plain()
        && change.room.require_welcome(member).is_ok();
    let is_seated = change.room.saved.player(member).is_some();
    match change.room.seat_refusal(Some(member)) {
        _ if wish == JoinFor::Watching => change.room.require_welcome(member)?,
        Some(_) if may_wait && is_seated || change.room.saved.is_queued(member) => {}
        Some(_) if may_wait => queue::enter(change, member, channel, cx)?,
        Some(refusal) => return Err(refusal),
        None if !is_seated => take_seat(change, member, channel, cx)?,
        None if change.room.saved.hall().is_some() => return Err(Refusal::AlreadyEntered),
        None => {}
    }
    use_channel(&mut change.room, member, channel, cx);
    note_return(change, member, cx);
    Ok(())
}

/// Gives `member` back what others have held for them.
pub(crate) fn note_return(change: &mut Change, member: MemberId, cx: Context<'_>) {
    stand_in::end(change, member, cx);
    hosting::welcome_back(change, member);
}

pub(crate) fn take_seat(
    change: &mut Change,
    member: MemberId,
    channel: Channel,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    if let Some(refusal) = change.room.seat_refusal(Some(member)) {
        return Err(refusal);
    }
    if change.room.saved.player(member).is_some() {
        return Err(Refusal::AlreadySeated);
    }
    seat(change, Player::person(member, cx.now));
    use_channel(&mut change.room, member, channel, cx);
    Ok(())
}

pub(crate) fn seat(change: &mut Change, player: Player) {
    change.room.saved.players.push(player);
    change.announce(player.id, |who| RoomEvent::Joined { who });
}

/// Does nothing for a mere spectator, who never keeps a room alive.
pub(crate) fn use_channel(room: &mut Room, member: MemberId, channel: Channel, cx: Context<'_>) {
    if let Some(player) = room.saved.in_company_mut(member) {
        room.touched_at = cx.now;
        player.active = Some(channel);
        player.on_telegram |= channel == Channel::Telegram;
    }
    tournament_table::note_arrival(room, member, cx);
}

pub(crate) fn lose_telegram(change: &mut Change, member: MemberId, cx: Context<'_>) {
    let Some(player) = change.room.saved.in_company_mut(member).filter(|player| player.on_telegram)
    else {
        return;
    };
    (player.on_telegram, player.seen_at) = (false, cx.now);
    change.events.extend(change.room.absence_notice(member, cx).map(Event::Room));
}

pub(crate) fn unseat(
    change: &mut Change,
    member: MemberId,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    require_member(&change.room, member)?;
    if change.room.saved.is_queued(member) {
        queue::stop_waiting(change, member, cx);
        return Ok(());
    }
    let player = change.room.saved.player(member).ok_or(Refusal::NotAPlayer)?;
    if player.bot.is_some() {
        return kick(change, member, cx);
    }
    let saved = &change.room.saved;
    if saved.humans().count() == 1 && saved.queue.is_empty() && saved.is_plain() {
        return Err(Refusal::LastPlayer);
    }
    stand_up(change, member, cx);
    Ok(())
}

pub(crate) fn stand_up(change: &mut Change, member: MemberId, cx: Context<'_>) {
    change.announce(member, |who| RoomEvent::Unseated { who });
    vacate(change, member, None, cx);
    watching::turn_spectators_away(change, cx);
}

pub(crate) fn kick(change: &mut Change, member: MemberId, cx: Context<'_>) -> Result<(), Refusal> {
    // One who has left could otherwise come and go through a locked door.
    if change.room.roster.get(member).is_none_or(|entry| entry.standing != Standing::Left) {
        require_member(&change.room, member)?;
    }
    if member == change.room.saved.host {
        return Err(Refusal::KickingYourself);
    }
    dismiss(change, member, CloseReason::Kicked, cx);
    Ok(())
}

/// They are not put back in their seat, since they may have gone for good.
pub(crate) fn readmit(change: &mut Change, member: MemberId) -> Result<(), Refusal> {
    if change.room.roster.get(member).is_none_or(|entry| entry.standing != Standing::Kicked) {
        return require_member(&change.room, member).and(Err(Refusal::NotRemoved));
    }
    Arc::make_mut(&mut change.room.roster).set_standing(member, Standing::Left);
    change.room.saved.readmitted.push(member);
    change.announce(member, |who| RoomEvent::Readmitted { who });
    Ok(())
}

/// Takes `member` out of the room, because they left or were kicked.
pub(crate) fn dismiss(change: &mut Change, member: MemberId, reason: CloseReason, cx: Context<'_>) {
    let kicked = reason == CloseReason::Kicked;
    if kicked {
        change.announce(member, |who| RoomEvent::Kicked { who });
    } else if change.room.saved.in_company(member).is_some() {
        change.announce(member, |who| RoomEvent::Left { who });
    }
    if change.room.saved.player(member).is_some() {
        vacate(change, member, Some(reason), cx);
    } else if change.room.saved.is_queued(member) {
        queue::remove(change, member, cx);
    }
    change.room.saved.readmitted.retain(|&other| other != member);
    if member == change.room.saved.host && change.room.saved.hall().is_some() {
        hall::replace_organiser(change, cx);
    }
    Arc::make_mut(&mut change.room.roster)
        .set_standing(member, if kicked { Standing::Kicked } else { Standing::Left });
    change.room.saved.receipts.forget(member);
    change.dismissed.push((member, reason));
    forget_the_departed(&mut change.room);
}

/// Someone who left is remembered only while a seat, a score or a draw refers to them, or while they
/// may need to be known at the door.
pub(crate) fn forget_the_departed(room: &mut Room) {
    let Room { saved, roster, .. } = room;
    for tally in [&mut saved.scores, &mut saved.fools] {
        Arc::make_mut(tally).retain(|&member, _| {
            roster.get(member).is_some() || saved.players.iter().any(|bot| bot.id == member)
        });
    }
    let is_needed = |member| {
        saved.locked
            || saved.readmitted.contains(&member)
            || saved.fools.contains_key(&member)
            || saved.seat_of(member).is_some()
            || saved.scores.contains_key(&member)
            || saved.hall().is_some_and(|hall| hall.has_entrant(member))
    };
    let departed: Vec<MemberId> =
        roster.with_standing(Standing::Left).filter(|&member| !is_needed(member)).collect();
    departed.into_iter().for_each(|member| Arc::make_mut(roster).remove(member));
}

pub(crate) fn free_seat(saved: &mut Saved, member: MemberId) {
    saved.players.retain(|player| player.id != member);
    saved.start_request.take_if(|(by, _)| *by == member);
}

/// `how` is `None` for one who stays to watch.
fn vacate(change: &mut Change, member: MemberId, how: Option<CloseReason>, cx: Context<'_>) {
    let saved = &mut change.room.saved;
    free_seat(saved, member);
    if !saved.is_plain() {
        hall::withdraw(change, member, how);
        tournament_table::report_departure(&mut change.room, member, how);
    } else if saved.humans().next().is_none() {
        if saved.queue.is_empty() {
            return close(change);
        }
        play::end_without_result(change, RoomEvent::MatchAbandoned);
    }
    play::exclude(change, member, cx);
    hosting::step_down(change, member, cx);
}

pub(crate) fn close(change: &mut Change) {
    play::end_without_result(change, RoomEvent::MatchAbandoned);
    change.closed = true;
}

pub(crate) fn require_member(room: &Room, member: MemberId) -> Result<(), Refusal> {
    let is_present =
        room.roster.get(member).is_some_and(|entry| entry.standing == Standing::Present);
    if is_present || room.saved.player(member).is_some() {
        Ok(())
    } else {
        Err(Refusal::UnknownMember)
    }
}

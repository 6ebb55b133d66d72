//! Coming, going, sitting down, standing up, and who is host.

use std::sync::Arc;

use igroteka_people::Standing;
use igroteka_protocol::{Channel, CloseReason, Event, MemberId, Refusal, RoomEvent};

use crate::kind::RoomKind;
use crate::saved::Player;
use crate::{
    Change, Context, Entry, Room, Visitor, clocks, hall, play, tournament_table, watching,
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

    /// The longest-present person other than the host, and one who is connected if there is one.
    pub(crate) fn successor(&self, cx: Context<'_>) -> Option<&Player> {
        let others = self.saved.humans().filter(|player| player.id != self.saved.host);
        others.min_by_key(|player| (cx.attendance.away_since(player).is_some(), player.id))
    }
}

pub(crate) fn join(
    change: &mut Change,
    user: &Visitor,
    channel: Channel,
    spectator: bool,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let member = match change.room.roster.find(user.id) {
        Some((_, Standing::Kicked)) => return Err(Refusal::Kicked),
        Some((member, _)) => member,
        None => change.room.saved.new_member(),
    };
    if change.room.roster.member(user.id).is_err() {
        Arc::make_mut(&mut change.room.roster)
            .put(member, Entry::new(member, user.id, &user.name, Standing::Present));
    }
    match change.room.seat_refusal(Some(member)) {
        _ if spectator => change.room.require_welcome(member)?,
        Some(refusal) => return Err(refusal),
        None if change.room.saved.player(member).is_none() => {
            take_seat(change, member, channel, cx)?
        }
        None if change.room.saved.hall().is_some() => return Err(Refusal::AlreadyEntered),
        None => {}
    }
    use_channel(&mut change.room, member, channel, cx);
    clocks::end_stand_in(change, member, cx);
    Ok(())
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
    seat(
        change,
        Player {
            id: member,
            bot: None,
            ready: false,
            active: None,
            on_telegram: false,
            seen_at: cx.now,
        },
    );
    use_channel(&mut change.room, member, channel, cx);
    Ok(())
}

pub(crate) fn seat(change: &mut Change, player: Player) {
    change.room.saved.players.push(player);
    change.announce(player.id, |who| RoomEvent::Joined { who });
}

/// Does nothing for a spectator, who never keeps a room alive.
pub(crate) fn use_channel(room: &mut Room, member: MemberId, channel: Channel, cx: Context<'_>) {
    if let Some(player) = room.saved.player_mut(member) {
        room.touched_at = cx.now;
        player.active = Some(channel);
        player.on_telegram |= channel == Channel::Telegram;
    }
    tournament_table::note_arrival(room, member, cx);
}

pub(crate) fn lose_telegram(change: &mut Change, member: MemberId, cx: Context<'_>) {
    let Some(player) = change.room.saved.player_mut(member).filter(|player| player.on_telegram)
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
    let player = change.room.saved.player(member).ok_or(Refusal::NotAPlayer)?;
    if player.bot.is_some() {
        return kick(change, member, cx);
    }
    if change.room.saved.humans().count() == 1 && change.room.saved.is_plain() {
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
    require_member(&change.room, member)?;
    if member == change.room.saved.host {
        return Err(Refusal::KickingYourself);
    }
    dismiss(change, member, CloseReason::Kicked, cx);
    Ok(())
}

/// Takes `member` out of the room, because they left or were kicked.
pub(crate) fn dismiss(change: &mut Change, member: MemberId, reason: CloseReason, cx: Context<'_>) {
    let kicked = reason == CloseReason::Kicked;
    if change.room.saved.player(member).is_some() {
        change.announce(member, |who| {
            if kicked { RoomEvent::Kicked { who } } else { RoomEvent::Left { who } }
        });
        vacate(change, member, Some(reason), cx);
    }
    if member == change.room.saved.host && change.room.saved.hall().is_some() {
        hall::replace_organiser(change, cx);
    }
    Arc::make_mut(&mut change.room.roster)
        .set_standing(member, if kicked { Standing::Kicked } else { Standing::Left });
    change.room.saved.receipts.forget(member);
    change.dismissed.push((member, reason));
    forget_the_departed(&mut change.room);
}

/// Someone who left is remembered only while a seat, a score or a draw refers to them.
pub(crate) fn forget_the_departed(room: &mut Room) {
    let Room { saved, roster, .. } = room;
    Arc::make_mut(&mut saved.scores).retain(|&member, _| {
        roster.get(member).is_some() || saved.players.iter().any(|bot| bot.id == member)
    });
    let is_needed = |member| {
        saved.seat_of(member).is_some()
            || saved.scores.contains_key(&member)
            || saved.hall().is_some_and(|hall| hall.has_entrant(member))
    };
    let departed: Vec<MemberId> =
        roster.with_standing(Standing::Left).filter(|&member| !is_needed(member)).collect();
    departed.into_iter().for_each(|member| Arc::make_mut(roster).remove(member));
}

pub(crate) fn make_host(change: &mut Change, member: MemberId) -> Result<(), Refusal> {
    require_member(&change.room, member)?;
    if member == change.room.saved.host {
        return Err(Refusal::AlreadyHost);
    }
    if !change.room.saved.humans().any(|player| player.id == member) {
        return Err(Refusal::CannotBeHost);
    }
    crown(change, member);
    Ok(())
}

pub(crate) fn hand_over(change: &mut Change, cx: Context<'_>) {
    change.room.saved.start_request = None;
    if let Some(successor) = change.room.successor(cx) {
        crown(change, successor.id);
    }
}

fn crown(change: &mut Change, member: MemberId) {
    change.room.saved.host = member;
    change.announce(member, |who| RoomEvent::HostChanged { who });
}

/// `how` is `None` for one who stays to watch.
fn vacate(change: &mut Change, member: MemberId, how: Option<CloseReason>, cx: Context<'_>) {
    let saved = &mut change.room.saved;
    saved.players.retain(|player| player.id != member);
    saved.start_request.take_if(|(by, _)| *by == member);
    if !saved.is_plain() {
        hall::withdraw(change, member, how);
        tournament_table::report_departure(&mut change.room, member, how);
        return play::exclude(change, member, cx);
    }
    if saved.humans().next().is_none() {
        return close(change);
    }
    play::exclude(change, member, cx);
    if member == change.room.saved.host {
        hand_over(change, cx);
    }
}

pub(crate) fn close(change: &mut Change) {
    play::abandon(change);
    change.closed = true;
}

fn require_member(room: &Room, member: MemberId) -> Result<(), Refusal> {
    let is_present =
        room.roster.get(member).is_some_and(|entry| entry.standing == Standing::Present);
    if is_present || room.saved.player(member).is_some() {
        Ok(())
    } else {
        Err(Refusal::UnknownMember)
    }
}

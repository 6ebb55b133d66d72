//! Coming, going, sitting down, standing up, and who is host.

use std::sync::Arc;

use igroteka_accounts::User;
use igroteka_protocol::{Channel, CloseReason, Event, MemberId, Refusal, RoomEvent};
use igroteka_store::Standing;

use super::saved::Player;
use super::{Change, Context, Entry, Room};

impl Room {
    /// Why `member`, or a newcomer, cannot play now. A player who is still in the match can.
    pub(super) fn seat_refusal(&self, member: Option<MemberId>) -> Option<Refusal> {
        let saved = &self.saved;
        let seat = member.and_then(|member| saved.seat_of(member));
        if saved.running().zip(seat).is_some_and(|(table, seat)| table.play.is_excluded(seat)) {
            Some(Refusal::Excluded)
        } else if member.and_then(|member| saved.player(member)).is_some() {
            None
        } else if saved.duty.is_some() {
            Some(Refusal::TournamentTable)
        } else if saved.hall.as_ref().is_some_and(|hall| hall.has_started()) {
            Some(Refusal::TournamentStarted)
        } else if saved.running().is_some() {
            Some(Refusal::MatchInProgress)
        } else {
            let full =
                if saved.hall.is_some() { Refusal::TournamentFull } else { Refusal::RoomFull };
            (saved.players.len() >= usize::from(saved.capacity())).then_some(full)
        }
    }

    /// The longest-present person other than the host, and one who is connected if there is one.
    pub(super) fn successor(&self, cx: Context<'_>) -> Option<&Player> {
        let others = self.saved.humans().filter(|player| player.id != self.saved.host);
        others.min_by_key(|player| (cx.attendance.away_since(player).is_some(), player.id))
    }
}

impl Change {
    pub(super) fn join(
        &mut self,
        user: &User,
        channel: Channel,
        spectator: bool,
        cx: Context<'_>,
    ) -> Result<(), Refusal> {
        let member = match self.room.roster.find(user.id) {
            Some((_, Standing::Kicked)) => return Err(Refusal::Kicked),
            Some((member, _)) => member,
            None => self.room.saved.new_member(),
        };
        if self.room.roster.member(user.id).is_err() {
            Arc::make_mut(&mut self.room.roster)
                .put(member, Entry::new(member, user.id, &user.name, Standing::Present));
        }
        match self.room.seat_refusal(Some(member)) {
            _ if spectator => self.room.require_welcome(member)?,
            Some(refusal) => return Err(refusal),
            None if self.room.saved.player(member).is_none() => {
                self.take_seat(member, channel, cx)?
            }
            None if self.room.saved.hall.is_some() => return Err(Refusal::AlreadyEntered),
            None => {}
        }
        self.use_channel(member, channel, cx);
        self.end_stand_in(member, cx);
        Ok(())
    }

    pub(super) fn take_seat(
        &mut self,
        member: MemberId,
        channel: Channel,
        cx: Context<'_>,
    ) -> Result<(), Refusal> {
        if let Some(refusal) = self.room.seat_refusal(Some(member)) {
            return Err(refusal);
        }
        if self.room.saved.player(member).is_some() {
            return Err(Refusal::AlreadySeated);
        }
        self.seat(Player {
            id: member,
            bot: None,
            ready: false,
            active: None,
            on_telegram: false,
            seen_at: cx.now,
        });
        self.use_channel(member, channel, cx);
        Ok(())
    }

    pub(super) fn seat(&mut self, player: Player) {
        self.room.saved.players.push(player);
        self.announce(player.id, |who| RoomEvent::Joined { who });
    }

    /// Does nothing for a spectator, who never keeps a room alive.
    pub(super) fn use_channel(&mut self, member: MemberId, channel: Channel, cx: Context<'_>) {
        if let Some(player) = self.room.saved.player_mut(member) {
            self.room.touched_at = cx.now;
            player.active = Some(channel);
            player.on_telegram |= channel == Channel::Telegram;
        }
        self.note_arrival(member, cx);
    }

    pub(super) fn lose_telegram(&mut self, member: MemberId, cx: Context<'_>) {
        let Some(player) = self.room.saved.player_mut(member).filter(|player| player.on_telegram)
        else {
            return;
        };
        (player.on_telegram, player.seen_at) = (false, cx.now);
        self.events.extend(self.room.absence_notice(member, cx).map(Event::Room));
    }

    pub(super) fn unseat(&mut self, member: MemberId, cx: Context<'_>) -> Result<(), Refusal> {
        self.require_member(member)?;
        let player = self.room.saved.player(member).ok_or(Refusal::NotAPlayer)?;
        if player.bot.is_some() {
            return self.kick(member, cx);
        }
        if self.room.saved.humans().count() == 1 && self.room.saved.is_ordinary() {
            return Err(Refusal::LastPlayer);
        }
        self.stand_up(member, cx);
        Ok(())
    }

    pub(super) fn stand_up(&mut self, member: MemberId, cx: Context<'_>) {
        self.announce(member, |who| RoomEvent::Unseated { who });
        self.vacate(member, None, cx);
        self.turn_spectators_away(cx);
    }

    pub(super) fn kick(&mut self, member: MemberId, cx: Context<'_>) -> Result<(), Refusal> {
        self.require_member(member)?;
        if member == self.room.saved.host {
            return Err(Refusal::KickingYourself);
        }
        self.dismiss(member, CloseReason::Kicked, cx);
        Ok(())
    }

    /// Takes `member` out of the room, because they left or were kicked.
    pub(super) fn dismiss(&mut self, member: MemberId, reason: CloseReason, cx: Context<'_>) {
        let kicked = reason == CloseReason::Kicked;
        if self.room.saved.player(member).is_some() {
            self.announce(member, |who| {
                if kicked { RoomEvent::Kicked { who } } else { RoomEvent::Left { who } }
            });
            self.vacate(member, Some(reason), cx);
        }
        if member == self.room.saved.host && self.room.saved.hall.is_some() {
            self.replace_organiser(cx);
        }
        Arc::make_mut(&mut self.room.roster)
            .set_standing(member, if kicked { Standing::Kicked } else { Standing::Left });
        self.room.saved.receipts.forget(member);
        self.dismissed.push((member, reason));
        self.forget_the_departed();
    }

    /// Someone who left is remembered only while a seat, a score or a draw refers to them.
    pub(super) fn forget_the_departed(&mut self) {
        let Room { saved, roster, .. } = &mut self.room;
        Arc::make_mut(&mut saved.scores).retain(|&member, _| {
            roster.get(member).is_some() || saved.players.iter().any(|bot| bot.id == member)
        });
        let is_needed = |member| {
            saved.seat_of(member).is_some()
                || saved.scores.contains_key(&member)
                || saved.hall.as_ref().is_some_and(|hall| hall.has_entrant(member))
        };
        let departed: Vec<MemberId> =
            roster.with_standing(Standing::Left).filter(|&member| !is_needed(member)).collect();
        departed.into_iter().for_each(|member| Arc::make_mut(roster).remove(member));
    }

    pub(super) fn make_host(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.require_member(member)?;
        if member == self.room.saved.host {
            return Err(Refusal::AlreadyHost);
        }
        if !self.room.saved.humans().any(|player| player.id == member) {
            return Err(Refusal::CannotBeHost);
        }
        self.crown(member);
        Ok(())
    }

    pub(super) fn hand_over(&mut self, cx: Context<'_>) {
        self.room.saved.start_request = None;
        if let Some(successor) = self.room.successor(cx) {
            self.crown(successor.id);
        }
    }

    fn crown(&mut self, member: MemberId) {
        self.room.saved.host = member;
        self.announce(member, |who| RoomEvent::HostChanged { who });
    }

    /// `how` is `None` for one who stays to watch.
    fn vacate(&mut self, member: MemberId, how: Option<CloseReason>, cx: Context<'_>) {
        let saved = &mut self.room.saved;
        saved.players.retain(|player| player.id != member);
        saved.start_request.take_if(|(by, _)| *by == member);
        if !saved.is_ordinary() {
            self.withdraw(member, how);
            self.report_departure(member, how);
            return self.exclude(member, cx);
        }
        if saved.humans().next().is_none() {
            return self.close();
        }
        self.exclude(member, cx);
        if member == self.room.saved.host {
            self.hand_over(cx);
        }
    }

    pub(super) fn close(&mut self) {
        self.abandon();
        self.closed = true;
    }

    fn require_member(&self, member: MemberId) -> Result<(), Refusal> {
        let is_present =
            self.room.roster.get(member).is_some_and(|entry| entry.standing == Standing::Present);
        if is_present || self.room.saved.player(member).is_some() {
            Ok(())
        } else {
            Err(Refusal::UnknownMember)
        }
    }
}

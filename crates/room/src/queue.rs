//! Who waits for a seat, and how seats change hands between matches.

use igroteka_protocol::{Channel, MemberId, Refusal, RoomEvent};

use crate::results::place_of;
use crate::saved::Player;
use crate::{Change, Context, Saved, hosting, membership};

/// It is part of every snapshot. Those who give up a seat are let past this.
const LONGEST: usize = 64;

impl Saved {
    pub(crate) fn is_queued(&self, member: MemberId) -> bool {
        self.queue.iter().any(|player| player.id == member)
    }

    fn free_seats(&self) -> usize {
        usize::from(self.capacity()).saturating_sub(self.players.len())
    }

    /// How many would still wait once the free seats were filled.
    fn seats_wanted(&self) -> usize {
        self.queue.len().saturating_sub(self.free_seats())
    }

    /// Who gives way after the match on the table, in order: the bots, then the last-placed, and
    /// among equals the longest seated. Winners stay.
    fn first_to_give_way(&self) -> Vec<Player> {
        let Some(table) = &self.table else { return Vec::new() };
        let (ranking, is_draw) = (table.result().unwrap_or_default(), table.is_draw());
        let place = |player: &Player| {
            self.seat_of(player.id).and_then(|seat| place_of(&ranking, seat)).unwrap_or(u8::MAX)
        };
        let mut players = self.players.clone();
        players.retain(|player| player.bot.is_some() || is_draw || place(player) > 1);
        players.sort_by_key(|player| (player.bot.is_none(), u8::MAX - place(player)));
        players
    }
}

/// Asking twice keeps one's place.
pub(crate) fn enter(
    change: &mut Change,
    member: MemberId,
    channel: Channel,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let saved = &mut change.room.saved;
    if !saved.is_plain() {
        return Err(Refusal::NoQueueInTournament);
    } else if saved.player(member).is_some() {
        return Err(Refusal::AlreadySeated);
    } else if saved.is_queued(member) {
        return Ok(());
    } else if saved.queue.len() >= LONGEST {
        return Err(Refusal::QueueFull);
    }
    saved.queue.push(Player::person(member, cx.now));
    membership::use_channel(&mut change.room, member, channel, cx);
    serve(change);
    if change.room.saved.is_queued(member) {
        change.announce(member, |who| RoomEvent::Queued { who });
    }
    Ok(())
}

pub(crate) fn stop_waiting(change: &mut Change, member: MemberId, cx: Context<'_>) {
    if change.room.saved.is_queued(member) {
        change.announce(member, |who| RoomEvent::LeftQueue { who });
        remove(change, member, cx);
    }
}

pub(crate) fn remove(change: &mut Change, member: MemberId, cx: Context<'_>) {
    change.room.saved.queue.retain(|player| player.id != member);
    hosting::step_down(change, member, cx);
}

/// Between matches, gives every free seat to the queue. It ends every decision.
pub(crate) fn serve(change: &mut Change) {
    let saved = &change.room.saved;
    if saved.queue.is_empty() || saved.running().is_some() || change.closed {
        return;
    }
    // A bot that would sit the game out keeps nobody waiting.
    if saved.game.info().bots.is_empty() {
        let wanted = saved.seats_wanted();
        let bots = saved.players.iter().filter(|player| player.bot.is_some());
        for bot in bots.take(wanted).copied().collect::<Vec<_>>() {
            give_way(change, bot, 0);
        }
    }
    let saved = &mut change.room.saved;
    let served = saved.free_seats().min(saved.queue.len());
    for player in saved.queue.drain(..served).collect::<Vec<_>>() {
        membership::seat(change, player);
    }
}

/// For a match that has just finished: frees a seat for each who waits, if the room rotates.
pub(crate) fn rotate(change: &mut Change) {
    let saved = &change.room.saved;
    if saved.rotate && !change.closed {
        let wanted = saved.seats_wanted();
        for player in saved.first_to_give_way().into_iter().take(wanted) {
            give_way(change, player, change.room.saved.queue.len());
        }
    }
}

/// For a smaller game: the bots go first, then those who sat down last, but never the host.
pub(crate) fn take_in_surplus(change: &mut Change) {
    let saved = &change.room.saved;
    let surplus = saved.players.len().saturating_sub(saved.capacity().into());
    let mut players = saved.players.clone();
    players.retain(|player| player.id != saved.host);
    players.reverse();
    players.sort_by_key(|player| player.bot.is_none());
    players.into_iter().take(surplus).for_each(|player| give_way(change, player, 0));
}

/// A person goes to `index` in the queue. A bot just goes.
fn give_way(change: &mut Change, player: Player, index: usize) {
    if player.bot.is_some() {
        change.announce(player.id, |who| RoomEvent::Left { who });
    } else {
        change.announce(player.id, |who| RoomEvent::GaveWay { who });
        change.room.saved.queue.insert(index, Player { ready: false, ..player });
    }
    membership::free_seat(&mut change.room.saved, player.id);
}

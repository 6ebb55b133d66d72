//! A match in a room, from the deal to its result.

use std::borrow::Cow;
use std::sync::Arc;

use igroteka_games::{GameAction, GameEvent, GameId, Match, Seat, Setup, Status};
use igroteka_protocol::{AfterMatch, Event, Lang, MemberId, Refusal, RoomEvent, tidy_move_text};
use serde_json::Value;

use crate::encoded::Encoded;
use crate::pause::Pauses;
use crate::saved::{Chair, Decision, Logged, Record, RoomMatch};
use crate::seeds::SeedFor;
use crate::{Archive, Change, Context, Room, Time, hall, membership, queue, results};

/// Steps that wait in the snapshot before they become a row of the match's log.
const STEPS_PER_LOG_PART: usize = 16;

pub(crate) fn start(change: &mut Change, lang: Lang, cx: Context<'_>) -> Result<(), Refusal> {
    change.room.saved.require_startable()?;
    change.room.saved.absent_host = None;
    if change.room.saved.hall().is_some() {
        hall::start_tournament(change, cx)
    } else {
        deal(change, lang, cx)
    }
    Ok(())
}

/// `lang` is the host's.
pub(crate) fn deal(change: &mut Change, lang: Lang, cx: Context<'_>) {
    clear_table(&mut change.room);

    let moment = change.moment(cx);
    let saved = &mut change.room.saved;
    let chairs: Vec<Chair> = saved.contestants().map(Chair::of).collect();
    let seats = chairs.len() as u8;
    let seat_of =
        |member| chairs.iter().position(|it| it.member == member).map(|it| Seat(it as u8));
    let (host, last_fool) =
        (seat_of(saved.host).unwrap_or(Seat(0)), saved.last_fool.and_then(seat_of));
    let by_lot = || {
        saved
            .seed(SeedFor::Opener, cx)
            .iter()
            .fold(0, |rest, &byte| (rest * 256 + u32::from(byte)) % u32::from(seats))
    };
    let opener =
        Seat(saved.last_opener.map_or_else(|| by_lot() as u8, |last| (last.0 + 1) % seats));
    let (options, host_language, drawn) = (&saved.options, lang.tag(), &saved.drawn);
    let setup = Setup { seats, host, opener, last_fool, options, host_language, drawn };
    let (play, dealt) = Match::deal(saved.game, setup, saved.seed(SeedFor::Match, cx));
    play.note_draws(Arc::make_mut(&mut saved.drawn));

    saved.table = Some(RoomMatch {
        play,
        chairs,
        started_at: cx.now,
        decision: Decision::default(),
        own_decisions: Vec::new(),
        limit_ended_at: Time::default(),
        pauses: Pauses::default(),
        stop_request: None,
        changed: moment,
        log_tail: Vec::new(),
        log_parts: 0,
    });
    saved.last_opener = Some(opener);
    saved.matches_begun += 1;
    saved.players.iter_mut().for_each(|player| player.ready = player.bot.is_some());

    change.tell(RoomEvent::MatchStarted);
    record(change, dealt, true, cx);
    announce_absentees(change, cx);
}

pub(crate) fn announce_absentees(change: &mut Change, cx: Context<'_>) {
    let absent =
        change.room.saved.humans().filter_map(|player| change.room.absence_notice(player.id, cx));
    change.events.extend(absent.map(Event::Room));
}

pub(crate) fn act(
    change: &mut Change,
    member: MemberId,
    turn: u64,
    action: &Value,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let saved = &mut change.room.saved;
    saved.require_no_pause()?;
    let (seat, turn) = (saved.seat_of(member), turn.checked_sub(saved.turn_base));
    let table = saved.running_mut().ok_or(Refusal::NoMatch)?;
    let seat = seat.ok_or(Refusal::NotAPlayer)?;
    let action = table.play.read_action(&*with_tidy_text(action, table.play.game())?)?;
    if let Some(chair) = table.chair_mut(member) {
        chair.misses = 0;
    }
    play(change, seat, turn.ok_or(Refusal::StaleTurn)?, action, cx)
}

/// Whether `text` was a move of the game, and was played.
pub(crate) fn play_spoken(
    change: &mut Change,
    member: MemberId,
    text: &str,
    cx: Context<'_>,
) -> bool {
    let saved = &change.room.saved;
    let spoken = saved.running().filter(|_| saved.pause().is_none()).and_then(|table| {
        Some((saved.seat_of(member)?, table.play.turn(), table.play.spoken(text)?))
    });
    spoken.is_some_and(|(seat, turn, action)| play(change, seat, turn, action, cx).is_ok())
}

/// `turn` is the match's own.
pub(crate) fn play(
    change: &mut Change,
    seat: Seat,
    turn: u64,
    action: GameAction,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    step(change, cx, |play| Ok(play.apply(seat, turn, action)?))
}

pub(crate) fn play_default(change: &mut Change, seat: Seat, cx: Context<'_>) {
    let _no_match = step(change, cx, |play| Ok(play.play_default(seat)));
}

pub(crate) fn end_phase(change: &mut Change, cx: Context<'_>) {
    let _no_match = step(change, cx, |play| Ok(play.end_phase()));
}

/// Empties the text of the moves that `member` made in the match on the table.
pub(crate) fn erase_text(change: &mut Change, member: MemberId) {
    let saved = &mut change.room.saved;
    let Some((author, table)) = saved.seat_of(member).zip(saved.table.as_mut()) else { return };
    if !table.play.game().info().inputs.is_empty() {
        table.play.erase_text(author);
        table.log_tail.iter_mut().for_each(|step| step.erase_text(author));
        change.archive.push(Archive::Erased { number: saved.matches_begun, author });
    }
}

pub(crate) fn exclude(change: &mut Change, member: MemberId, cx: Context<'_>) {
    if let Some(seat) = change.room.saved.seat_of(member) {
        let _no_match = step(change, cx, |play| Ok(play.exclude(seat)));
    }
}

/// Does nothing unless a match is running. `why` tells the table.
pub(crate) fn end_without_result(change: &mut Change, why: RoomEvent) {
    if change.room.saved.running().is_some() {
        abandon(change, why);
    }
}

fn abandon(change: &mut Change, why: RoomEvent) {
    change.archive.push(Archive::Abandoned { number: change.room.saved.matches_begun });
    change.tell(why);
    clear_table(&mut change.room);
}

pub(crate) fn clear_table(room: &mut Room) {
    let saved = &mut room.saved;
    saved.turn_base = saved.turn() + 1;
    saved.table = None;
    membership::forget_the_departed(room);
}

fn step(
    change: &mut Change,
    cx: Context<'_>,
    step: impl FnOnce(&mut Match) -> Result<Vec<GameEvent>, Refusal>,
) -> Result<(), Refusal> {
    let table = change.room.saved.running_mut().ok_or(Refusal::NoMatch)?;
    let (turn, was_limited) = (table.play.turn(), table.has_phase_limit());
    let events = step(&mut table.play)?;
    if table.play.status() == Status::Finished(Vec::new()) {
        abandon(change, RoomEvent::MatchAbandoned);
        return Ok(());
    }
    let new_decision = table.play.turn() != turn;
    let limit_has_ended = was_limited && !table.has_phase_limit();
    if limit_has_ended {
        table.limit_ended_at = cx.now;
    }
    record(change, events, new_decision, cx);
    if limit_has_ended {
        announce_absentees(change, cx);
    }
    Ok(())
}

fn record(change: &mut Change, events: Vec<GameEvent>, new_decision: bool, cx: Context<'_>) {
    if new_decision {
        change.room.restart_clocks(cx);
    }
    let (moment, number) = (change.moment(cx), change.room.saved.matches_begun);
    let Some(table) = &mut change.room.saved.table else { return };
    if new_decision || !events.is_empty() {
        table.changed = moment;

        table.log_tail.push(Encoded::new(&events.iter().cloned().map(Logged::new).collect()));
    }
    change.events.extend(events.into_iter().map(Event::Game));

    let is_over = table.play.awaited().is_empty();
    if table.log_tail.len() >= STEPS_PER_LOG_PART || is_over {
        change.archive.push(Archive::Steps {
            number,
            part: table.log_parts,
            steps: std::mem::take(&mut table.log_tail),
        });
        table.log_parts += 1;
    }
    if is_over {
        finish(change, cx);
        queue::rotate(change);
    }
}

fn finish(change: &mut Change, cx: Context<'_>) {
    results::settle_result(&mut change.room, cx);
    let saved = &mut change.room.saved;
    saved.matches_finished += 1;
    change.closed |= saved.after_match == AfterMatch::Close;
    let Some(table) = &mut saved.table else { return };
    table
        .chairs
        .iter_mut()
        .for_each(|chair| (chair.misses, chair.stand_in, chair.replaced) = (0, false, None));

    // Only its players could open it.
    if table.chairs.iter().all(|chair| chair.bot.is_some()) {
        change.archive = vec![Archive::Abandoned { number: saved.matches_begun }];
        return;
    }
    let fool = table.play.fool();
    let record = Record {
        options: saved.options.clone(),
        chairs: table.chairs.clone(),
        ranking: table.result().unwrap_or_default(),
        is_draw: table.is_draw(),
        view: table.play.view(None),
    };
    change.archive.push(Archive::Finished {
        number: saved.matches_begun,
        game: saved.game,
        started_at: table.started_at,
        finished_at: cx.now,
        fool,
        record: Box::new(record),
    });
}

/// A game is given only text that is tidy, not empty and within its limit.
fn with_tidy_text(action: &Value, game: GameId) -> Result<Cow<'_, Value>, Refusal> {
    let Some(input) = game.info().inputs.iter().find(|input| action["type"] == *input.action.kind)
    else {
        return Ok(Cow::Borrowed(action));
    };
    let mut tidied = action.clone();
    let typed = action[&*input.field].as_str().unwrap_or_default();
    tidied[&*input.field] = tidy_move_text(typed, input.max)?.into();
    Ok(Cow::Owned(tidied))
}

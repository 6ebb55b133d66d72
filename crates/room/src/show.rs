//! A room as each viewer may know it.

use std::sync::Arc;

use igroteka_games::{Listeners, Match, Options, Seat, Seats};
use igroteka_people::Standing;
use igroteka_people::UserId;
use igroteka_protocol::http::RoomPreview;
use igroteka_protocol::{Event, Lang, Member, MemberId, Person, RoomInfo};
use igroteka_protocol::{SeatInfo, SeatStatus, Spectators, State, You};
use igroteka_text::{bot_name, deleted_user};

use crate::saved::{Player, RoomMatch, Saved};
use crate::tournament_table::NOBODY;
use crate::{Context, Room};

const NAMED_SPECTATORS: usize = 12;
const NAMED_REMOVED: usize = 64;

impl Room {
    pub fn info(&self, cx: Context<'_>) -> RoomInfo {
        let saved = &self.saved;
        let paused_by = saved.pause().and_then(|pause| pause.by);
        let removed = self.roster.with_standing(Standing::Kicked).rev();
        RoomInfo {
            code: self.code,
            name: saved.name.clone(),
            game: saved.game,
            options: self.options(),
            phase: saved.phase(),
            clock: saved.clock,
            seconds: saved.seconds(),
            after_match: saved.after_match,
            capacity: saved.capacity(),
            host: saved.host,
            members: saved.players.iter().map(|player| self.member(player, cx)).collect(),
            queue: saved.queue.iter().map(|player| self.person(player.id)).collect(),
            spectators: self.audience(cx),
            removed: removed.take(NAMED_REMOVED).map(|member| self.person(member)).collect(),
            seats: saved.table.as_ref().map(|table| self.seats(table)).unwrap_or_default(),
            start_requested_by: saved.start_request.map(|(member, _)| member),
            rated: saved.running().is_some_and(RoomMatch::is_rated),
            paused: paused_by.is_some(),
            paused_by: paused_by.map(|member| self.person(member)),
            stop_awaits: saved.stop_awaits(),
            matches: saved.matches_finished,
            evening: self.evening(),
            locked: saved.locked,
            rotate: saved.rotate,
            watching: !saved.unwatched,
            tournament: self.tournament(),
            fixture: saved.tournament_table().map(|duty| duty.fixture),
        }
    }

    /// Whether [`Room::info`] is sure to be as it was for `before`, given the same attendance.
    pub fn looks_like(&self, before: &Room) -> bool {
        // With no `..`, so that a new field has to be thought about.
        macro_rules! same_but {
            ($($hidden:ident),*; $($shown:ident),*) => {{
                let Saved { $($hidden: _,)* $($shown),* } = &self.saved;
                $(*$shown == before.saved.$shown)&&*
            }};
        }
        let tables = self.saved.running().zip(before.saved.running());
        Arc::ptr_eq(&self.roster, &before.roster)
            && tables.is_some_and(|(now, then)| {
                let is_excluded = |table: &RoomMatch, seat| table.play.is_excluded(seat);
                now.chairs == then.chairs
                    && now.pauses == then.pauses
                    && now.stop_request == then.stop_request
                    && now
                        .seats()
                        .all(|(seat, _)| is_excluded(now, seat) == is_excluded(then, seat))
            })
            && same_but!(
                table, receipts, remarks, turn_base, last_member, last_opener, last_fool, outbox, kept_options,
                absent_host, readmitted, drawn;
                name, game, options, clock, after_match, capacity, host, players, scores,
                start_request, matches_begun, matches_finished, unwatched, kind, seconds, queue,
                rotate, locked, fools
            )
    }

    pub fn has_other_result_than(&self, before: &Room) -> bool {
        self.saved.finished_match() != before.saved.finished_match()
    }

    pub fn you(&self, member: MemberId) -> You {
        let saved = &self.saved;
        let spectator = saved.player(member).is_none();
        let table = saved.hall().filter(|_| !spectator).and_then(|it| it.table_of(member));
        You {
            member,
            seat: saved.seat_of(member),
            spectator,
            go_to: table.or_else(|| saved.tournament_table()?.way_back()),
        }
    }

    /// Whether [`Room::state`] can tell `seat` more than it tells a spectator.
    pub fn has_own_view(&self, seat: Seat) -> bool {
        self.saved.table.as_ref().is_some_and(|RoomMatch { play, .. }| {
            play.game().info().has_hands
                || play.awaited().contains(seat)
                || !play.actions(seat).is_empty()
                || !play.inputs(seat).is_empty()
        })
    }

    /// The table from one seat, or from none. Whoever sends it adds `room` and `you` where needed.
    pub fn state<'e>(
        &self,
        viewer: Option<Seat>,
        events: impl IntoIterator<Item = &'e Event>,
        cx: Context<'_>,
    ) -> State {
        let play = self.saved.table.as_ref().map(|table| &table.play);
        let awaiting_seats = play.map_or(Seats::NONE, Match::awaited);
        // Nobody may move in a pause.
        let player = play.zip(viewer).filter(|_| self.saved.pause().is_none());
        let finished = self.saved.table.as_ref().filter(|_| awaiting_seats.is_empty());
        State {
            version: self.version,
            room: None,
            you: None,
            turn: self.saved.turn(),
            awaited: player.is_some_and(|(play, seat)| play.owes_move(seat)),
            awaiting: awaiting_seats.first(),
            awaiting_seats,
            clock: self.clock_for(viewer, cx),
            host_clock: self.host_clock(cx),
            view: play.map(|play| play.view(viewer)),
            actions: player.map(|(play, seat)| play.actions(seat)).unwrap_or_default(),
            inputs: player.map(|(play, seat)| play.inputs(seat)).unwrap_or_default(),
            can_say: play
                .filter(|_| finished.is_none())
                .and_then(|play| unusual_talk(play, viewer)),
            events: events.into_iter().filter(|event| event.visible_to(viewer)).cloned().collect(),
            gap: false,
            result: finished.and_then(RoomMatch::result),
            draw: finished.is_some_and(RoomMatch::is_draw),
            ratings: finished.map_or_else(Vec::new, |_| self.ratings.to_vec()),
            unrated: finished.map_or_else(Vec::new, RoomMatch::unrated),
            described: None,
        }
    }

    pub fn preview(&self, user: Option<UserId>) -> RoomPreview {
        let saved = &self.saved;
        let known = user.and_then(|user| self.roster.find(user));
        let refusal = self.admit(user).map_or_else(Some, |member| self.seat_refusal(member));
        RoomPreview {
            code: self.code,
            name: saved.name.as_deref().map(str::to_owned),
            game: saved.game,
            options: self.options(),
            phase: saved.phase(),
            capacity: saved.capacity(),
            host: self.person(saved.host),
            members: saved.players.iter().map(|player| self.person(player.id)).collect(),
            spectators: self.spectators().count() as u32,
            waiting: saved.queue.len() as u32,
            you: known
                .filter(|&(_, standing)| standing == Standing::Present)
                .map(|(member, _)| self.you(member)),
            seat_refusal: refusal.map(|refusal| refusal.code().to_owned()),
            watching: !saved.unwatched,
            tournament: self.tournament(),
            fixture: saved.tournament_table().map(|duty| duty.fixture),
        }
    }

    /// The latest events of the match that the snapshot still holds.
    pub fn recent_events(&self) -> impl Iterator<Item = Event> {
        let steps = self.saved.table.iter().flat_map(|table| &table.log_tail);
        steps.filter_map(|step| step.decode()).flatten().map(|logged| Event::Game(logged.event))
    }

    pub(crate) fn person(&self, id: MemberId) -> Person {
        if let Some(entry) = self.roster.get(id) {
            return Person { id, name: entry.label.text(), bot: None, deleted: false };
        }
        // A bot that was removed is still in its chair.
        let seated = || {
            self.saved
                .table
                .iter()
                .flat_map(|table| &table.chairs)
                .find(|chair| chair.member == id)?
                .bot
        };
        let drawn = || self.saved.hall()?.bots.get(&id).copied();
        let bot =
            self.saved.player(id).and_then(|player| player.bot).or_else(seated).or_else(drawn);
        // A tournament's table has no host, which is not the same as a deleted one.
        let deleted = bot.is_none() && id != NOBODY;
        let name = match bot {
            Some(bot) => bot_name(Lang::En, bot),
            None if deleted => deleted_user(Lang::En),
            None => "—".to_owned(),
        };
        Person { id, name: name.into(), bot, deleted }
    }

    fn member(&self, player: &Player, cx: Context<'_>) -> Member {
        Member {
            person: self.person(player.id),
            connected: cx.attendance.away_since(player).is_none(),
            channels: cx.attendance.channels(player).collect(),
            ready: player.ready,
            score: self.saved.scores.get(&player.id).copied().unwrap_or(0),
        }
    }

    fn options(&self) -> Options {
        self.saved.options.completed(self.saved.game.info().options)
    }

    fn audience(&self, cx: Context<'_>) -> Spectators {
        let (away, mut here): (Vec<_>, Vec<_>) =
            self.spectators().partition(|&member| cx.attendance.has_closed_the_tab(member));
        here.sort_by_key(|&member| self.saved.is_queued(member));
        let away = away.iter().rev().filter(|&&member| !self.saved.is_queued(member));
        Spectators {
            count: here.len() as u32,
            some: here.iter().take(NAMED_SPECTATORS).map(|&member| self.person(member)).collect(),
            away: away.take(NAMED_SPECTATORS).map(|&member| self.person(member)).collect(),
            screens: cx.attendance.screens(),
        }
    }

    pub(crate) fn spectators(&self) -> impl Iterator<Item = MemberId> {
        self.roster
            .with_standing(Standing::Present)
            .filter(|&member| self.saved.player(member).is_none())
    }

    fn seats(&self, table: &RoomMatch) -> Vec<SeatInfo> {
        let seats = table.seats().map(|(seat, chair)| {
            let status = match (table.play.is_excluded(seat) || chair.forfeited, chair.stand_in) {
                (true, _) => SeatStatus::Excluded,
                (false, true) => SeatStatus::StandIn,
                (false, false) => SeatStatus::Playing,
            };
            SeatInfo { person: self.person(chair.member), status }
        });
        seats.collect()
    }
}

/// Whom `speaker` may talk to, unless that is everyone and no team.
fn unusual_talk(play: &Match, speaker: Option<Seat>) -> Option<Vec<Listeners>> {
    let allowed = Listeners::BOTH.into_iter().filter(|&to| play.talk(speaker, to).is_some());
    (!allowed.clone().eq([Listeners::All])).then(|| allowed.collect())
}

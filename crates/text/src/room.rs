//! Refusals, people and events in words.

use igroteka_games::Seat;
use igroteka_games::scene::ToldAs;
use igroteka_protocol::{
    Bot, CloseReason, Event, ExclusionReason, Lang, Person, Refusal, RoomEvent, RoomInfo, SeatInfo,
};

use crate::message::has_message;
use crate::{Message, message};

pub fn refusal(lang: Lang, refusal: Refusal) -> String {
    match refusal {
        Refusal::Rule(rule) => {
            message(format!("{}-refusal-{}", rule.game().name(), rule.code())).to(lang)
        }
        Refusal::RateLimitedFor(seconds @ 60..) => {
            message("wait-minutes").arg("count", seconds.div_ceil(60)).to(lang)
        }
        Refusal::RateLimitedFor(seconds) => message("wait-seconds").arg("count", seconds).to(lang),
        Refusal::HostsPause(minutes) => message("hosts-pause").arg("count", minutes).to(lang),
        other => message(format!("refusal-{}", other.code()))
            .arg("limit", other.limit().unwrap_or(0))
            .to(lang),
    }
}

pub fn closed(lang: Lang, reason: CloseReason) -> String {
    message(format!("closed-{}", <&str>::from(reason))).to(lang)
}

/// What the room's clock does, or how a game of phases keeps time instead.
pub fn about_clock(lang: Lang, room: &RoomInfo) -> String {
    let own = format!("{}-clock", room.game.name());
    let id =
        if has_message(&own) { own } else { format!("clock-about-{}", <&str>::from(room.clock)) };
    message(id).arg("seconds", room.seconds).to(lang)
}

/// A person's own name, or in the reader's language a bot's or a deleted user's.
pub fn person(lang: Lang, person: &Person) -> String {
    match person.bot {
        Some(bot) => bot_name(lang, bot),
        None if person.deleted => deleted_user(lang),
        None => person.name.to_string(),
    }
}

pub fn deleted_user(lang: Lang) -> String {
    message("deleted-user").to(lang)
}

pub fn bot_name(lang: Lang, bot: Bot) -> String {
    let name = message(format!("bot-{}", bot.kind.name())).to(lang);
    if bot.number > 1 { format!("{name} {}", bot.number) } else { name }
}

/// "You draw 6♠" makes the count that follows it needless.
pub fn without_repeats(events: &[Event]) -> impl Iterator<Item = &Event> {
    let previous = [None].into_iter().chain(events.iter().map(Some));
    let told = events
        .iter()
        .zip(previous)
        .filter(|(_, previous)| !previous.is_some_and(|it| is_told_as(it, ToldAs::OwnDetail)));
    told.map(|(event, _)| event)
}

/// "Your cards: …", after a deal or a swap.
pub fn is_new_hand(event: &Event) -> bool {
    is_told_as(event, ToldAs::NewHand)
}

fn is_told_as(event: &Event, kind: ToldAs) -> bool {
    event.tell().is_some_and(|told| told.kind == kind)
}

/// Tells one reader what happened.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub lang: Lang,
    pub seats: &'a [SeatInfo],
}

impl Narrator<'_> {
    /// One sentence of plain text; `None` for an event that needs no words.
    pub fn tell(&self, event: &Event) -> Option<String> {
        Some(match event {
            Event::Game(event) => self.say(&event.tell()?.phrase),
            Event::Room(event) => self.room_event(event)?.to(self.lang),
        })
    }

    pub fn seat(&self, seat: Seat) -> String {
        self.seats.get(seat.index()).map_or_else(
            || format!("#{}", seat.index() + 1),
            |info| person(self.lang, &info.person),
        )
    }

    fn room_event<'e>(&self, event: &'e RoomEvent) -> Option<Message<'e>> {
        let about =
            |id: &'static str, who: &Person| message(id).arg("name", person(self.lang, who));
        Some(match event {
            RoomEvent::Joined { who } => about("event-joined", who),
            RoomEvent::Left { who } => about("event-left", who),
            RoomEvent::Kicked { who } => about("event-kicked", who),
            RoomEvent::Unseated { who } => about("event-unseated", who),
            RoomEvent::HostChanged { who } => about("event-host_changed", who),
            RoomEvent::StartRequested { who } => about("event-start_requested", who),
            RoomEvent::StartDeclined { who } => about("event-start_declined", who),
            RoomEvent::Queued { who } => about("event-queued", who),
            RoomEvent::LeftQueue { who } => about("event-left_queue", who),
            RoomEvent::GaveWay { who } => about("event-gave_way", who),
            RoomEvent::Readmitted { who } => about("event-readmitted", who),
            RoomEvent::HostAnswered { who } => about("event-host_answered", who),
            RoomEvent::Paused { who } => about("event-paused", who),
            RoomEvent::Resumed { who } => about("event-resumed", who),
            RoomEvent::StopRequested { who } => about("event-stop_requested", who),
            RoomEvent::StopAgreed { who } => about("event-stop_agreed", who),
            RoomEvent::StopDeclined { who } => about("event-stop_declined", who),
            RoomEvent::StopLapsed => message("event-stop_lapsed"),
            RoomEvent::Locked => message("event-locked"),
            RoomEvent::Unlocked => message("event-unlocked"),
            RoomEvent::MatchStopped => message("event-match_stopped"),
            RoomEvent::Said { who, text, only: None } => about("event-said", who).arg("text", text),
            RoomEvent::Said { who, text, .. } => about("event-said-secret", who).arg("text", text),
            RoomEvent::MatchStarted => message("event-match_started"),
            RoomEvent::MatchAbandoned => message("event-match_abandoned"),
            RoomEvent::ClockWarning { who, seconds_left } => {
                about("event-clock_warning", who).arg("seconds", seconds_left)
            }
            RoomEvent::TimedOut { who, outage: true } => about("event-timed_out-outage", who),
            RoomEvent::TimedOut { who, .. } => about("event-timed_out", who),
            RoomEvent::StandInBegan { who } => about("event-stand_in_began", who),
            RoomEvent::StandInEnded { who } => about("event-stand_in_ended", who),
            RoomEvent::ConnectionLost { who, seconds_left } => {
                about("event-connection_lost", who).arg("seconds", seconds_left)
            }
            RoomEvent::ConnectionRestored { who } => about("event-connection_restored", who),
            RoomEvent::Excluded { who, reason: ExclusionReason::Idle } => {
                about("event-excluded-idle", who)
            }
            RoomEvent::Excluded { who, reason: ExclusionReason::Disconnected } => {
                about("event-excluded-disconnected", who)
            }
            RoomEvent::Excluded { who, reason: ExclusionReason::NoShow } => {
                about("event-excluded-no_show", who)
            }
            RoomEvent::Excluded { who, reason: ExclusionReason::RemovedRival } => {
                about("event-excluded-removed_rival", who)
            }
            RoomEvent::RoundBegan { is_final: true, .. } => message("event-final_began"),
            RoomEvent::RoundBegan { round, .. } => message("event-round_began").arg("round", round),
            RoomEvent::Champion { who } => about("event-champion", who),
            RoomEvent::RestartAnnounced { minutes } => {
                message("event-restart_announced").arg("minutes", minutes)
            }
            RoomEvent::Erased { .. } => return None,
        })
    }
}

//! The room and its match as lines of text.

mod grid;
mod guide;
mod lobby;
mod options;
mod people;
mod requests;
mod story;
mod tournament;
mod zones;

use igroteka_games::Seat;
use igroteka_games::scene::{Control, Face, Scene, Zone};
use igroteka_protocol::http::Invite;
use igroteka_protocol::{AfterMatch, Event, Lang, Phase, RoomEvent};
use igroteka_text::{Narrator, Ranked, is_new_hand, message, provisional_note, ranking, unrated};

pub(crate) use guide::{games, help, rules, way_in};
pub(crate) use tournament::standings;

use crate::joined_room::JoinedRoom;
use crate::line::{FAINT, Line, PLAIN, PROMPT, STRONG, WARNING};

/// Labels down the left of a table take this many columns.
const LABEL_WIDTH: usize = 9;
const NAMED_SPECTATORS: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct Screen<'a> {
    pub(crate) lang: Lang,
    pub(crate) table: &'a JoinedRoom,
}

impl Screen<'_> {
    /// For a player who has just arrived, or has asked.
    pub(crate) fn everything(self, invite: &Invite) -> Vec<Line> {
        let lines = match self.table.room.phase {
            _ if let Some(tournament) = self.under_way() => self.hall(tournament),
            Phase::Lobby => self.lobby(invite),
            Phase::Playing => {
                let around = [Some(self.heading()), self.queue(), self.audience()];
                [around.into_iter().flatten().collect(), self.absent(), self.position()].concat()
            }
            Phase::Finished if self.table.room.fixture.is_some() => self.ranking(),
            Phase::Finished => [self.ranking(), self.evening(), self.lobby(invite)].concat(),
        };
        [lines, self.requests()].concat()
    }

    /// Whether the player has something new to decide or a new hand. A watcher sees every move.
    pub(crate) fn is_worth_showing(self, before: &JoinedRoom) -> bool {
        let (now, then) = (&self.table.state, &before.state);
        let moved = now.turn != then.turn;
        let began = now.events.contains(&Event::Room(RoomEvent::MatchStarted));
        let could_play = if then.awaited { Vec::new() } else { playable(before) };
        let has_new_chance =
            moved && playable(self.table).iter().any(|it| !could_play.contains(it));
        let out_of_turn = has_new_chance || now.events.iter().any(is_new_hand);
        self.table.room.phase == Phase::Playing
            && (began
                || now.gap
                || self.table.scene.title != before.scene.title
                || out_of_turn
                || (now.awaited && (moved || now.actions != then.actions))
                || (moved && !self.table.is_playing()))
    }

    /// What follows the story of a step.
    pub(crate) fn changes(self, before: &JoinedRoom, with_position: bool) -> Vec<Line> {
        let room = &self.table.room;
        if room.removed.iter().any(|person| person.id == self.table.you.member) {
            return Vec::new();
        }
        if let Some(tournament) = self.under_way() {
            return self.hall_changes(tournament, before);
        }
        let mut lines = if with_position { self.position() } else { Vec::new() };
        let warning = self
            .table
            .scene
            .warning
            .as_ref()
            .filter(|&it| Some(it) != before.scene.warning.as_ref());
        lines.extend(warning.map(|warning| Line::new(WARNING, self.narrator().say(warning))));
        if room.phase == Phase::Finished && room.matches != before.room.matches {
            lines.extend(self.ranking());
            if room.after_match == AfterMatch::Stay {
                lines.extend(self.evening());
                lines.extend(self.company_changes(before));
                lines.push(self.next_step());
            }
        } else {
            lines.extend(self.room_changes(before));
        }
        lines.extend(self.new_requests(before));
        lines
    }

    /// The match as it stands, and what can be typed now.
    fn position(self) -> Vec<Line> {
        let (scene, state) = (&self.table.scene, &self.table.state);
        let time_left =
            state.clock.filter(|_| state.awaited || state.awaiting_seats.len() > 1).map(|clock| {
                let left =
                    message("console-time_left").arg("seconds", clock.left_ms.div_ceil(1000));
                Line::new(FAINT, format!(" {}", left.to(self.lang)))
            });
        let prompt = match (self.advice_in(scene), state.awaiting_seats.only(), &scene.headline) {
            _ if self.table.room.paused => Line::default(),
            (Some(advice), ..) => Line::new(PROMPT, advice),
            (None, Some(seat), _) if scene.title.is_none() => {
                let waiting =
                    message("console-waiting_for").arg("name", self.narrator().seat(seat));
                Line::new(FAINT, waiting.to(self.lang))
            }
            (None, _, Some(headline)) => Line::new(FAINT, self.narrator().say(headline) + "."),
            (None, _, None) => Line::default(),
        };
        let how = scene.secret.as_ref().map(|_| Line::new(FAINT, self.say("secret-how")));
        let prompt = prompt.then(time_left.unwrap_or_default());
        let above = [Line::default()].into_iter().chain(self.title());
        above.chain(self.zones(scene)).chain(how).chain([prompt]).collect()
    }

    fn title(self) -> Option<Line> {
        Some(Line::new(STRONG, self.narrator().say(self.table.scene.title.as_ref()?)))
    }

    pub(crate) fn secret(self) -> Option<Vec<Line>> {
        let lines = self
            .narrator()
            .secret(self.table.scene.secret.as_ref()?, self.table.state.can_say.as_deref());
        let styles = [STRONG].into_iter().chain(std::iter::repeat(PLAIN));
        let lines = styles.zip(lines).map(|(style, line)| Line::new(style, line));
        Some(lines.chain([Line::new(FAINT, self.say("secret-hide"))]).collect())
    }

    /// "Your turn. Beat 7♣, or take. Type …"
    fn advice_in(self, scene: &Scene) -> Option<String> {
        let narrator = self.narrator();
        let is_a_turn = self.table.state.awaited && scene.title.is_none();
        let whose = is_a_turn.then(|| self.say("your_turn"));
        let task =
            [scene.prompt.as_ref()?].into_iter().chain(&scene.detail).map(|it| narrator.say(it));
        let how = narrator.how_to_type(scene.all_controls().filter_map(Control::typed));
        Some(Vec::from_iter(whose.into_iter().chain(task).chain(how)).join(" "))
    }

    fn ranking(self) -> Vec<Line> {
        let state = &self.table.state;
        let mut lines = vec![Line::default()];
        let scene = &self.table.scene;
        if scene.zones.iter().any(|zone| matches!(zone, Zone::Grid { .. } | Zone::Spread { .. })) {
            lines.extend(self.zones(scene));
        }
        if !scene.story.is_empty() {
            let part = |part| Line::row("- ", [Line::plain(self.narrator().say(part))]);
            lines.push(Line::new(STRONG, self.say("story")));
            lines.extend(scene.story.iter().map(part));
        }
        let notes = unrated(self.lang, state, &self.table.room.seats).into_iter();
        lines.extend(notes.map(|note| Line::new(FAINT, note)));
        lines.push(Line::new(STRONG, self.say(if state.draw { "draw" } else { "ranking" })));
        lines.extend(ranking(state).map(|Ranked { seat, place, rating }| {
            let verdict = scene.seat(seat).verdict.as_ref().map(|it| self.narrator().say(it));
            let note = if place.is_none() { Some(self.say("excluded")) } else { verdict };
            let note = note.map(|note| format!(", {note}")).unwrap_or_default();
            let style = if place == Some(1) { STRONG } else { PLAIN };
            let place = place.map(|place| format!("{place}.")).unwrap_or_default();
            let text = self.seat_name(seat) + &note + &rating;
            Line::new(style, format!("{place:>4} ")).labels(Line::new(style, text))
        }));
        lines.extend(provisional_note(self.lang, state).map(|note| Line::new(FAINT, note)));
        lines
    }

    fn row(self, label: &str, items: impl IntoIterator<Item = Line>) -> Line {
        Line::row(&format!("{:LABEL_WIDTH$}", self.say(&format!("label-{label}"))), items)
    }

    fn seat_name(self, seat: Seat) -> String {
        let name = self.narrator().seat(seat);
        if self.table.you.seat == Some(seat) {
            format!("{name} ({})", self.say("you"))
        } else {
            name
        }
    }

    /// A message of the console's that takes no arguments.
    fn say(self, id: &str) -> String {
        message(format!("console-{id}")).to(self.lang)
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator { lang: self.lang, seats: &self.table.room.seats }
    }
}

fn playable(table: &JoinedRoom) -> Vec<&Face> {
    table.scene.pieces().filter(|piece| piece.action.is_some()).map(|piece| &piece.face).collect()
}

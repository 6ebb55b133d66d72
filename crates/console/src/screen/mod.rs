//! The room and its match as lines of text.

mod dice_board;
mod durak;
mod guide;
mod lobby;
mod options;
mod story;
mod tournament;
mod uno;

use igroteka_games::{GameView, Seat};
use igroteka_protocol::http::Invite;
use igroteka_protocol::{AfterMatch, Event, Lang, Phase, RoomEvent};
use igroteka_text::{Narrator, Ranked, audience, message, ranking, unrated};

pub(crate) use guide::{games, help, rules, way_in};
pub(crate) use tournament::standings;

use crate::line::{FAINT, Line, PLAIN, PROMPT, STRONG};
use crate::table::Table;

/// Labels down the left of a table take this many columns.
const LABEL_WIDTH: usize = 9;
const NAMED_SPECTATORS: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct Screen<'a> {
    pub(crate) lang: Lang,
    pub(crate) table: &'a Table,
}

impl Screen<'_> {
    /// For a player who has just arrived, or has asked.
    pub(crate) fn everything(self, invite: &Invite) -> Vec<Line> {
        match self.table.room.phase {
            _ if let Some(tournament) = self.under_way() => self.hall(tournament),
            Phase::Lobby => self.lobby(invite),
            Phase::Playing => [vec![self.heading()], self.audience(), self.position()].concat(),
            Phase::Finished if self.table.room.fixture.is_some() => self.ranking(),
            Phase::Finished => [self.ranking(), self.lobby(invite)].concat(),
        }
    }

    /// Whether the player has something new to decide or a new hand. A watcher sees every move.
    pub(crate) fn is_worth_showing(self, before: &Table) -> bool {
        let (now, then) = (&self.table.state, &before.state);
        let moved = now.turn != then.turn;
        let began = now.events.contains(&Event::Room(RoomEvent::MatchStarted));
        let out_of_turn =
            matches!(&now.view, Some(GameView::Uno(_))) && uno::needs_a_look(now, then);
        self.table.room.phase == Phase::Playing
            && (began
                || now.gap
                || out_of_turn
                || (now.awaited && (moved || now.actions != then.actions))
                || (moved && !self.table.is_playing()))
    }

    /// What follows the story of a step.
    pub(crate) fn changes(self, before: &Table, with_position: bool) -> Vec<Line> {
        let room = &self.table.room;
        if let Some(tournament) = self.under_way() {
            return self.hall_changes(tournament, before);
        }
        let mut lines = if with_position { self.position() } else { Vec::new() };
        if let Some(GameView::Uno(view)) = &self.table.state.view {
            lines.extend(uno::reminder(self, view, &before.state));
        }
        if room.phase == Phase::Finished && room.matches != before.room.matches {
            lines.extend(self.ranking());
            lines.extend((room.after_match == AfterMatch::Stay).then(|| self.next_step()));
        } else {
            lines.extend(self.room_changes(before));
        }
        lines
    }

    /// The match as it stands, and what can be typed now.
    fn position(self) -> Vec<Line> {
        let (lines, advice) = match &self.table.state.view {
            Some(GameView::DiceBoard(view)) => {
                (dice_board::draw(self, view), dice_board::advice(self, view))
            }
            Some(GameView::Durak(view)) => (durak::draw(self, view), durak::advice(self, view)),
            Some(GameView::Uno(view)) => (uno::draw(self, view), uno::advice(self, view)),
            None => return Vec::new(),
        };
        let state = &self.table.state;
        let prompt = match (advice, state.clock.filter(|_| state.awaited), state.awaiting) {
            (Some(advice), Some(clock), _) => {
                let left =
                    message("console-time_left").arg("seconds", clock.left_ms.div_ceil(1000));
                Line::new(PROMPT, advice).then(Line::new(FAINT, format!(" {}", left.to(self.lang))))
            }
            (Some(advice), None, _) => Line::new(PROMPT, advice),
            (None, _, Some(seat)) => {
                let waiting =
                    message("console-waiting_for").arg("name", self.narrator().seat(seat));
                Line::new(FAINT, waiting.to(self.lang))
            }
            (None, _, None) => Line::default(),
        };
        [vec![Line::default()], lines, vec![prompt]].concat()
    }

    fn ranking(self) -> Vec<Line> {
        let state = &self.table.state;
        let mut lines = vec![Line::default()];
        if let Some(GameView::DiceBoard(view)) = &state.view {
            lines.extend(dice_board::draw(self, view));
        }
        let notes = unrated(self.lang, state, &self.table.room.seats).into_iter();
        lines.extend(notes.map(|note| Line::new(FAINT, note)));
        lines.push(Line::new(STRONG, self.say("ranking")));
        lines.extend(ranking(state).map(|Ranked { seat, place, rating }| {
            let note = match &state.view {
                _ if place.is_none() => Some(self.say("excluded")),
                Some(GameView::Durak(view)) => durak::verdict(self, view, seat),
                Some(GameView::Uno(view)) => uno::verdict(self, view, seat),
                _ => None,
            };
            let note = note.map(|note| format!(", {note}")).unwrap_or_default();
            let style = if place == Some(1) { STRONG } else { PLAIN };
            let place = place.map(|place| format!("{place}.")).unwrap_or_default();
            let text = self.seat_name(seat) + &note + &rating;
            Line::new(style, format!("{place:>4} ")).labels(Line::new(style, text))
        }));
        lines
    }

    fn audience(self) -> Vec<Line> {
        let audience = audience(self.lang, &self.table.room.spectators, NAMED_SPECTATORS);
        audience.map(|text| Line::new(FAINT, text)).into_iter().collect()
    }

    /// Numbered from 1. Brackets mark what can be played, so that colour is never needed.
    fn hand(self, cards: impl Iterator<Item = (Line, bool)>) -> Line {
        let numbered = cards.zip(1..).map(|((card, playable), number)| match playable {
            true => {
                Line::new(STRONG, format!("[{number}: ")).then(card).then(Line::new(STRONG, "]"))
            }
            false => Line::new(FAINT, format!("{number}: ")).then(card),
        });
        self.row("hand", numbered)
    }

    /// Each seat's number and name, then `describe`'s words. The awaited one stands out.
    fn players(self, describe: impl Fn(Seat) -> String) -> Line {
        let player = |seat: Seat| {
            let style = if self.table.state.awaiting == Some(seat) { STRONG } else { PLAIN };
            Line::new(
                style,
                format!("{}. {}: {}", seat.0 + 1, self.seat_name(seat), describe(seat)),
            )
        };
        self.row("players", Seat::all(self.table.room.seats.len() as u8).map(player))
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

    fn cards(self, count: u8) -> String {
        message("console-cards").arg("count", count).to(self.lang)
    }

    /// A message of the console's that takes no arguments.
    fn say(self, id: &str) -> String {
        message(format!("console-{id}")).to(self.lang)
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator { lang: self.lang, seats: &self.table.room.seats }
    }
}

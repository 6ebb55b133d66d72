//! The room between matches: its code, its settings and what to do next.

use igroteka_protocol::Phase;
use igroteka_protocol::http::Invite;
use igroteka_text::{Herald, about_clock, fixture, game_name, message, option_choice, option_name};

use super::{NAMED_SPECTATORS, Screen};
use crate::joined_room::JoinedRoom;
use crate::line::{FAINT, Line, PROMPT, STRONG};

impl Screen<'_> {
    pub(super) fn heading(self) -> Line {
        let room = &self.table.room;
        let heading = message("console-heading").arg("game", game_name(self.lang, room.game));
        let heading = heading.arg("code", room.code.to_string()).to(self.lang);
        let fixture = room.fixture.map(|it| format!(". {}", fixture(self.lang, it)));
        Line::new(FAINT, heading + &fixture.unwrap_or_default())
    }

    pub(super) fn lobby(self, invite: &Invite) -> Vec<Line> {
        let local_only = invite.local_only.then(|| Line::new(FAINT, self.say("local_only")));
        let mut lines = vec![
            self.row("code", [Line::new(STRONG, self.table.room.code.to_string())]),
            self.row("invite", [Line::plain(&invite.url)].into_iter().chain(local_only)),
        ];
        lines.extend(self.settings());
        lines.extend(self.company());
        lines.extend(self.audience());
        lines.extend(self.absent());
        lines.extend(self.tip_about_queue());
        lines.push(self.next_step());
        lines
    }

    /// The changes that no event tells of.
    pub(super) fn room_changes(self, before: &JoinedRoom) -> Vec<Line> {
        let (now, then) = (&self.table.room, &before.room);
        let mut lines = Vec::new();
        let settings = [now, then].map(|it| {
            (it.game, &it.options, it.clock, it.seconds, it.after_match, it.capacity, it.rotate)
        });
        let plans = [now, then].map(|room| room.tournament.as_ref().map(|it| it.plan));
        if settings[0] != settings[1] || plans[0] != plans[1] {
            lines.extend(self.settings());
        }
        // A crowd that comes and goes is no news, and must not scroll the table away.
        let audience = [self, Screen { table: before, ..self }].map(Screen::audience_in_words);
        if audience[0] != audience[1] && now.spectators.count as usize <= NAMED_SPECTATORS {
            lines.extend(self.audience());
        }
        if now.phase == Phase::Playing {
            return lines;
        }
        lines.extend(self.company_changes(before));
        let advice = Screen { table: before, ..self }.advice();
        if then.phase == Phase::Playing || self.advice() != advice {
            lines.push(self.next_step());
        }
        lines
    }

    pub(super) fn next_step(self) -> Line {
        Line::new(PROMPT, self.say(self.advice()))
    }

    fn advice(self) -> &'static str {
        let room = &self.table.room;
        let is_full = room.members.len() >= room.capacity.into();
        let is_short = room.members.len() < room.game.info().min_players().into();
        match self.table.is_host() {
            _ if let Some(advice) = self.tournament_advice() => advice,
            true if is_short && room.game.info().bots.is_empty() => "next-friends",
            true if is_short => "next-invite",
            true if room.phase == Phase::Finished => "next-again",
            true => "next-start",
            false if room.place_in_queue(self.table.you.member).is_some() => "next-queued",
            false if self.table.you.spectator && is_full => "next-queue",
            false if self.table.you.spectator => "next-sit",
            false => "next-wait",
        }
    }

    fn settings(self) -> [Line; 2] {
        let (lang, room) = (self.lang, &self.table.room);
        let summary = message("console-settings")
            .arg("game", game_name(lang, room.game))
            .arg("seats", room.capacity)
            .arg("after", <&str>::from(room.after_match));
        let unusual = room.game.info().options.iter().flat_map(|spec| {
            let chosen = spec.choices.iter().skip(1).filter(|it| room.options.is(spec.key, it));
            chosen.map(|it| {
                let name = option_name(lang, room.game, spec.key);
                format!("{name}: {}.", option_choice(lang, room.game, spec.key, it))
            })
        });
        let summary = match &room.tournament {
            Some(tournament) => {
                format!("{}. {}", game_name(lang, room.game), Herald { lang, tournament }.plan())
            }
            None => summary.to(lang),
        };
        let door = [(room.rotate, "rotate-on"), (room.locked, "locked-on")];
        let door =
            door.into_iter().filter(|&(is_on, _)| is_on).map(|(_, id)| message(id).to(lang) + ".");
        let game =
            self.row("game", [summary].into_iter().chain(unusual).chain(door).map(Line::plain));
        [game, self.row("clock", [Line::plain(about_clock(lang, room))])]
    }
}

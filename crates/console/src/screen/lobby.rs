//! The room between matches: its code, its people and its settings.

use igroteka_games::OptionSpec;
use igroteka_protocol::http::Invite;
use igroteka_protocol::{AfterMatch, ClockKind, Member, Phase};
use igroteka_text::{game_name, message, option_choice, option_name, person};

use super::Screen;
use crate::line::{FAINT, Line, PROMPT, STRONG};
use crate::table::Table;

impl Screen<'_> {
    pub(super) fn heading(self) -> Line {
        let room = &self.table.room;
        let heading = message("console-heading").arg("game", game_name(self.lang, room.game));
        Line::new(FAINT, heading.arg("code", room.code.to_string()).to(self.lang))
    }

    pub(super) fn lobby(self, invite: &Invite) -> Vec<Line> {
        let local_only = invite.local_only.then(|| Line::new(FAINT, self.say("local_only")));
        [
            self.row("code", [Line::new(STRONG, self.table.room.code.to_string())]),
            self.row("invite", [Line::plain(&invite.url)].into_iter().chain(local_only)),
            self.settings(),
            self.members(),
            vec![self.next_step()],
        ]
        .concat()
    }

    /// The changes that no event tells of.
    pub(super) fn room_changes(self, before: &Table) -> Vec<Line> {
        let (now, then) = (&self.table.room, &before.room);
        let mut lines = Vec::new();
        let settings =
            [now, then].map(|it| (it.game, &it.options, it.clock, it.after_match, it.capacity));
        if settings[0] != settings[1] {
            lines.extend(self.settings());
        }
        if now.phase == Phase::Playing {
            return lines;
        }
        let people = [now, then]
            .map(|room| room.members.iter().map(|it| (it.person.id, it.ready)).collect::<Vec<_>>());
        if people[0] != people[1] {
            lines.extend(self.members());
        }
        let advice = Screen { table: before, ..self }.advice();
        if then.phase == Phase::Playing || self.advice() != advice {
            lines.push(self.next_step());
        }
        lines
    }

    pub(super) fn next_step(self) -> Line {
        Line::new(PROMPT, self.say(self.advice()))
    }

    /// Every setting with its choices, as they are typed.
    pub(crate) fn options(self) -> Vec<Line> {
        let (lang, room) = (self.lang, &self.table.room);
        let choice = |key: &str, choice: &str, chosen: bool, meaning: String| {
            let typed = format!(
                "{} {:<28}",
                if chosen { '*' } else { ' ' },
                format!("options {key} {choice}")
            );
            Line::new(if chosen { STRONG } else { FAINT }, typed)
                .then(Line::plain(format!(" {meaning}")))
        };
        let mut lines = Vec::new();
        for &OptionSpec { key, choices } in room.game.options() {
            lines.push(Line::plain(option_name(lang, room.game, key)));
            lines.extend(choices.iter().map(|it| {
                choice(key, it, room.options.is(key, it), option_choice(lang, room.game, key, it))
            }));
        }
        lines.push(Line::plain(self.say("room_options")));
        lines.extend(
            ClockKind::ALL
                .map(|kind| choice("clock", kind.into(), kind == room.clock, self.clock(kind))),
        );
        lines.extend([AfterMatch::Stay, AfterMatch::Close].map(|then| {
            let meaning = message(format!("after_match-{}", <&str>::from(then))).to(lang);
            choice("after_match", then.into(), then == room.after_match, meaning)
        }));
        lines.push(choice("players", &room.capacity.to_string(), true, self.say("seats_option")));
        lines
    }

    fn advice(self) -> &'static str {
        let room = &self.table.room;
        match self.table.is_host() {
            true if room.members.len() < 2 => "next-invite",
            true if room.phase == Phase::Finished => "next-again",
            true => "next-start",
            false if self.table.you.spectator => "next-sit",
            false => "next-wait",
        }
    }

    fn settings(self) -> Vec<Line> {
        let (lang, room) = (self.lang, &self.table.room);
        let summary = message("console-settings")
            .arg("game", game_name(lang, room.game))
            .arg("seats", room.capacity)
            .arg("after", <&str>::from(room.after_match));
        let unusual = room.game.options().iter().flat_map(|spec| {
            let chosen = spec.choices.iter().skip(1).filter(|it| room.options.is(spec.key, it));
            chosen.map(|it| {
                let name = option_name(lang, room.game, spec.key);
                format!("{name}: {}.", option_choice(lang, room.game, spec.key, it))
            })
        });
        let game = self.row("game", [summary.to(lang)].into_iter().chain(unusual).map(Line::plain));
        [game, self.row("clock", [Line::plain(self.clock(room.clock))])].concat()
    }

    fn clock(self, kind: ClockKind) -> String {
        message(format!("clock-about-{}", <&str>::from(kind))).to(self.lang)
    }

    fn members(self) -> Vec<Line> {
        let room = &self.table.room;
        let describe = |(member, number): (&Member, u8)| {
            let (id, is_human) = (member.person.id, member.person.bot.is_none());
            let notes = [
                (id == self.table.you.member).then(|| self.say("you")),
                (id == room.host).then(|| self.say("host")),
                (member.ready && is_human).then(|| self.say("ready")),
                (member.score > 0)
                    .then(|| message("console-wins").arg("count", member.score).to(self.lang)),
            ];
            let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
            let notes = if notes.is_empty() { notes } else { format!(" ({notes})") };
            Line::plain(format!("{number}. {}{notes}", person(self.lang, &member.person)))
        };
        let watching = message("console-spectators").arg("count", room.spectators.count);
        let watching =
            (room.spectators.count > 0).then(|| Line::new(FAINT, watching.to(self.lang)));
        self.row("players", room.members.iter().zip(1..=u8::MAX).map(describe).chain(watching))
    }
}

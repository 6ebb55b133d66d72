//! The room between matches: its code, its people and its settings.

use igroteka_games::OptionSpec;
use igroteka_protocol::http::Invite;
use igroteka_protocol::{AfterMatch, ClockKind, Member, Phase};
use igroteka_text::{Herald, fixture, game_name, message, option_choice, option_name, person};

use super::{NAMED_SPECTATORS, Screen};
use crate::line::{FAINT, Line, PROMPT, STRONG};
use crate::table::Table;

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
        [
            self.row("code", [Line::new(STRONG, self.table.room.code.to_string())]),
            self.row("invite", [Line::plain(&invite.url)].into_iter().chain(local_only)),
            self.settings(),
            self.members(),
            self.audience(),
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
        let plans = [now, then].map(|room| room.tournament.as_ref().map(|it| it.plan));
        if settings[0] != settings[1] || plans[0] != plans[1] {
            lines.extend(self.settings());
        }
        // A crowd that comes and goes is no news, and must not scroll the table away.
        if now.spectators != then.spectators && now.spectators.count as usize <= NAMED_SPECTATORS {
            lines.extend(self.audience());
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
            (ClockKind::ALL.into_iter())
                .filter(|&kind| room.tournament.is_none() || kind != ClockKind::Off)
                .map(|kind| choice("clock", kind.into(), kind == room.clock, self.clock(kind))),
        );
        lines.extend([AfterMatch::Stay, AfterMatch::Close].map(|then| {
            let meaning = message(format!("after_match-{}", <&str>::from(then))).to(lang);
            choice("after_match", then.into(), then == room.after_match, meaning)
        }));
        lines.extend([("on", true), ("off", false)].map(|(word, watching)| {
            let meaning =
                ["watching".into(), format!("watching-{word}")].map(|id| message(id).to(lang));
            choice("watching", word, watching == room.watching, meaning.join(": "))
        }));
        let seats = if room.tournament.is_some() { "entrants_option" } else { "seats_option" };
        lines.push(choice("players", &room.capacity.to_string(), true, self.say(seats)));
        let plan = room.tournament.iter().flat_map(|it| self.plan_options(it.plan));
        lines
            .extend(plan.map(|(key, value, chosen, meaning)| choice(key, &value, chosen, meaning)));
        lines
    }

    fn advice(self) -> &'static str {
        let room = &self.table.room;
        match self.table.is_host() {
            _ if let Some(advice) = self.tournament_advice() => advice,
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
        let summary = match &room.tournament {
            Some(tournament) => {
                format!("{}. {}", game_name(lang, room.game), Herald { lang, tournament }.plan())
            }
            None => summary.to(lang),
        };
        let game = self.row("game", [summary].into_iter().chain(unusual).map(Line::plain));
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
        self.row("players", room.members.iter().zip(1..=u8::MAX).map(describe))
    }
}

//! The answer to `options`: what the host can set, and the line that sets it.

use igroteka_games::OptionSpec;
use igroteka_protocol::{AfterMatch, ClockKind, Format, Plan};
use igroteka_text::{message, option_choice, option_name, preset_name};

use super::Screen;
use crate::line::{FAINT, Line, STRONG};

impl Screen<'_> {
    pub(crate) fn options(self) -> Vec<Line> {
        let (lang, room) = (self.lang, &self.table.room);
        let (info, mut lines) = (room.game.info(), Vec::new());
        lines.extend((!info.presets.is_empty()).then(|| Line::plain(self.say("presets"))));
        lines.extend(info.presets.iter().map(|preset| {
            let chosen = preset.options(info.options) == room.options;
            choice("preset", preset.id, chosen, preset_name(lang, room.game, preset.id))
        }));
        for &OptionSpec { key, choices } in info.options {
            lines.push(Line::plain(option_name(lang, room.game, key)));
            lines.extend(choices.iter().map(|it| {
                choice(key, it, room.options.is(key, it), option_choice(lang, room.game, key, it))
            }));
        }
        lines.push(Line::plain(self.say("room_options")));
        if info.uses_clock {
            lines.extend(self.clock_options());
        }
        // A hall has no match of its own.
        let afterwards = [AfterMatch::Stay, AfterMatch::Close].into_iter();
        lines.extend(afterwards.filter(|_| room.tournament.is_none()).map(|then| {
            let meaning = message(format!("after_match-{}", <&str>::from(then))).to(lang);
            choice("after_match", then.into(), then == room.after_match, meaning)
        }));
        lines.extend([("on", true), ("off", false)].map(|(word, watching)| {
            let meaning =
                ["watching".into(), format!("watching-{word}")].map(|id| message(id).to(lang));
            choice("watching", word, watching == room.watching, meaning.join(": "))
        }));
        let rotate = room.tournament.is_none().then_some(("rotate", room.rotate));
        for (key, is_on) in rotate.into_iter().chain([("locked", room.locked)]) {
            lines.extend([("off", false), ("on", true)].map(|(word, on)| {
                choice(key, word, on == is_on, message(format!("{key}-{word}")).to(lang))
            }));
        }
        let (least, most) = info.players.clone().into_inner();
        let seats = match room.tournament {
            Some(_) => self.say("entrants_option"),
            None => message("console-seats_option").arg("least", least).arg("most", most).to(lang),
        };
        lines.push(choice("players", &room.capacity.to_string(), true, seats));
        lines.extend(room.tournament.iter().flat_map(|it| self.plan_options(it.plan)));
        lines
    }

    fn clock_options(self) -> Vec<Line> {
        let room = &self.table.room;
        let kind = |kind: ClockKind| {
            let name = <&str>::from(kind);
            choice("clock", name, kind == room.clock, self.say(&format!("clock-{name}")))
        };
        let is_allowed = |&kind: &ClockKind| room.tournament.is_none() || kind != ClockKind::Off;
        let (seconds, is_timed) = (room.seconds.to_string(), room.clock != ClockKind::Off);
        let length = choice("seconds", &seconds, is_timed, self.say("seconds_option"));
        ClockKind::ALL.into_iter().filter(is_allowed).map(kind).chain([length]).collect()
    }

    fn plan_options(self, plan: Plan) -> [Line; 4] {
        let say = |id: &str| message(format!("tournament-{id}")).to(self.lang);
        let format = |format: Format| {
            let name = <&str>::from(format);
            choice("format", name, format == plan.format, say(&format!("format-{name}")))
        };
        [
            format(Format::Knockout),
            format(Format::Points),
            choice("table", &plan.table_size.to_string(), true, say("table_size")),
            choice(
                "rounds",
                &plan.rounds.to_string(),
                plan.format == Format::Points,
                say("rounds"),
            ),
        ]
    }
}

fn choice(key: &str, value: &str, chosen: bool, meaning: String) -> Line {
    let (mark, style) = if chosen { ('*', STRONG) } else { (' ', FAINT) };
    let typed = format!("options {key} {value}");
    Line::new(style, format!("{mark} {typed:<28} ")).labels(Line::plain(meaning))
}

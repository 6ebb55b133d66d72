//! A tournament's hall, and its standings.

use igroteka_protocol::{Entrant, Format, Lang, MIN_ENTRANTS, MemberId, Stage, TournamentInfo};
use igroteka_text::{Herald, message, person};

use super::Screen;
use crate::joined_room::JoinedRoom;
use crate::line::{FAINT, Line, PLAIN, PROMPT, STRONG};

/// Where the tournament is, who plays whom, and everyone's place.
pub(crate) fn standings(
    lang: Lang,
    tournament: &TournamentInfo,
    own: Option<MemberId>,
) -> Vec<Line> {
    let herald = Herald { lang, tournament };
    let row = |(place, entrant): (u8, &Entrant)| {
        let (name, record) = (person(lang, &entrant.person), herald.record(entrant));
        let (style, you) = match own == Some(entrant.person.id) {
            true => (STRONG, format!(" ({})", message("console-you").to(lang))),
            false => (PLAIN, String::new()),
        };
        Line::new(style, format!("{place:4}. ")).labels(Line::new(style, name + &you + &record))
    };
    let mut lines = vec![Line::default(), Line::new(STRONG, herald.stage())];
    lines.extend(herald.tables().into_iter().map(Line::plain));
    if tournament.stage != Stage::Entry {
        lines.push(Line::new(FAINT, message("tournament-standings").to(lang)));
        lines.extend((1..).zip(&tournament.standings).map(row));
        let tie_breaks = Line::new(FAINT, message("tournament-tie_breaks").to(lang));
        lines.extend((tournament.plan.format == Format::Points).then_some(tie_breaks));
    }
    lines
}

impl<'a> Screen<'a> {
    /// The tournament, if this room is its hall and it has started.
    pub(super) fn under_way(self) -> Option<&'a TournamentInfo> {
        self.table.room.tournament.as_ref().filter(|it| it.stage != Stage::Entry)
    }

    /// Nothing for a player who is only passing through on the way to a table.
    pub(super) fn hall(self, tournament: &TournamentInfo) -> Vec<Line> {
        if self.table.you.go_to.is_some() {
            return Vec::new();
        }
        let next = match tournament.stage {
            Stage::Round if self.table.room.watching => Some(self.say("next-watch_table")),
            Stage::Over => Some(self.say("next-tournament_over")),
            _ => None,
        };
        let mut lines = standings(self.lang, tournament, Some(self.table.you.member));
        lines.extend(next.map(|next| Line::new(PROMPT, next)));
        lines
    }

    /// The standings are long, so they are shown again only when a round begins or ends.
    pub(super) fn hall_changes(self, now: &TournamentInfo, before: &JoinedRoom) -> Vec<Line> {
        let moment = |it: &TournamentInfo| (it.stage, it.rounds.len());
        let is_same = before.room.tournament.as_ref().map(moment) == Some(moment(now));
        if is_same { Vec::new() } else { self.hall(now) }
    }

    /// What to do next, where a tournament makes it differ from an ordinary room's.
    pub(super) fn tournament_advice(self) -> Option<&'static str> {
        let room = &self.table.room;
        match (&room.tournament, room.fixture) {
            (_, Some(_)) => Some("next-back_to_hall"),
            (None, None) => None,
            _ if !self.table.is_host() && self.table.you.spectator => None,
            _ if !self.table.is_host() => Some("next-entered"),
            _ if room.members.len() < MIN_ENTRANTS.into() => Some("next-entrants"),
            _ => None,
        }
    }
}

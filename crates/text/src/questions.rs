//! What a client asks before a command that cannot be undone. The room itself never asks.

use igroteka_games::{AnyViewpoint, GameView, Seat};
use igroteka_protocol::{Command, EntrantStatus, Lang, MemberId, Phase, RoomInfo};
use igroteka_protocol::{SeatStatus, Stage};

use crate::{message, person};

/// A room as one of its members sees it.
#[derive(Clone, Copy)]
pub struct Stakes<'a> {
    pub room: &'a RoomInfo,
    pub view: Option<&'a GameView>,
    pub me: MemberId,
}

impl Stakes<'_> {
    /// `None` if `command` loses nothing, or is bound to be refused.
    pub fn question(&self, lang: Lang, command: &Command) -> Option<String> {
        match *command {
            Command::Leave => self.about_going(lang),
            Command::Unseat { member } if member == self.me => self.about_going(lang),
            Command::Unseat { member } => self.about_removing(lang, member, false),
            Command::Kick { member } => self.about_removing(lang, member, true),
            Command::Stop => self.about_stopping(lang),
            _ => None,
        }
    }

    /// Whether going now would forfeit a match. Whoever is out has their place already.
    pub fn is_playing(&self, member: MemberId) -> bool {
        let Some(seat) = self.room.seats.iter().position(|seat| seat.person.id == member) else {
            return false;
        };
        let is_out = self
            .view
            .is_some_and(|view| view.scene(AnyViewpoint::default()).seat(Seat(seat as u8)).out);
        let is_excluded = self.room.seats[seat].status == SeatStatus::Excluded;
        self.room.phase == Phase::Playing && !is_excluded && !is_out
    }

    fn is_contender(&self, member: MemberId) -> bool {
        let is_seated = self.room.members.iter().any(|it| it.person.id == member);
        let under_way = self.room.tournament.as_ref().filter(|it| it.stage != Stage::Over);
        let entrant = under_way.and_then(|tournament| tournament.entrant(member));
        let is_in = entrant.is_some_and(|entrant| entrant.status == EntrantStatus::In);
        is_seated && (is_in || self.room.fixture.is_some())
    }

    fn about_going(&self, lang: Lang) -> Option<String> {
        let forfeit = self.is_playing(self.me).then_some("question-forfeit");
        let withdrawal = self.is_contender(self.me).then_some("question-withdraw");
        withdrawal.or(forfeit).map(|id| message(id).to(lang))
    }

    /// Only the host is asked: whoever agrees is answering a question already.
    fn about_stopping(&self, lang: Lang) -> Option<String> {
        let room = self.room;
        let is_new = room.phase == Phase::Playing && room.stop_awaits.is_empty();
        let id = if room.rated { "question-stop-rated" } else { "question-stop" };
        (self.me == room.host && is_new).then(|| message(id).to(lang))
    }

    /// The warning is the same whoever is removed, and whether or not they are there just now.
    fn about_removing(&self, lang: Lang, member: MemberId, is_kick: bool) -> Option<String> {
        let who = self.room.person(member)?;
        let in_match = self.is_playing(member).then_some("question-removal-match");
        let warning = in_match.or(self.is_contender(member).then_some("question-removal-rival"));
        let bars_them = is_kick && who.bot.is_none();
        if self.me != self.room.host || member == self.me || !bars_them && warning.is_none() {
            return None;
        }
        let question = message(if bars_them { "question-kick" } else { "question-unseat" });
        let question = question.arg("name", person(lang, who));
        let sentences = [question].into_iter().chain(warning.map(message));
        Some(sentences.map(|it| it.to(lang)).collect::<Vec<_>>().join(" "))
    }
}

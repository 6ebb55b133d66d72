//! What a picture is drawn from: one viewer's state, and so nothing that they may not know.

use igroteka_games::scene::{Arg, Phrase};
use igroteka_games::{Placing, Seat};
use igroteka_protocol::{Lang, Person, RoomInfo, State};
use igroteka_text::{self as text, Narrator, message};

use crate::{font, invitation, lobby, own_part, podium, table};

const SHORT_NAME: usize = 14;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub lang: Lang,
    pub room: &'a RoomInfo,
    /// `None` is a spectator.
    pub viewer: Option<Seat>,
    pub state: &'a State,
}

impl Picture<'_> {
    /// The same bytes for the same state. Takes a millisecond or two, so keep it off async threads.
    pub fn png(&self) -> Vec<u8> {
        let decided = self.room.tournament.as_ref().filter(|it| it.champion.is_some());
        match (self.state.scene(self.viewer), decided) {
            (Some(scene), _) => table::draw(self, &scene).into_png(),
            (None, Some(tournament)) => podium::draw(self, tournament).into_png(),
            (None, None) => lobby::draw(self).into_png(),
        }
    }

    /// Only the viewer's hand, or their secret.
    pub fn own_png(&self) -> Vec<u8> {
        own_part::draw(self, &self.state.scene(self.viewer).unwrap_or_default()).into_png()
    }

    /// It is drawn from the room alone, and shows nothing of a match.
    pub fn invitation_png(&self) -> Vec<u8> {
        invitation::draw(self).into_png()
    }

    /// A name as far as the font can draw it, or else "Player 3".
    pub(crate) fn name(&self, person: &Person, seat: Seat) -> String {
        font::drawable(&text::person(self.lang, person))
            .unwrap_or_else(|| message("picture-player").arg("number", seat.0 + 1).to(self.lang))
    }

    /// For a line that has other words on it too.
    pub(crate) fn short_name(&self, seat: Seat) -> String {
        let info = self.room.seats.get(seat.index());
        let name = info.map(|info| self.name(&info.person, seat)).unwrap_or_default();
        match name.char_indices().nth(SHORT_NAME) {
            Some((end, _)) => format!("{}…", name[..end].trim_end()),
            None => name,
        }
    }

    /// With names that are short and can be drawn.
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        Narrator { lang: self.lang, seats: &self.room.seats }.say_with(phrase, &|arg| match *arg {
            Arg::Seat { seat } => Some(self.short_name(seat)),
            _ => None,
        })
    }

    pub(crate) fn placings(&self) -> &[Placing] {
        self.state.result.as_deref().unwrap_or_default()
    }
}

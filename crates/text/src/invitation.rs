//! A room in a few words, for those who have only been sent its link.

use igroteka_protocol::{Lang, Phase, RoomInfo, Stage};

use crate::{game_name, game_summary, message, person};

#[derive(Clone, Copy)]
pub struct Invitation<'a> {
    pub lang: Lang,
    pub room: &'a RoomInfo,
}

impl Invitation<'_> {
    pub fn host(&self) -> Option<String> {
        self.room.person(self.room.host).map(|host| person(self.lang, host))
    }

    /// What follows the host's name.
    pub fn call(&self) -> String {
        let is_tournament = self.room.hall().is_some();
        message(if is_tournament { "invitation-to-tournament" } else { "invitation-to-play" })
            .to(self.lang)
    }

    pub fn title(&self) -> String {
        let game = game_name(self.lang, self.room.game);
        self.host().map_or_else(|| game.clone(), |host| format!("{host} {}: {game}", self.call()))
    }

    pub fn description(&self) -> String {
        format!("{}. {}", self.seats(), game_summary(self.lang, self.room.game))
    }

    /// What a newcomer would find.
    pub fn seats(&self) -> String {
        let room = self.room;
        let has_begun = room.tournament.as_ref().is_some_and(|it| it.stage != Stage::Entry);
        let words = match usize::from(room.capacity).saturating_sub(room.members.len()) {
            _ if room.locked => message("invitation-locked"),
            _ if has_begun || room.fixture.is_some() => message("invitation-begun"),
            _ if room.phase == Phase::Playing => message("invitation-playing"),
            0 => message("invitation-full"),
            free => message("invitation-free").arg("count", free),
        };
        words.to(self.lang)
    }
}

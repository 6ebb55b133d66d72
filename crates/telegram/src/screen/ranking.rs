//! The result of a match, a line to each player.

use igroteka_games::scene::Scene;
use igroteka_protocol::Phase;
use igroteka_text::{self as text, Ranked};

use super::Screen;
use super::caption::{LINE_LENGTH, MAX_CAPTION, NAME_LENGTH};
use crate::api::Html;

/// Of all the names in a ranking, which must fit a caption with sixteen roles and ratings.
const RANKED_NAMES_LENGTH: usize = 280;
/// Room under a ranking for the word that its room has closed.
const FAREWELL_LENGTH: usize = 80;

impl Screen<'_> {
    pub(super) fn ranking(&self) -> Html {
        let scene = self.state.scene(None).unwrap_or_default();
        let name_length = NAME_LENGTH.min(RANKED_NAMES_LENGTH / self.room.seats.len().max(1));
        let places = text::ranking(self.state).map(|Ranked { seat, place, rating }| {
            let name = Html::clipped(&self.narrator().seat(seat), name_length);
            let row = match place {
                Some(1) if !self.state.draw => Html::text("🏆 ") + name.bold(),
                Some(place) => Html::text(format!("{place}. ")) + name,
                None => Html::text("🚪 ") + name,
            };
            // In a game of phases the sides were a secret until now.
            let verdict = scene.seat(seat).verdict.as_ref().filter(|_| scene.title.is_some());
            let verdict = verdict.map(|it| format!(", {}", self.phrase(it))).unwrap_or_default();
            row + Html::text(verdict + &rating)
        });
        // A group's result is kept short.
        let mark = self.you.and_then(|_| text::provisional_note(self.lang, self.state));
        let notes = text::unrated(self.lang, self.state, &self.room.seats).into_iter().chain(mark);
        let title = self.result_title(&scene);
        let ranking = Html::lines([Html::text(title).bold()].into_iter().chain(places));
        notes.fold(ranking, |ranking, note| {
            let longer = Html::lines([ranking.clone(), Html::clipped(&note, LINE_LENGTH).italic()]);
            if longer.length() <= MAX_CAPTION - FAREWELL_LENGTH { longer } else { ranking }
        })
    }

    /// Whether a line of news says only what the result above it does.
    pub(super) fn repeats_result(&self, line: &str) -> bool {
        self.room.phase == Phase::Finished
            && self
                .state
                .scene(None)
                .is_some_and(|scene| line.trim_end_matches(['.', '!']) == self.result_title(&scene))
    }

    fn result_title(&self, scene: &Scene) -> String {
        let usual = if self.state.draw { "telegram-draw" } else { "telegram-result" };
        let own = scene.title.as_ref().or(scene.outcome.as_ref());
        own.map_or_else(|| self.say(usual), |it| self.phrase(it))
    }
}

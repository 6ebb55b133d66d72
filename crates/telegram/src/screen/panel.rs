//! The caption and buttons of a panel, and its stand-in for where there are no panels.

use igroteka_games::scene::Scene;

use super::Screen;
use super::caption::LINE_LENGTH;
use super::moves::Offered;
use crate::api::{Html, Keyboard, Note, clip};
use crate::payload::{Intent, PanelId};

/// An alert takes this much.
const ALERT_LENGTH: usize = 200;

impl Screen<'_> {
    /// Whether the panel leaves the table to the group's board, and so changes only for its player.
    pub(crate) fn shows_only_own_part(&self) -> bool {
        self.offered().is_some_and(|offered| {
            offered.scene.secret.is_some()
                || !offered.scene.hand().is_empty() && !has_moves(&offered.scene)
        })
    }

    /// A player who holds nothing any more has all that they need on the group's board.
    pub(crate) fn has_own_part(&self) -> bool {
        let holds =
            |scene: Scene| scene.secret.is_some() || !scene.hand().is_empty() || has_moves(&scene);
        self.viewer().is_some_and(|seat| {
            !self.room.game.info().has_hands || self.state.scene(Some(seat)).is_some_and(holds)
        })
    }

    pub(crate) fn panel_note(&self, id: PanelId) -> Note {
        let Some(offered) = self.offered() else { return Note::default() };
        let mut keyboard = Keyboard::default();
        if self.viewer().is_some() && has_moves(&offered.scene) {
            self.move_buttons(&offered, &mut keyboard);
        }
        keyboard.row([self.button("hide", Intent::Hide)]);
        keyboard.put_on(id);
        Note { keyboard, ..self.panel_caption(&offered).into() }
    }

    /// The viewer's secret or hand for an alert, and then `advice`. `None` if they have neither.
    pub(crate) fn own_part_in_words(&self, advice: &str) -> Option<String> {
        let scene = self.state.scene(Some(self.viewer()?))?;
        if let Some(secret) = &scene.secret {
            return Some(self.narrator().secret(secret, None).join("\n"));
        }
        let room = ALERT_LENGTH.saturating_sub(advice.encode_utf16().count() + 2);
        let hand = clip(&self.hand_in_words(&scene), room);
        (!hand.is_empty()).then(|| format!("{hand}\n\n{advice}"))
    }

    fn panel_caption(&self, offered: &Offered) -> Html {
        let scene = &offered.scene;
        if let Some(secret) = self.secret(offered) {
            let title =
                scene.title.as_ref().map(|title| Html::text(self.phrase(title) + ". ").bold());
            let task = Html::clipped(&self.task(offered), LINE_LENGTH);
            return Html::paragraphs([secret, title.unwrap_or_default() + task]);
        }
        if self.shows_only_own_part() {
            let hand = Html::clipped(&self.hand_in_words(scene), 3 * LINE_LENGTH);
            return Html::lines([hand, Html::text(self.say("telegram-panel-waiting"))]);
        }
        let headline = self.pause().unwrap_or_else(|| self.prompt(offered));
        let table = self.text_only.then(|| self.table_in_words(scene));
        self.around_news([headline].into_iter().chain(table).collect(), self.news, &[])
    }

    fn hand_in_words(&self, scene: &Scene) -> String {
        Vec::from_iter(scene.hand().iter().map(|piece| self.sign(&piece.face))).join(", ")
    }
}

/// A move that is open to everyone at any time is on the group's board already.
fn has_moves(scene: &Scene) -> bool {
    scene.buttons().any(|button| button.action.is_some() && !button.quiet)
}

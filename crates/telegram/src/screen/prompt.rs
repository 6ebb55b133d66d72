//! What a running match asks of the viewer, and the secret that they need for it.

use igroteka_games::Seat;
use igroteka_games::scene::{Arg, Control, Phrase};
use igroteka_protocol::{Event, RoomEvent};
use igroteka_text::message;

use super::Screen;
use super::caption::LINE_LENGTH;
use super::moves::Offered;
use crate::api::Html;

/// With the prompt, these must fit a caption.
const SECRET_LENGTH: usize = 300;
const COVERED_REMARKS: usize = 3;
const COVERED_LENGTH: usize = 130;

impl Screen<'_> {
    pub(super) fn prompt(&self, offered: &Offered) -> Html {
        let scene = &offered.scene;
        let whose = match self.state.awaiting_seats.only() {
            _ if let Some(title) = &scene.title => {
                let headline = scene.headline.as_ref().filter(|_| scene.prompt.is_none());
                let headline = headline.map(|it| format!(" {}.", self.phrase(it)));
                Html::text(self.phrase(title) + ".").bold()
                    + Html::text(headline.unwrap_or_default())
            }
            _ if self.state.awaited => Html::text(self.say("telegram-your-move")).bold(),
            Some(seat) => {
                Html::text(self.say("telegram-moves") + " ")
                    + self.mention_seat(seat)
                    + Html::text(".")
            }
            None => Html::text(
                scene.headline.as_ref().map(|it| self.phrase(it) + ".").unwrap_or_default(),
            )
            .bold(),
        };
        let is_asked = self.state.awaited || self.asks_in_group() || scene.title.is_some();
        let task = Some(self.task(offered)).filter(|task| is_asked && !task.is_empty());
        let task = task.map(|task| Html::text(" ") + Html::clipped(&task, LINE_LENGTH));
        let clock =
            self.state.clock.filter(|_| is_asked || self.state.awaiting_seats.len() > 1).map(
                |clock| {
                    let seconds = match clock.total_ms / 1000 {
                        long @ 120.. if long % 60 == 0 => {
                            message("telegram-minutes").arg("minutes", long / 60)
                        }
                        seconds => message("telegram-seconds").arg("seconds", seconds),
                    };
                    Html::text(format!(" ⏱ {}", seconds.to(self.lang)))
                },
            );
        let warning =
            Html::text(scene.warning.as_ref().map(|it| self.phrase(it)).unwrap_or_default());
        let first = whose + task.unwrap_or_default() + clock.unwrap_or_default();
        Html::lines([first, warning.bold(), self.call_to_reply(offered).unwrap_or_default()])
    }

    /// In a group, a move with text is a reply to the board.
    fn call_to_reply(&self, offered: &Offered) -> Option<Html> {
        let takes_text = !self.room.game.info().inputs.is_empty();
        let has_buttons = offered.scene.buttons().any(|button| button.action.is_some());
        let seat = self.state.awaiting_seats.only();
        let seat = seat.filter(|_| self.you.is_none() && takes_text && !has_buttons)?;
        Some(self.mention_seat(seat) + Html::text(format!(", {}", self.say("telegram-reply"))))
    }

    pub(super) fn secret(&self, offered: &Offered) -> Option<Html> {
        let lines =
            self.narrator().secret(offered.scene.secret.as_ref()?, self.state.can_say.as_deref());
        let talk = self.news.iter().filter(|event| self.is_covered(event));
        let talk = Vec::from_iter(talk.filter_map(|event| self.narrator().tell(event)));
        let talk = talk[talk.len().saturating_sub(COVERED_REMARKS)..].iter();
        let card = [Html::clipped(&lines.join("\n"), SECRET_LENGTH)].into_iter();
        Some(Html::lines(card.chain(talk.map(|it| Html::clipped(it, COVERED_LENGTH)))).spoiler())
    }

    /// A team's talk would show a neighbour who is in the team, so it goes with the secret.
    pub(super) fn is_covered(&self, event: &Event) -> bool {
        matches!(event, Event::Room(RoomEvent::Said { only: Some(_), .. }))
            && self.room.game.info().has_secret
    }

    /// A move with text has no button, so the words say what to type.
    fn task(&self, offered: &Offered) -> String {
        let scene = &offered.scene;
        let prompt =
            offered.open_menu(self.page).map(|(prompt, _)| prompt).or(scene.prompt.as_ref());
        let fields =
            scene.all_controls().filter(|control| matches!(control, Control::Input { .. }));
        let how = self.narrator().how_to_type(fields.filter_map(Control::typed));
        Vec::from_iter(prompt.into_iter().chain(&scene.detail).map(|it| self.phrase(it)).chain(how))
            .join(" ")
    }

    pub(super) fn phrase(&self, phrase: &Phrase) -> String {
        self.narrator().say_with(phrase, &|arg| match arg {
            Arg::Face { face } => Some(self.face(face)),
            _ => None,
        })
    }

    fn mention_seat(&self, seat: Seat) -> Html {
        let person = self.room.seats.get(seat.index()).map(|info| &info.person);
        person.map(|person| self.mention(person)).unwrap_or_default()
    }
}

//! What a running match asks of the viewer, and the secret that they need for it.

use igroteka_games::scene::{Arg, Control, Phrase};
use igroteka_games::{Listeners, Seat};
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
            _ if let Some(headline) = scene
                .headline
                .as_ref()
                .filter(|_| !self.asks_in_group() && self.room.game.info().has_hands) =>
            {
                self.with_mentions(headline) + Html::text(".")
            }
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
        let clock = self
            .state
            .clock
            .filter(|_| {
                is_asked
                    || self.you.is_none() && !self.awaits_a_bot()
                    || self.state.awaiting_seats.len() > 1
            })
            .map(|clock| {
                let seconds = match clock.total_ms / 1000 {
                    long @ 120.. if long % 60 == 0 => {
                        message("telegram-minutes").arg("minutes", long / 60)
                    }
                    seconds => message("telegram-seconds").arg("seconds", seconds),
                };
                Html::text(format!(" ⏱ {}", seconds.to(self.lang)))
            });
        let warning =
            Html::text(scene.warning.as_ref().map(|it| self.phrase(it)).unwrap_or_default());
        let first = whose + task.unwrap_or_default() + clock.unwrap_or_default();
        Html::lines([first, warning.bold(), self.call_to_reply(offered).unwrap_or_default()])
    }

    /// On the first board of a match it names everyone, and on that of a phase those who are awaited.
    pub(super) fn summoning(&self, offered: &Offered) -> Option<Html> {
        let is_phase = offered.scene.title.is_some();
        let seats = Seat::all(self.room.seats.len() as u8).zip(&self.room.seats);
        let called =
            seats.filter(|&(seat, _)| !is_phase || self.state.awaiting_seats.contains(seat));
        let names = self
            .mentions(called.map(|(_, info)| &info.person))
            .filter(|_| self.summons && self.call_to_reply(offered).is_none())?;
        let how = self.own_label(&offered.scene).filter(|_| !is_phase);
        let how = how.map(|label| message("telegram-dealt").arg("button", label).to(self.lang));
        Some(Html::lines([Html::text("🔔 ") + names].into_iter().chain(how.map(Html::text))))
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
        // In a group, typing to one's team would tell everyone.
        let can_say = self.state.can_say.as_deref();
        let mut lines = self
            .narrator()
            .secret(offered.scene.secret.as_ref()?, can_say.filter(|_| self.place.is_private()));
        if !self.place.is_private() && can_say.is_some_and(|it| it.contains(&Listeners::Team)) {
            lines.push(self.say("telegram-team-in-private"));
        }
        let talk = self.news.iter().filter(|event| self.is_covered(event));
        let talk = Vec::from_iter(talk.filter_map(|event| self.narrator().tell(event)));
        let talk = talk[talk.len().saturating_sub(COVERED_REMARKS)..].iter();
        let card = [Html::clipped(&lines.join("\n"), SECRET_LENGTH)].into_iter();
        Some(Html::lines(card.chain(talk.map(|it| Html::clipped(it, COVERED_LENGTH)))))
    }

    /// A team's talk would show a neighbour who is in the team, so it goes with the secret.
    pub(super) fn is_covered(&self, event: &Event) -> bool {
        matches!(event, Event::Room(RoomEvent::Said { only: Some(_), .. }))
            && self.room.game.info().has_secret
    }

    /// A move with text has no button, so the words say what to type.
    pub(super) fn task(&self, offered: &Offered) -> String {
        let scene = &offered.scene;
        let prompt =
            offered.open_menu(self.page).map(|(prompt, _)| prompt).or(scene.prompt.as_ref());
        let fields =
            scene.all_controls().filter(|control| matches!(control, Control::Input { .. }));
        let mut how = self.narrator().how_to_type(fields.filter_map(Control::typed));
        if !self.place.is_private() {
            how = how.map(|_| self.say("telegram-reply-to-board"));
        }
        Vec::from_iter(prompt.into_iter().chain(&scene.detail).map(|it| self.phrase(it)).chain(how))
            .join(" ")
    }

    pub(super) fn phrase(&self, phrase: &Phrase) -> String {
        self.narrator().say_with(phrase, &|arg| match arg {
            Arg::Face { face } => Some(self.face(face)),
            _ => None,
        })
    }

    /// For a phrase in which nothing but the names is a user's own.
    fn with_mentions(&self, phrase: &Phrase) -> Html {
        let marked = self.narrator().say_with(phrase, &|arg| match arg {
            Arg::Seat { seat } => Some(format!("\0{}\0", seat.0)),
            _ => None,
        });
        let parts = marked.split('\0').zip([false, true].into_iter().cycle());
        let parts = parts.map(|(part, is_seat)| match part.parse() {
            Ok(seat) if is_seat => self.mention_seat(Seat(seat)),
            _ => Html::text(part),
        });
        parts.fold(Html::default(), |all, part| all + part)
    }

    fn mention_seat(&self, seat: Seat) -> Html {
        let person = self.room.seats.get(seat.index()).map(|info| &info.person);
        person.map(|person| self.mention(person)).unwrap_or_default()
    }
}

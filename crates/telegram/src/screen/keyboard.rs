//! The buttons of a match and of the lobby's main page.

use igroteka_games::Seat;
use igroteka_games::scene::{Holding, Scene};
use igroteka_protocol::{Channel, Command, Phase, SeatStatus};
use igroteka_text::{game_name, message, secret_name};

use super::{Screen, other_lang_buttons};
use crate::api::{Button, Keyboard};
use crate::payload::{Intent, Page, Payload};

impl Screen<'_> {
    pub(super) fn keyboard(&self) -> Keyboard {
        let mut keyboard = Keyboard::default();
        let playing = self.offered().filter(|_| self.room.phase == Phase::Playing);
        if let Some(offered) = &playing {
            self.move_buttons(offered, &mut keyboard);
        }
        if !matches!(self.page, Page::Main | Page::Lobby | Page::Moves(_)) && self.may_host() {
            self.menu(&mut keyboard);
            // A menu that the host leaves open must not keep the rest of a group out.
            keyboard.row((self.you.is_none() && playing.is_none()).then(|| self.join_button()));
        } else if let Some(offered) = &playing {
            self.match_buttons(&offered.scene, &mut keyboard);
        } else if let Some(tournament) = self.under_way() {
            self.hall_buttons(tournament, &mut keyboard);
        } else if self.room.fixture.is_none() && self.is_short_result() {
            self.result_buttons(&mut keyboard);
        } else if self.room.fixture.is_none() {
            self.lobby_buttons(&mut keyboard);
        }
        keyboard.row(self.back_to_hall());
        keyboard
    }

    pub(super) fn labelled(&self, label: String, intent: Intent) -> Button {
        let (code, matches) = (self.room.code, self.room.matches);
        Button::Press(label, Payload::Table { code, matches, intent })
    }

    pub(super) fn button(&self, name: &str, intent: Intent) -> Button {
        self.labelled(self.label(name), intent)
    }

    pub(super) fn command(&self, name: &str, command: Command) -> Button {
        self.button(name, Intent::Command(command))
    }

    pub(super) fn opens(&self, name: &str, page: Page) -> Button {
        self.button(name, Intent::Open { page })
    }

    /// In a group, for those who would sooner play in the private chat.
    pub(super) fn private_button(&self) -> Option<Button> {
        let link = || Button::Link(self.label("private"), self.links.in_private(self.room.code));
        (self.you.is_none() && (self.room.game.info().has_hands || self.room.hall().is_some()))
            .then(link)
    }

    /// Of the button that shows the presser what is theirs alone.
    pub(super) fn own_label(&self, scene: &Scene) -> Option<String> {
        let info = self.room.game.info();
        Some(match scene.seat(Seat(0)).holding {
            _ if info.has_secret && self.you.is_none_or(|you| you.seat.is_some()) => {
                format!("👁 {}", secret_name(self.lang, self.room.game))
            }
            _ if self.you.is_some() => return None,
            Some(Holding::Dice(_)) => self.label("dice"),
            _ if info.has_hands => self.label("hand"),
            // The round's other tables slow this board down.
            _ if self.room.fixture.is_some() => self.label("my-table"),
            _ => return None,
        })
    }

    pub(super) fn label(&self, name: &str) -> String {
        self.say(&format!("telegram-button-{name}"))
    }

    fn match_buttons(&self, scene: &Scene, keyboard: &mut Keyboard) {
        self.request_buttons(keyboard);
        let own = self.own_label(scene).map(|label| self.labelled(label, Intent::Secret));
        keyboard.row(own.into_iter().chain(self.private_button()));
        let stood_in = self.room.seats.iter().any(|seat| {
            seat.status == SeatStatus::StandIn
                && self.you.is_none_or(|you| you.member == seat.person.id)
        });
        let back = stood_in.then(|| self.command("back-in", Command::Activate));
        keyboard.row(back.or_else(|| self.play_here_button()));
        if self.room.fixture.is_none() {
            self.seat_buttons(keyboard);
        }
        let hosts = [self.opens("host", Page::Host), self.opens("players", Page::Players)];
        let hosts = hosts.into_iter().filter(|_| self.may_host());
        keyboard.row(hosts.chain([self.button("rules", Intent::Rules)]));
        keyboard.row(self.app_button());
    }

    fn result_buttons(&self, keyboard: &mut Keyboard) {
        keyboard.row(self.start_buttons().chain([self.opens("other-game", Page::Games)]));
        keyboard.row([self.join_button(), self.opens("more", Page::Lobby)]);
    }

    fn start_buttons(&self) -> impl Iterator<Item = Button> {
        let start = if self.room.phase == Phase::Finished { "rematch" } else { "start" };
        let decline =
            self.room.start_requested_by.map(|_| self.command("not-yet", Command::DeclineStart));
        [self.command(start, Command::Start)].into_iter().chain(decline)
    }

    /// The way to a seat, and out of the queue. A group may hold people who need either.
    fn seat_buttons(&self, keyboard: &mut Keyboard) {
        let room = self.room;
        let is_queued = self.you.map(|you| room.place_in_queue(you.member).is_some());
        let join = self.me().is_none() && is_queued != Some(true);
        let unqueue = is_queued.unwrap_or(!room.queue.is_empty());
        let buttons = [
            join.then(|| self.join_button()),
            unqueue.then(|| self.command("unqueue", Command::Queue { waiting: false })),
        ];
        keyboard.row(buttons.into_iter().flatten());
    }

    fn join_button(&self) -> Button {
        let joins = self.has_free_seat() || self.room.tournament.is_some();
        self.button(if joins { "join" } else { "queue" }, Intent::Join)
    }

    fn lobby_buttons(&self, keyboard: &mut Keyboard) {
        let (me, in_group) = (self.me(), self.you.is_none());
        self.seat_buttons(keyboard);
        keyboard.row(self.play_here_button());
        if self.may_host() {
            keyboard.row(self.start_buttons());
            let game = game_name(self.lang, self.room.game);
            let game = message("telegram-button-game").arg("game", game).to(self.lang);
            let game = self.labelled(game, Intent::Open { page: Page::Games });
            let has_bots = !self.room.game.info().bots.is_empty();
            keyboard
                .row([game].into_iter().chain(has_bots.then(|| self.opens("add-bot", Page::Bots))));
            keyboard.row([
                self.opens("settings", Page::Settings),
                self.opens("players", Page::Players),
            ]);
            keyboard.row(self.room.tournament.is_some().then(|| self.plain_button()));
        }
        if in_group || me.is_some() && !self.may_host() {
            let ready = if me.is_some_and(|me| me.ready) { "not-ready" } else { "ready" };
            let ask = self.command("ask-start", Command::RequestStart);
            keyboard.row([self.button(ready, Intent::ToggleReady), ask]);
        }
        if !in_group {
            let code = self.room.code;
            let share = self.links.share(code, &self.say("telegram-share"));
            let to_group = Button::Link(self.label("to-group"), self.links.in_group(code));
            keyboard.row([Button::Link(self.label("invite"), share), to_group]);
        }
        let lang = other_lang_buttons(self.lang).filter(|_| in_group);
        keyboard.row(self.private_button().into_iter().chain(lang).chain(self.app_button()));
        let watch = me.filter(|_| !self.may_host()).map(|_| self.button("watch", Intent::Watch));
        let rules = self.button("rules", Intent::Rules);
        keyboard.row(
            [Some(rules), watch, Some(self.command("leave", Command::Leave))].into_iter().flatten(),
        );
    }

    fn play_here_button(&self) -> Option<Button> {
        let elsewhere = self.me()?.channels.first() != Some(&Channel::Telegram);
        elsewhere.then(|| self.command("here", Command::Activate))
    }

    pub(super) fn app_button(&self) -> Option<Button> {
        let (label, code) = (self.label("app"), self.room.code);
        match self.you {
            Some(_) => self.links.mini_app(code).map(|url| Button::MiniApp(label, url)),
            None => self.links.main_app(code).map(|url| Button::Link(label, url)),
        }
    }
}

//! Carrying out a typed line.

use std::ops::ControlFlow;
use std::time::Duration;

use igroteka_games::{GameAction, GameId};
use igroteka_protocol::account::Credentials;
use igroteka_protocol::http::{JoinFor, NewRoom};
use igroteka_protocol::{AfterMatch, ClockKind, Command, Refusal, RoomCode, Settings};
use igroteka_text::typed::{self, Typed};
use igroteka_text::{message, refusal};
use tokio::time::Instant;

use super::questions::Answer;
use super::{Session, Waiting};
use crate::joined_room::JoinedRoom;
use crate::line::{FAINT, Line};
use crate::screen::{self, Screen};
use crate::terminal::{self, Input};

/// A person who enters a move this soon after their turn has ended was typing it for that turn.
const TIME_TO_NOTICE: Duration = Duration::from_secs(2);

impl Session {
    /// Breaks on `quit`.
    pub(super) async fn obey(&mut self, input: Input) -> ControlFlow<()> {
        let logging_in = self.logging_in.take();
        match input {
            Input::Password(password) => {
                if let Some(email) = logging_in.filter(|_| !password.is_empty()) {
                    self.log_in(Credentials { email, password }).await;
                }
            }
            Input::NotUtf8 => self.refuse("console-not_utf8"),
            Input::TooLong => self.refuse("console-too_long"),
            Input::Line(line) if typed::tidy(&line).is_empty() => {}
            Input::Line(line) => {
                if !self.terminal.has_editor() && !terminal::may_hold_password(&line) {
                    // So that a script's output reads like a session.
                    self.print(&[Line::new(FAINT, format!("> {}", typed::tidy(&line)))]);
                }
                let typed = self.understand(&line);
                if !matches!(typed, Some(Typed::Room(_))) {
                    self.show_sign_of_life();
                }
                if let Some(typed) = typed {
                    return self.carry_out(typed).await;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// A host who types anything is not ignoring a request to start.
    fn show_sign_of_life(&self) {
        let is_asked =
            self.table().is_some_and(|it| it.is_host() && it.room.start_requested_by.is_some());
        if let Some(visit) = self.visit.as_ref().filter(|_| is_asked) {
            visit.link.send(&Command::Activate);
        }
    }

    /// `None` if the line calls for nothing to be done, or not yet.
    fn understand(&mut self, line: &str) -> Option<Typed> {
        match self.read_answer(line) {
            Answer::Yes(typed) => return Some(typed),
            Answer::Settled => return None,
            Answer::Other => {}
        }
        let typed = typed::read(line, self.table().map(JoinedRoom::context).unwrap_or_default());
        let typed = typed.map_err(|misread| self.complain(misread.explain(self.lang))).ok()?;
        self.ask_first(typed)
    }

    async fn carry_out(&mut self, typed: Typed) -> ControlFlow<()> {
        let (lang, game) = (self.lang, self.table().map(|table| table.room.game));
        let offline = self.visit.as_ref().is_some_and(|visit| visit.offline_since.is_some());
        match typed {
            Typed::Quit => return ControlFlow::Break(()),
            Typed::Help => self.print(&screen::help(lang, game)),
            Typed::Rules(named) => {
                let game = named.or(game).unwrap_or(GameId::Durak);
                let here = self.table().map(|table| &table.room).filter(|room| room.game == game);
                let options = here.map(|room| room.options.clone()).unwrap_or_default();
                self.print(&screen::rules(lang, game, &options))
            }
            Typed::ShowGames => {
                self.print(&screen::games(lang, self.table().map(|it| it.room.company())))
            }
            Typed::ShowTable => self.show(),
            Typed::ShowSecret => {
                match self.table().and_then(|table| Screen { lang, table }.secret()) {
                    Some(lines) => self.print(&lines),
                    None => self.refuse("console-no_secret"),
                }
            }
            Typed::HideSecret => {
                self.terminal.clear();
                self.show();
            }
            Typed::ShowOptions => match self.table() {
                Some(table) => self.print(&Screen { lang, table }.options()),
                None => self.refuse("console-no_room"),
            },
            Typed::ShowEvening => match self.table() {
                // In a game to points, that is the score that people mean.
                Some(table)
                    if table.is_playing()
                        && table.scene.seats.iter().any(|it| it.score.is_some()) =>
                {
                    self.show()
                }
                Some(table) => self.print(&Screen { lang, table }.evening_or_none()),
                None => self.refuse("console-no_room"),
            },
            _ if offline => self.refuse("console-offline"),
            Typed::Create { .. } | Typed::Join { .. } | Typed::Organise { .. }
                if self.table().is_some_and(JoinedRoom::is_playing) =>
            {
                self.refuse("console-leave_first")
            }
            Typed::Create { name, players, game, keep } => {
                self.create(name, players, game, keep).await
            }
            Typed::Account(command) => self.manage_account(command).await,
            Typed::Join { room, wish } => self.join(&room, wish).await,
            Typed::Organise { game, plan } => self.organise(game, plan).await,
            Typed::Withdraw => self.withdraw(),
            Typed::ShowStandings => self.show_standings().await,
            Typed::ListRatings(listed) => self.list_ratings(listed).await,
            Typed::ShowRatings(named) => {
                self.show_ratings(named.or(game).unwrap_or(GameId::Durak)).await
            }
            // Someone who stops watching a tournament's table is back in its hall.
            Typed::Room(Command::Leave)
                if let Some(table) = self.table().filter(|table| table.you.spectator)
                    && let Some(fixture) = table.room.fixture =>
            {
                self.leave().await;
                self.join(fixture.hall.as_str(), JoinFor::Watching).await;
            }
            Typed::Room(Command::Leave) if self.visit.is_some() => {
                self.leave().await;
                self.print(&[screen::way_in(lang)]);
            }
            Typed::Room(command) => self.send(command, Vec::new()),
            Typed::Move(actions) => self.act(actions),
        }
        ControlFlow::Continue(())
    }

    async fn create(&mut self, name: String, players: i64, game: GameId, keep: bool) {
        let settings = Settings {
            capacity: Some(players),
            after_match: Some(if keep { AfterMatch::Stay } else { AfterMatch::Close }),
            clock: (game == GameId::Durak).then_some(ClockKind::Strict),
            ..Settings::default()
        };
        let room = NewRoom { game: Some(game.name().to_owned()), name: Some(name), settings };
        match self.api.create(&room).await {
            Ok(code) => self.enter(code, "console-created").await,
            Err(error) => self.report(&error),
        }
    }

    pub(super) async fn join(&mut self, typed: &str, wish: JoinFor) {
        let linked = RoomCode::parse(typed).filter(|_| typed.contains("://"));
        let room = linked.as_ref().map_or(typed, RoomCode::as_str);
        if matches!(room, "" | "." | "..") {
            // No address can hold these as a segment of its path.
            return self.complain(refusal(self.lang, Refusal::RoomNotFound));
        }
        let mut outcome = self.api.join(room, wish).await;
        if outcome.as_ref().is_err_and(|error| error.is(Refusal::RoomNotFound)) {
            outcome = self.api.join(&typed::other_layout(room), wish).await;
        }
        match outcome {
            Ok(code) => {
                self.enter(
                    code,
                    if wish == JoinFor::Watching { "console-watching" } else { "console-joined" },
                )
                .await
            }
            Err(error) => {
                self.report(&error);
                if error.is(Refusal::AlreadyEntered)
                    && let Ok(code) = self.api.join(room, JoinFor::Watching).await
                {
                    self.enter(code, "console-to_hall").await;
                }
                let Some(refusal) = Refusal::all().find(|&kind| error.is(kind)) else { return };
                let offers = [
                    refusal.offers_waiting().then_some("console-offer_waiting"),
                    refusal.offers_watching().then_some("console-offer_watching"),
                ];
                for offer in offers.into_iter().flatten() {
                    self.print(&[Line::new(FAINT, message(offer).arg("room", room).to(self.lang))]);
                }
            }
        }
    }

    /// Sends the first of `actions`, and keeps the rest for when it is done.
    pub(super) fn act(&mut self, actions: Vec<GameAction>) {
        let overtaken = self.visit.as_mut().and_then(|visit| visit.overtaken.take());
        let is_recent = |&(_, at): &(u64, Instant)| at.elapsed() < TIME_TO_NOTICE;
        let meant = overtaken.filter(is_recent).filter(|_| self.terminal.is_attended());
        if let Some((table, (first, rest))) = self.table().zip(actions.split_first()) {
            let turn = meant.map_or(table.state.turn, |(turn, _)| turn);
            self.send(Command::act(turn, first.clone()), rest.to_vec());
        }
    }

    pub(super) fn send(&mut self, command: Command, then: Vec<GameAction>) {
        let Some(visit) = &mut self.visit else { return self.refuse("console-no_room") };
        let id = visit.link.send(&command);
        visit.waiting = Some(Waiting { id, command, done_at: None, then, answered: false });
    }

    pub(super) fn show(&mut self) {
        let Some((table, invite)) =
            self.visit.as_mut().and_then(|visit| Some((visit.table.as_mut()?, &visit.invite)))
        else {
            return self.refuse("console-no_room");
        };
        table.mark_shown();
        let lines = Screen { lang: self.lang, table }.everything(invite);
        self.print(&lines);
    }

    pub(super) fn refuse(&mut self, id: &'static str) {
        self.complain(message(id).to(self.lang));
    }
}

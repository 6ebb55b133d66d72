//! One run of the console: typed lines go out, news comes in, and each line waits for its answer.

mod account;
mod bookmark;
mod club;
mod hear;
mod history;
mod obey;
mod questions;

use std::time::Duration;

use igroteka_games::GameAction;
use igroteka_protocol::http::{Invite, JoinFor, Me, RoomPage};
use igroteka_protocol::{CloseReason, Command, Lang, Refusal, RoomCode};
use igroteka_text::message;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use crate::api::{Api, ApiError};
use crate::identity::Identity;
use crate::joined_room::JoinedRoom;
use crate::line::{ERROR, FAINT, Line, STRONG};
use crate::link::{Link, News};
use crate::terminal::Terminal;
use crate::{Failure, screen};
use bookmark::Bookmark;
use history::Cursor;
use questions::Asked;
pub(crate) use questions::yes_or_no;

/// How long leaving waits for the server to confirm it.
const GOODBYE: Duration = Duration::from_secs(10);
/// A script, unlike a person, cannot decide to stop waiting for a server that is gone.
const SCRIPT_PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Session {
    api: Api,
    lang: Lang,
    terminal: Terminal,
    visit: Option<Visit>,
    /// The table for the line editor, which completes words on another thread.
    published: watch::Sender<Option<JoinedRoom>>,
    identity: Identity,
    /// The address whose password is the next line.
    logging_in: Option<String>,
    /// The login has ended, and a new guest is to take over before the next line.
    logged_out: bool,
    older: Option<Cursor>,
    asked: Option<Asked>,
}

/// A stay in one room.
struct Visit {
    code: RoomCode,
    invite: Invite,
    link: Link,
    /// `None` until the first state.
    table: Option<JoinedRoom>,
    /// Of the newest state, readable or not.
    version: Option<u64>,
    waiting: Option<Waiting>,
    offline_since: Option<Instant>,
    /// The latest turn that ended while the player was being waited for, and when.
    overtaken: Option<(u64, Instant)>,
    bookmark: Bookmark,
}

/// The command under way. It is settled once it is refused, or done and its effect is on screen.
struct Waiting {
    id: String,
    command: Command,
    done_at: Option<u64>,
    /// The rest of a move such as `wild red`.
    then: Vec<GameAction>,
    /// Whether anything was printed since it was sent.
    answered: bool,
}

impl Session {
    pub(crate) fn new(api: Api, lang: Lang, identity: Identity) -> Self {
        let (published, table) = watch::channel(None);
        let terminal = Terminal::open(table, message("console-password").to(lang) + " ");
        Self {
            api,
            lang,
            terminal,
            visit: None,
            published,
            identity,
            logging_in: None,
            logged_out: false,
            older: None,
            asked: None,
        }
    }

    pub(crate) async fn run(mut self, me: Me) -> Result<(), Failure> {
        // The line editor takes Ctrl-C as a key, and ends the input.
        let takes_signal = !self.terminal.has_editor();
        tokio::select! {
            outcome = self.converse(me) => outcome?,
            Ok(()) = tokio::signal::ctrl_c(), if takes_signal => {}
        }
        self.leave().await;
        Ok(())
    }

    async fn converse(&mut self, me: Me) -> Result<(), Failure> {
        self.greet(me).await;
        while !self.terminal.broken {
            if std::mem::take(&mut self.logged_out) {
                self.start_over().await?;
            }
            let offline_since = self.visit.as_ref().and_then(|visit| visit.offline_since);
            let in_person = self.terminal.has_editor();
            let settled =
                self.visit.as_ref().is_none_or(|it| it.version.is_some() && it.waiting.is_none());
            // A person can still type `quit` while the server is away. A script's line waits for it.
            let reads = if offline_since.is_some() { in_person } else { settled };
            let give_up_at =
                offline_since.filter(|_| !in_person).map(|since| since + SCRIPT_PATIENCE);
            tokio::select! {
                biased;
                Some(news) = next_news(&mut self.visit) => {
                    self.hear(news);
                    self.follow().await;
                }
                input = self.terminal.input.recv(), if reads => {
                    let Some(input) = input else { break };
                    if self.obey(input).await.is_break() {
                        break;
                    }
                }
                () = sleep_until(give_up_at.unwrap_or_else(Instant::now)), if give_up_at.is_some() => {
                    let server = self.api.server().to_string();
                    return Err(Failure::new(&message("console-gave_up").arg("server", server).to(self.lang)));
                }
            }
        }
        Ok(())
    }

    /// Goes to the room of the invite link, or else back to the room that a crash left behind.
    async fn greet(&mut self, me: Me) {
        let name = me.user.map(|user| user.name).unwrap_or_default();
        let welcome = message("console-welcome").arg("server", self.api.server().to_string());
        self.print(&[Line::new(STRONG, welcome.arg("name", name).to(self.lang))]);
        if self.identity.lapsed {
            self.remark("console-login-lapsed");
        }
        let account = self.api.account().await.ok();
        if let Some(code) = self.api.server().invite {
            self.join(code.as_str(), JoinFor::Seat).await;
        } else if account.as_ref().is_some_and(|account| account.email.is_some()) {
            self.list_rooms(&me.rooms);
        } else if let Some(&code) = me.rooms.first() {
            self.enter(code, "console-returned").await;
        }
        if self.visit.is_none() {
            self.print(&[screen::way_in(self.lang)]);
        }
        if let Some(offer) = account.and_then(|account| account.merge_offer) {
            self.offer_merge(&offer);
        }
    }

    /// Opens a room that the player has become a member of, and leaves the one before it.
    async fn enter(&mut self, code: RoomCode, greeting: &'static str) {
        if self.visit.as_ref().is_some_and(|visit| visit.code == code) {
            return self.show();
        }
        let page = match self.api.page(code).await {
            Ok(page) => page,
            Err(error) => return self.report(&error),
        };
        // To leave one room of a tournament for another would be to withdraw from it.
        let is_kin =
            |table: &JoinedRoom| table.hall().is_some() && table.hall() == page.room.hall();
        let only_watches = |table: &JoinedRoom| table.you.spectator && table.room.fixture.is_some();
        if self.table().is_none_or(|table| !is_kin(table) || only_watches(table)) {
            self.leave().await;
        }
        self.open(page, greeting).await;
    }

    async fn open(&mut self, page: RoomPage, greeting: &'static str) {
        let code = page.room.code;
        match Link::open(&self.api, code).await {
            Ok(link) => {
                let name = page.room.name.unwrap_or_else(|| code.to_string());
                self.print(&[Line::new(STRONG, message(greeting).arg("room", name).to(self.lang))]);
                self.visit = Some(Visit {
                    code,
                    invite: page.invite,
                    link,
                    table: None,
                    version: None,
                    waiting: None,
                    offline_since: None,
                    overtaken: None,
                    bookmark: Bookmark::default(),
                });
            }
            Err(error) => self.report(&error),
        }
    }

    /// Says goodbye, so that nobody waits for a player who is not coming back.
    async fn leave(&mut self) {
        let Some(visit) = &self.visit else { return };
        if visit.offline_since.is_none() {
            visit.link.send(&Command::Leave);
            let closed = async {
                while let Some(news) = next_news(&mut self.visit).await {
                    self.hear_while_leaving(news);
                }
            };
            let _unconfirmed = timeout(GOODBYE, closed).await;
        }
        self.forget_room();
    }

    fn forget_room(&mut self) {
        (self.visit, self.asked) = (None, None);
        self.published.send_replace(None);
    }

    fn table(&self) -> Option<&JoinedRoom> {
        self.visit.as_ref()?.table.as_ref()
    }

    fn print(&mut self, lines: &[Line]) {
        if let Some(waiting) = self.visit.as_mut().and_then(|visit| visit.waiting.as_mut()) {
            waiting.answered |= !lines.is_empty();
        }
        self.terminal.print(lines);
    }

    fn complain(&mut self, text: String) {
        self.print(&[Line::new(ERROR, text)]);
    }

    fn report(&mut self, error: &ApiError) {
        if error.is(Refusal::Unauthorized) {
            self.logged_out = true;
            return self.complain(igroteka_text::closed(self.lang, CloseReason::LoggedOut));
        }
        self.complain(self.api.explain(error));
    }

    fn remark(&mut self, id: &'static str) {
        self.print(&[Line::new(FAINT, message(id).to(self.lang))]);
    }
}

/// `None` at once outside a room.
async fn next_news(visit: &mut Option<Visit>) -> Option<News> {
    Some(visit.as_mut()?.link.next().await)
}

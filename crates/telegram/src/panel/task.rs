//! One panel's task: send the placeholder, and edit it whenever its player's part changes.
//!
//! Telegram has not said how many such calls it allows. They go at the pace of the player's
//! private chat, and other people's moves cause none.

use std::sync::Arc;
use std::time::Duration;

use igroteka_games::scene::{Scene, Zone};
use igroteka_live::{Client, End, Frame};
use igroteka_pictures::Picture;
use igroteka_protocol::Phase;
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep_until};

use super::{Opening, unsupported};
use crate::api::{Ephemeral, Failure, Landed, Note, Photo};
use crate::bot::Bot;
use crate::handle::attach_or_watch;
use crate::payload::{Page, PanelId};
use crate::screen::Screen;
use crate::table::SeenState;

/// With no change for this long it is far up the chat, or gone from the player's app.
const LONGEST_IDLE: Duration = Duration::from_mins(30);

struct Panel<'b> {
    bot: &'b Bot,
    id: PanelId,
    opening: Opening,
    message: Ephemeral,
    /// `None` while the room is out of memory.
    client: Option<Client>,
    seen: Option<SeenState>,
    page: Page,
    shows: Option<(Look, Note)>,
}

/// All that the picture depends on.
#[derive(PartialEq)]
enum Look {
    Table { version: u64 },
    OwnPart(Box<Scene>),
}

pub(super) async fn run(
    bot: &Bot,
    id: PanelId,
    opening: Opening,
    mut orders: watch::Receiver<Option<Page>>,
    report: oneshot::Sender<Result<(), Failure>>,
) {
    let message = match place(bot, &opening).await {
        Ok(message) => message,
        Err(failure) => return drop(report.send(Err(failure))),
    };
    let (client, seen, page, shows) = Default::default();
    let mut panel = Panel { bot, id, opening, message, client, seen, page, shows };
    let mut goes_on = panel.attach().await;
    let first = if goes_on { panel.update().await } else { Ok(()) };
    goes_on &= first.is_ok();
    let _nobody_waits = report.send(first);
    while goes_on && panel.is_wanted() {
        let news = async { Some(panel.client.as_ref()?.next().await) };
        goes_on = tokio::select! {
            () = bot.stopping.cancelled() => return,
            Some(news) = news => panel.hear(news),
            order = orders.changed() => order.is_ok() && {
                let page = *orders.borrow_and_update();
                panel.page = page.unwrap_or(panel.page);
                panel.hear_all() && panel.attach().await
            },
            () = sleep_until(Instant::now() + LONGEST_IDLE) => false,
        } && panel.update().await.is_ok();
    }
    let _it_stays = bot.api.delete_ephemeral(message).await;
}

async fn place(
    bot: &Bot,
    Opening { presser, lang, retry, .. }: &Opening,
) -> Result<Ephemeral, Failure> {
    let _hurry = bot.outgoing.lanes.hurry(presser.user);
    let mut turn = bot.outgoing.turn(presser.user).await.ok_or(Failure::Moot)?;
    let send = |has_photo| {
        bot.panels.send(bot.api.send_placeholder(presser, *lang, retry.clone(), has_photo))
    };
    let landed = match turn.spend(send(true)).await {
        Err(Failure::PhotosForbidden) => turn.spend(send(false)).await,
        outcome => outcome,
    };
    match landed? {
        Landed::Privately(message) => Ok(message),
        Landed::Publicly(id) => {
            bot.outgoing.retract(presser.place.chat, id);
            Err(unsupported())
        }
    }
}

impl Panel<'_> {
    fn screen(&self) -> Option<Screen<'_>> {
        let (seen, Opening { lang, presser, .. }) = (self.seen.as_ref()?, &self.opening);
        let bare = Screen::bare(*lang, presser.place, &seen.room, &seen.state, &self.bot.links);
        Some(Screen {
            you: seen.you,
            news: seen.news(),
            page: self.page,
            text_only: !self.message.has_photo,
            ..bare
        })
    }

    fn is_wanted(&self) -> bool {
        self.screen().is_some_and(|it| {
            it.room.phase == Phase::Playing && (self.opening.watches || it.has_own_part())
        })
    }

    /// This and the next two return whether the room is still there to be shown.
    async fn attach(&mut self) -> bool {
        if self.client.is_none() {
            let attached =
                attach_or_watch(&self.bot.rooms, self.opening.room, self.opening.user).await;
            (self.client, self.seen) = (attached.ok(), None);
        }
        self.client.is_some() && self.hear_all()
    }

    fn hear_all(&mut self) -> bool {
        while let Some(news) = self.client.as_ref().and_then(Client::try_next) {
            if !self.hear(news) {
                return false;
            }
        }
        true
    }

    fn hear(&mut self, news: Result<Arc<Frame>, End>) -> bool {
        match (news, &mut self.seen) {
            (Ok(frame), Some(seen)) => {
                if seen.closes(self.page, &frame.state) {
                    self.page = Page::Main;
                }
                seen.advance(frame.state.clone());
                seen.shown(false);
            }
            (Ok(frame), None) => self.seen = SeenState::new(frame.state.clone(), None),
            (Err(End::Detached), _) => self.client = None,
            (Err(End::Closed(_)), _) => return false,
        }
        self.seen.as_ref().is_some_and(|seen| seen.you.is_some() || seen.room.watching)
    }

    /// Edits the panel until it shows the newest state, which may change while it waits for a turn.
    async fn update(&mut self) -> Result<(), Failure> {
        let (outgoing, chat) = (&self.bot.outgoing, self.opening.presser.user);
        while self.content().is_some() {
            let is_member = self.seen.as_ref().is_some_and(|seen| seen.you.is_some());
            let _hurry = is_member.then(|| outgoing.lanes.hurry(chat));
            let mut turn = outgoing.turn(chat).await.ok_or(Failure::Moot)?;
            if !self.hear_all() {
                return Err(Failure::Moot);
            }
            let Some((look, note)) = self.content() else { break };
            let photo = self.picture(&look).await.map(Photo::Png);
            match turn.spend(self.bot.api.edit_ephemeral(self.message, photo, &note)).await {
                Ok(()) | Err(Failure::Moot) => self.shows = Some((look, note)),
                Err(failure) if failure.is_passing() => self.shows = None,
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }

    /// `None` if the panel shows all that it should.
    fn content(&self) -> Option<(Look, Note)> {
        let screen = self.screen().filter(|_| self.is_wanted())?;
        let look = match screen.shows_only_own_part() {
            true => Look::OwnPart(Box::new(own_part(screen.state.scene(screen.viewer())?))),
            false => Look::Table { version: screen.state.version },
        };
        Some((look, screen.panel_note(self.id)))
            .filter(|content| self.shows.as_ref() != Some(content))
    }

    /// `None` if the one that is there will do.
    async fn picture(&self, look: &Look) -> Option<Arc<[u8]>> {
        let is_shown = self.shows.as_ref().is_some_and(|(shown, _)| shown == look);
        let seen = self.seen.as_ref().filter(|_| self.message.has_photo && !is_shown)?;
        let draw = match look {
            Look::Table { .. } => |picture: Picture<'_>| picture.png(),
            Look::OwnPart(_) => |picture: Picture<'_>| picture.own_png(),
        };
        self.bot.tables.paint(self.opening.lang, seen, draw).await
    }
}

fn own_part(Scene { secret, backdrop, mut zones, .. }: Scene) -> Scene {
    zones.retain(|zone| matches!(zone, Zone::Hand { .. } | Zone::Grid { .. }));
    Scene { secret, backdrop, zones, ..Scene::default() }
}

//! The bot as the rest of the server sees it.

use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use governor::{Quota, RateLimiter};
use igroteka_accounts::{Accounts, LinkTo, User, UserId};
use igroteka_protocol::http::TelegramInvite;
use igroteka_protocol::{Refusal, RoomCode};
use igroteka_rooms::{Rooms, unsaved};
use igroteka_store::{Place, Store};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::api::{Api, Update};
use crate::bot::Bot;
use crate::delivery::{self, Inbox, Lanes};
use crate::settings::{Pace, Settings, SetupError, is_spelled};
use crate::table::{Nudge, Tables};
use crate::{handle, init_data};

pub const WEBHOOK_PATH: &str = "/api/telegram/webhook";

const NEW_ROOMS: Quota = Quota::per_minute(NonZeroU32::MIN.saturating_add(9));
/// For the calls in flight, so that the ids of their messages are stored.
const STOP_GRACE: Duration = Duration::from_secs(2);

/// Clones are cheap and share one bot.
#[derive(Clone)]
pub struct Telegram(Arc<Service>);

struct Service {
    settings: Settings,
    accounts: Accounts,
    rooms: Rooms,
    /// Empty until Telegram has said who the bot is.
    bot: OnceLock<Arc<Bot>>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Telegram {
    /// Returns at once: the server does not wait for Telegram, and runs on without it.
    pub fn start(
        settings: Settings,
        store: Store,
        accounts: Accounts,
        rooms: Rooms,
    ) -> Result<Self, SetupError> {
        let api = Api::new(&settings)?;
        let (bot, tasks, stopping) = Default::default();
        let service = Arc::new(Service { settings, accounts, rooms, bot, tasks, stopping });
        let run =
            service.stopping.clone().run_until_cancelled_owned(service.clone().run(api, store));
        service.tasks.spawn(run);
        Ok(Self(service))
    }

    pub async fn stop(&self) {
        self.0.stopping.cancel();
        self.0.tasks.close();
        let _hung = tokio::time::timeout(STOP_GRACE, self.0.tasks.wait()).await;
    }

    /// `None` while the bot is not running.
    pub fn invite(&self, code: RoomCode) -> Option<TelegramInvite> {
        let links = &self.bot().ok()?.links;
        Some(TelegramInvite { url: links.in_private(code), group_url: links.in_group(code) })
    }

    /// The bot's own address. `None` while it is not running.
    pub fn url(&self) -> Option<String> {
        Some(format!("https://t.me/{}", self.bot().ok()?.links.bot_name))
    }

    /// A private chat no longer stands for the user whose table it shows.
    pub fn look_again(&self, chat: i64) {
        if let Ok(bot) = self.bot() {
            bot.nudge(Place { chat, topic: None }, Nudge::default());
        }
    }

    /// A single-use link that opens the bot as `user`, at this room if one is given.
    pub async fn login_link(
        &self,
        user: UserId,
        code: Option<RoomCode>,
    ) -> Result<String, Refusal> {
        let links = &self.bot()?.links;
        let secret =
            self.0.accounts.create_link(user, LinkTo::Telegram, code.map(String::from)).await;
        Ok(links.telegram_login(&secret.map_err(unsaved)?))
    }

    /// The user who opened the Mini App, by Telegram's signature.
    pub async fn mini_app_user(&self, init_data: &str) -> Result<User, Refusal> {
        let now = self.0.rooms.clock().now().0 / 1000;
        let sender = init_data::verify(init_data, &self.0.settings.token, now);
        handle::user_of(&self.0.accounts, &sender.ok_or(Refusal::BadInitData)?).await
    }

    /// Takes the body of a post to [`WEBHOOK_PATH`], and returns once it is handled.
    pub async fn webhook(&self, secret: &str, body: &[u8]) -> Result<(), Refusal> {
        let settings = &self.0.settings;
        if !settings.webhook || !is_spelled(&delivery::webhook_secret(&settings.token), secret) {
            return Err(Refusal::NotFound);
        }
        // Refusing what cannot be read would only have it sent again, ahead of all that follows.
        let Some(update) = Update::parse(body) else { return Ok(()) };
        if let Some(handled) = self.bot()?.accept(update).await {
            let _panic_was_logged = handled.await;
        }
        Ok(())
    }

    fn bot(&self) -> Result<&Arc<Bot>, Refusal> {
        self.0.bot.get().filter(|_| !self.0.stopping.is_cancelled()).ok_or(Refusal::TelegramOff)
    }
}

impl Service {
    async fn run(self: Arc<Self>, api: Api, store: Store) {
        let Some(links) = delivery::introduce(&api, &self.settings).await else { return };
        let bot = Arc::new(Bot {
            rooms: self.rooms.clone(),
            accounts: self.accounts.clone(),
            store,
            api,
            links,
            inbox: Inbox::default(),
            lanes: Lanes::new(Pace(self.settings.pace)),
            tables: Tables::default(),
            new_rooms: self.settings.rate_limits.then(|| RateLimiter::keyed(NEW_ROOMS)),
            tasks: self.tasks.clone(),
            stopping: self.stopping.clone(),
        });
        let bot = self.bot.get_or_init(|| bot);
        tokio::select! {
            _ = delivery::receive(bot, &self.settings) => self.stopping.cancel(),
            () = bot.follow_awakenings() => {}
        }
    }
}

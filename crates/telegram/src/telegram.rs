//! The bot as the rest of the server sees it.

use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use governor::{Quota, RateLimiter};
use igroteka_accounts::store_refusal;
use igroteka_accounts::{Accounts, LinkTo, Proof, StoreError, Token, User, UserId};
use igroteka_allowance::Allowance;
use igroteka_live::Rooms;
use igroteka_protocol::http::TelegramInvite;
use igroteka_protocol::{Refusal, RoomCode};
use igroteka_store::{Hint, Lease, Store};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::api::{Api, Update};
use crate::bot::Bot;
use crate::connection::{Connection, ConnectionState};
use crate::delivery::Outgoing;
use crate::delivery::{self, Inbox, Lanes, Retries};
use crate::handle::RoomFinder;
use crate::links::Links;
use crate::panel::Panels;
use crate::panics::restarting;
use crate::recent_lines::RecentLines;
use crate::settings::{Pace, Settings, SetupError, is_spelled};
use crate::table::TableTasks;
use crate::table::Tables;
use crate::{handle, init_data};

pub const WEBHOOK_PATH: &str = "/api/telegram/webhook";

const NEW_ROOMS: Quota = Quota::per_minute(NonZeroU32::MIN.saturating_add(9));
/// Two presses this close are one, however Telegram spaces them out.
const DOUBLE_TAP: Duration = Duration::from_secs(1);
const WRONG_CODES_AT_ONCE: u32 = 20;
const WRONG_CODE_INTERVAL: Duration = Duration::from_mins(1);
/// For the calls in flight, so that the ids of their messages are stored.
const STOP_GRACE: Duration = Duration::from_secs(2);

/// Clones are cheap and share one bot.
#[derive(Clone)]
pub struct Telegram(Arc<Service>);

struct Service {
    settings: Settings,
    accounts: Accounts,
    rooms: Rooms,
    store: Store,
    connection: Arc<Connection>,
    /// Empty until Telegram has said who the bot is.
    links: OnceLock<Arc<Links>>,
    /// Empty unless this is the node that serves Telegram.
    bot: Mutex<Option<Arc<Bot>>>,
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
        let (links, bot, tasks, stopping) = Default::default();
        let connection = Arc::new(Connection::new());
        let service = Arc::new(Service {
            settings,
            accounts,
            rooms,
            store,
            connection,
            links,
            bot,
            tasks,
            stopping,
        });
        let run = service.stopping.clone().run_until_cancelled_owned(service.clone().run(api));
        service.tasks.spawn(run);
        Ok(Self(service))
    }

    pub async fn stop(&self) {
        self.0.stopping.cancel();
        self.0.tasks.close();
        let _hung = tokio::time::timeout(STOP_GRACE, self.0.tasks.wait()).await;
    }

    pub fn connection_state(&self) -> ConnectionState {
        self.0.connection.state()
    }

    /// `None` while the bot is not running.
    pub fn invite(&self, code: RoomCode) -> Option<TelegramInvite> {
        let links = self.links().ok()?;
        Some(TelegramInvite { url: links.in_private(code), group_url: links.in_group(code) })
    }

    /// The bot's own address. `None` while it is not running.
    pub fn url(&self) -> Option<String> {
        Some(format!("https://t.me/{}", self.links().ok()?.bot_name))
    }

    /// A private chat no longer stands for the user whose table it shows.
    pub fn look_again(&self, chat: i64) {
        match self.bot() {
            Some(bot) => bot.look_again(chat),
            None => self.0.store.hint(Hint::Chat(chat)),
        }
    }

    /// A single-use link that opens the bot as `user`, at this room if one is given.
    pub async fn login_link(
        &self,
        user: (UserId, Proof),
        code: Option<RoomCode>,
    ) -> Result<String, Refusal> {
        let links = self.links()?;
        let secret =
            self.0.accounts.create_link(user, LinkTo::Telegram, code.map(String::from)).await;
        Ok(links.telegram_login(&secret.map_err(store_refusal)?))
    }

    /// Logs in whoever opened the Mini App, by Telegram's signature.
    pub async fn log_in_by_launch(&self, init_data: &str) -> Result<(User, Token), Refusal> {
        let now = self.0.rooms.clock().now().0 / 1000;
        let launch = init_data::verify(init_data, &self.0.settings.token, now);
        let (sender, signed_at) = launch.ok_or(Refusal::BadInitData)?;
        let (launch, name) =
            ((sender.id, signed_at.saturating_mul(1000)), handle::name_of(&sender));
        match self.0.accounts.log_in_by_launch(launch, &name, sender.lang().tag()).await {
            Err(StoreError::LoginEnded) => Err(Refusal::BadInitData),
            outcome => outcome.map_err(store_refusal),
        }
    }

    /// Takes the body of a post to [`WEBHOOK_PATH`], and returns once it is handled or stored.
    pub async fn webhook(&self, secret: &str, body: &[u8]) -> Result<(), Refusal> {
        let settings = &self.0.settings;
        if !settings.webhook || !is_spelled(&delivery::webhook_secret(&settings.token), secret) {
            return Err(Refusal::NotFound);
        }
        // Refusing what cannot be read would only have it sent again, ahead of all that follows.
        let Some(update) = Update::parse(body) else { return Ok(()) };
        if let Some(cluster) = self.0.store.cluster() {
            // Even on the serving node, so that a post cannot overtake one that another node took.
            cluster.post_update(body).await.map_err(store_refusal)?;
            if let Some(bot) = self.bot() {
                let _it_is_stored =
                    bot.inbox.empty_inbox(&bot, cluster).await.map_err(store_refusal);
            }
        } else {
            let bot = self.bot().ok_or(Refusal::TelegramOff)?;
            if let Some(handled) = bot.inbox.accept(&bot, update).await {
                let _panic_was_logged = handled.await;
            }
        }
        Ok(())
    }

    fn links(&self) -> Result<&Links, Refusal> {
        let links = self.0.links.get().filter(|_| !self.0.stopping.is_cancelled());
        links.map(Arc::as_ref).ok_or(Refusal::TelegramOff)
    }

    fn bot(&self) -> Option<Arc<Bot>> {
        self.0.bot.lock().clone().filter(|bot| !bot.stopping.is_cancelled())
    }
}

impl Service {
    async fn run(self: Arc<Self>, api: Api) {
        let pace = Pace(self.settings.pace);
        let Some(links) = restarting(pace, || self.introduce(&api)).await else { return };
        let (api, links) = (Arc::new(api), self.links.get_or_init(|| Arc::new(links)));
        while !self.stopping.is_cancelled() {
            let (lease, stopping) =
                (Arc::new(self.take_lease().await), self.stopping.child_token());
            let bot = Arc::new(Bot {
                outgoing: Arc::new(Outgoing {
                    api: api.clone(),
                    lanes: Lanes::new(pace),
                    lease: lease.clone(),
                    rejections: RecentLines::default(),
                    tasks: self.tasks.clone(),
                    stopping: stopping.clone(),
                }),
                lease,
                rooms: self.rooms.clone(),
                accounts: self.accounts.clone(),
                store: self.store.clone(),
                api: api.clone(),
                connection: self.connection.clone(),
                links: links.clone(),
                inbox: Inbox::default(),
                tables: Tables::default(),
                panels: Panels::new(pace),
                new_rooms: self.settings.rate_limits.then(|| RateLimiter::keyed(NEW_ROOMS)),
                ready_taps: Quota::with_period(DOUBLE_TAP).map(RateLimiter::keyed),
                finder: RoomFinder {
                    rooms: self.rooms.clone(),
                    store: self.store.clone(),
                    wrong_codes: (self.settings.rate_limits)
                        .then(|| Allowance::new(WRONG_CODES_AT_ONCE, WRONG_CODE_INTERVAL)),
                },
                tasks: self.tasks.clone(),
                stopping,
            });
            *self.bot.lock() = Some(bot.clone());
            let register_profile = async {
                restarting(pace, || delivery::register_profile(&api, pace)).await;
                std::future::pending().await
            };
            tokio::select! {
                biased;
                () = bot.lease.lost() => tracing::warn!("this node no longer serves Telegram"),
                () = restarting(pace, || TableTasks::of(&bot).follow_awakenings()) => self.stopping.cancel(),
                () = restarting(pace, || bot.follow_hints(self.settings.webhook)) => {}
                () = restarting(pace, || self.receive(&bot)) => self.stopping.cancel(),
                () = register_profile => {}
            }
            bot.stopping.cancel();
            *self.bot.lock() = None;
        }
    }

    /// Learns who the bot is, however long Telegram is down. `None` if the token is refused.
    async fn introduce(&self, api: &Api) -> Option<Links> {
        let mut retries = Retries::new(api, &self.connection, Pace(self.settings.pace));
        let (bot_name, has_main_app) = retries.insist(|| api.identity()).await.ok()?;
        let (web_url, allows_mini_app) =
            (self.settings.web_url.clone(), self.settings.allows_mini_app());
        let is_public = self.settings.is_public;
        Some(Links { bot_name, web_url, is_public, allows_mini_app, has_main_app })
    }

    async fn take_lease(&self) -> Lease {
        if self.store.cluster().is_some() {
            self.connection.note_success(ConnectionState::Standby);
            tracing::info!("this node stands by to serve Telegram");
        }
        let lease = self.store.telegram_lease().await;
        self.connection.note_success(ConnectionState::Starting);
        lease
    }

    /// Returns only if the token is refused.
    async fn receive(&self, bot: &Arc<Bot>) {
        let Err(_logged) = match self.settings.webhook {
            true => delivery::keep_webhook(bot, &self.settings).await,
            false => delivery::poll(bot, Pace(self.settings.pace)).await,
        };
    }
}

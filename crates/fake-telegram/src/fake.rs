//! The test's handle on the fake: set the scene, break things, and look at the chats.

use std::sync::Arc;

use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use crate::chat::{Access, Change, Chat, Message, Place};
use crate::ephemeral::Ephemerals;
use crate::person::Person;
use crate::world::{Shared, World, bot_user};
use crate::{http, updates};

const SUPERGROUPS: i64 = -1_000_000_000_000;

/// What happens to one call, in place of its effect.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A 429. Sending to that chat again too soon is a violation.
    RetryAfter(u64),
    Error(u16, &'static str),
    /// This status and body, as from a proxy.
    Body(u16, &'static str),
    /// No answer ever comes.
    Hang,
}

pub struct FakeTelegram {
    url: String,
    shared: Arc<Shared>,
    tasks: JoinSet<()>,
}

impl FakeTelegram {
    /// One of Telegram's seconds lasts `pace` real ones. Give the bot the same figure.
    pub async fn start(pace: f64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (shared, mut tasks) = (Arc::new(Shared::new(pace)), JoinSet::new());
        let router = http::router(shared.clone());
        tasks.spawn(async { axum::serve(listener, router).await.unwrap() });
        Self { url, shared, tasks }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Updates for a webhook go to its path at `origin`.
    pub fn route_webhook_to(&mut self, origin: &str) {
        self.tasks.spawn(updates::push(self.shared.clone(), origin.to_owned()));
    }

    /// Telegram's time, in Unix seconds.
    pub fn now(&self) -> i64 {
        self.shared.world.lock().clock.now()
    }

    /// Makes this machine's clock wrong in Telegram's eyes. Call it before there is any chat.
    pub fn set_clock_ahead(&self, seconds: i64) {
        self.shared.world.lock().clock.seconds_ahead = seconds;
    }

    /// As another program with the token would.
    pub fn set_webhook(&self, url: &str) {
        self.shared.change(|world| world.updates.set_webhook(&json!({ "url": url }))).unwrap();
    }

    /// As another program with the token would, before it polls.
    pub fn delete_webhook(&self) {
        self.shared.change(|world| world.updates.webhook = None);
    }

    pub fn person(&self, name: &str, language: &str) -> Person {
        // Real ids do not fit in 32 bits.
        let id = self.add_chat(|count| 7_000_000_000 + count, Access::Stranger).chat;
        let profile =
            json!({"id": id, "is_bot": false, "first_name": name, "language_code": language});
        Person { id, profile, shared: self.shared.clone() }
    }

    /// A basic group with the bot in it, under privacy mode.
    pub fn group(&self) -> Place {
        self.add_chat(|count| -1000 - count, Access::Open)
    }

    /// Topics of one new supergroup.
    pub fn topics<const N: usize>(&self) -> [Place; N] {
        let chat = self.add_chat(|count| SUPERGROUPS - 1 - count, Access::Open).chat;
        std::array::from_fn(|index| {
            let topic = 1000 + index as i64;
            self.shared.world.lock().chat(chat).topics.insert(topic);
            Place { chat, topic: Some(topic) }
        })
    }

    /// Turns a group into a supergroup. Unless `announced`, the bot learns of it from an error only.
    pub fn upgrade(&self, group: Place, announced: bool) -> Place {
        let supergroup = self.add_chat(|count| SUPERGROUPS - 1 - count, Access::Open);
        self.shared.change(|world| {
            let chat = world.chat(group.chat);
            chat.access = Access::MovedTo(supergroup.chat);
            let id = chat.next_id();
            let mut notice = chat.envelope(id, None, bot_user());
            notice["migrate_to_chat_id"] = supergroup.chat.into();
            announced.then(|| world.push_update("message", notice));
        });
        supergroup
    }

    pub fn set_ephemerals(&self, ephemerals: Ephemerals) {
        self.shared.world.lock().ephemerals = ephemerals;
    }

    pub fn make_admin(&self, person: &Person, group: Place) {
        self.shared.world.lock().chat(group.chat).admins.insert(person.id);
    }

    /// As an operator would, with BotFather. `kind` is `description` or `short_description`.
    pub fn set_description(&self, kind: &str, text: &str) {
        self.shared
            .world
            .lock()
            .descriptions
            .insert((kind.to_owned(), String::new()), text.to_owned());
    }

    pub fn forbid_photos(&self, place: Place) {
        self.shared.world.lock().chat(place.chat).photos_allowed = false;
    }

    pub fn refuse_buttons_to(&self, part_of_url: &str) {
        self.shared.world.lock().refused_url = Some(part_of_url.to_owned());
    }

    /// As a person would. The bot is not told.
    pub fn delete(&self, message: &Message) {
        let chat = message.place.chat;
        self.shared.change(|world| world.chat(chat).messages.retain(|live| live.id != message.id));
    }

    pub fn forget_files(&self) {
        self.shared.world.lock().files.clear();
    }

    /// Spoils the next call whose method starts with `method`, in `place` or anywhere.
    pub fn fail(&self, method: &str, place: Option<Place>, fault: Fault) {
        let fault = (method.to_lowercase(), place.map(|place| place.chat), fault);
        self.shared.world.lock().faults.push(fault);
    }

    /// While down, every call gets a proxy's error page.
    pub fn set_down(&self, down: bool) {
        self.shared.change(|world| (world.polling_down, world.sending_down) = (down, down));
    }

    /// Only `getUpdates` gets the error page.
    pub fn set_polling_down(&self, down: bool) {
        self.shared.change(|world| world.polling_down = down);
    }

    /// Every call but `getUpdates` gets the error page.
    pub fn set_sending_down(&self, down: bool) {
        self.shared.change(|world| world.sending_down = down);
    }

    /// While they are held, updates queue up and polls come back empty.
    pub fn hold_updates(&self, held: bool) {
        self.shared.change(|world| world.updates.held = held);
    }

    /// Queues any update, unchecked.
    pub fn push_update(&self, kind: &str, body: Value) {
        self.shared.change(|world| world.updates.push(kind, body));
    }

    pub async fn until_updates_are_taken(&self) {
        let taken =
            |world: &World| world.updates.pending.is_empty() && world.updates.again.is_empty();
        self.shared.expect("end of the updates", |world| taken(world).then_some(())).await;
    }

    /// Queues the first `count` updates again, with the same ids.
    pub async fn redeliver(&self, count: usize) {
        self.until_updates_are_taken().await;
        self.shared.change(|world| world.updates.again = world.updates.all[..count].to_vec());
    }

    /// The next update's id follows `last`, which after a quiet week may be any number.
    pub fn reset_update_ids(&self, last: i64) {
        self.shared.world.lock().updates.last_id = last;
    }

    /// The bot's messages that are still there for everyone, oldest first.
    pub fn messages(&self, place: Place) -> Vec<Message> {
        here(&self.shared.world.lock().chats[&place.chat], place).cloned().collect()
    }

    /// The ephemeral messages that `person` has on their screen, oldest first.
    pub fn ephemerals(&self, place: Place, person: &Person) -> Vec<Message> {
        let world = self.shared.world.lock();
        let own = |it: &&Message| it.place == place && it.only_for == Some(person.id);
        world.chats[&place.chat].messages.iter().filter(own).cloned().collect()
    }

    /// Waits until the bot has made an ephemeral message as it is `wanted`, or deleted it. Gives it
    /// only if its reader has it so.
    pub async fn until_edited(
        &self,
        message: &Message,
        wanted: impl Fn(&Message) -> bool,
    ) -> Option<Message> {
        let edited = self.shared.expect("edit of an ephemeral message", |world| {
            let chat = &world.chats[&message.place.chat];
            let is_done = chat.ephemerals[&message.id].as_ref().is_none_or(&wanted);
            is_done
                .then(|| chat.messages.iter().find(|it| it.id == message.id && wanted(it)).cloned())
        });
        edited.await
    }

    /// Ephemeral messages too.
    pub fn transcript(&self, place: Place) -> Vec<Change> {
        self.shared.world.lock().chats[&place.chat].transcript.clone()
    }

    /// The parameters of every call to `method` so far.
    pub fn calls(&self, method: &str) -> Vec<Value> {
        let world = self.shared.world.lock();
        let calls = world.calls.iter().filter(|(name, _)| name.eq_ignore_ascii_case(method));
        calls.map(|(_, params)| params.clone()).collect()
    }

    pub async fn until_called(&self, method: &str, times: usize) {
        let wanted = |(name, _): &&(String, Value)| name.eq_ignore_ascii_case(method);
        let called = self.shared.expect(method, |world| {
            (world.calls.iter().filter(wanted).count() >= times).then_some(())
        });
        called.await;
    }

    pub async fn until_faults_are_spent(&self) {
        self.shared.expect("call to spoil", |world| world.faults.is_empty().then_some(())).await;
    }

    /// Waits until the bot's messages in `place` are as `found` wants them.
    pub async fn until<T>(
        &self,
        place: Place,
        what: &str,
        found: impl Fn(&[&Message]) -> Option<T>,
    ) -> T {
        let what = format!("{what:?} at {}", place.chat);
        let look = self.shared.expect(&what, |world| {
            found(&here(&world.chats[&place.chat], place).collect::<Vec<_>>())
        });
        look.await
    }

    /// Waits for a message whose text or one of whose buttons contains `words`, and gives the newest.
    pub async fn see(&self, place: Place, words: &str) -> Message {
        let shows =
            |message: &Message| message.text.contains(words) || message.button(words).is_some();
        self.until(place, words, |all| all.iter().copied().rfind(|message| shows(message)).cloned())
            .await
    }

    fn add_chat(&self, id: impl FnOnce(i64) -> i64, access: Access) -> Place {
        let mut world = self.shared.world.lock();
        let chat = id(world.chats.len() as i64);
        let clock = world.clock;
        world.chats.insert(chat, Chat::new(chat, access, clock));
        Place { chat, topic: None }
    }
}

fn here(chat: &Chat, place: Place) -> impl Iterator<Item = &Message> {
    chat.messages.iter().filter(move |it| it.place == place && it.only_for.is_none())
}

impl Drop for FakeTelegram {
    fn drop(&mut self) {
        let violations = &self.shared.world.lock().violations;
        assert!(
            violations.is_empty() || std::thread::panicking(),
            "the bot erred: {violations:#?}"
        );
    }
}

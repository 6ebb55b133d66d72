//! Someone with the Telegram app.

use std::sync::Arc;
use std::time::Instant;

use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::Sha256;

use crate::chat::{Access, Message, Place};
use crate::world::{Shared, World, bot_user};
use crate::{BOT_NAME, TOKEN};

/// The bot's answer to a press, which only the presser sees.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub text: String,
    pub url: Option<String>,
    /// It stays until it is closed.
    pub is_alert: bool,
}

#[derive(Clone)]
pub struct Person {
    pub id: i64,
    pub(crate) profile: Value,
    pub(crate) shared: Arc<Shared>,
}

impl Person {
    /// The same person, after changing their name.
    pub fn renamed(&self, first: &str, last: Option<&str>) -> Person {
        let mut person = self.clone();
        person.profile["first_name"] = first.into();
        person
            .profile
            .as_object_mut()
            .unwrap()
            .extend(last.map(|last| ("last_name".into(), last.into())));
        person
    }

    /// Their private chat with the bot.
    pub fn chat(&self) -> Place {
        Place { chat: self.id, topic: None }
    }

    pub fn say(&self, text: &str) {
        self.say_in(self.chat(), text);
    }

    /// In a group, privacy mode may keep it from the bot.
    pub fn say_in(&self, place: Place, text: &str) -> i64 {
        self.post(place, text, json!({}))
    }

    pub fn reply_to(&self, message: &Message, text: &str) -> i64 {
        let quoted = self.shared.world.lock().chat(message.place.chat).message_json(message);
        self.post(message.place, text, json!({"reply_to_message": quoted}))
    }

    /// To their private chat. A forwarded message loses its buttons.
    pub fn forward(&self, message: &Message) {
        let mut original = self.shared.world.lock().chat(message.place.chat).message_json(message);
        let origin = json!({"type": "user", "date": original["date"], "sender_user": bot_user()});
        let (photo, caption) = (original["photo"].take(), original["caption"].take());
        self.post(
            self.chat(),
            "",
            json!({"forward_origin": origin, "text": null, "photo": photo, "caption": caption}),
        );
    }

    /// As an admin who hides behind the group.
    pub fn say_anonymously(&self, place: Place, text: &str) {
        let group = self.shared.world.lock().chat(place.chat).json();
        let stand_in = json!({"id": 1_087_968_824, "is_bot": true, "first_name": "Group"});
        self.post(place, text, json!({"sender_chat": group, "from": stand_in}));
    }

    /// Follows a `t.me/BOT?start=…` link.
    pub fn open(&self, link: &str) {
        self.say(&format!("/start {}", payload(link, "start")));
    }

    /// Follows a `t.me/BOT?startgroup=…` link and picks `group`.
    pub fn open_in(&self, group: Place, link: &str) {
        self.say_in(group, &format!("/start@{BOT_NAME} {}", payload(link, "startgroup")));
    }

    /// Presses the button whose label contains `label`.
    pub async fn press(&self, message: &Message, label: &str) -> Answer {
        let data = message.button(label).and_then(|button| button.data.as_deref());
        self.press_data(message, data.unwrap_or_else(|| panic!("no {label} on {message:?}"))).await
    }

    /// Sends any data as a press on `message`, as a modified app could.
    pub async fn press_data(&self, message: &Message, data: &str) -> Answer {
        let id = self.press_without_waiting(message, data);
        self.shared.expect(&format!("answer to {data}"), |world| world.presses[&id].clone()).await
    }

    /// Returns the id of the press.
    pub fn press_without_waiting(&self, message: &Message, data: &str) -> String {
        self.shared.change(|world| {
            let id = format!("press-{}", world.presses.len());
            let chat = world.chat(message.place.chat);
            let on = match chat.messages.iter().find(|live| live.id == message.id) {
                Some(live) => chat.message_json(live),
                None => json!({"message_id": message.only_for.map_or(message.id, |_| 0), "chat": chat.json(), "date": 0}),
            };
            let press = json!({"id": id, "from": self.profile, "message": on,
                "chat_instance": message.place.chat.to_string(), "data": data});
            world.presses.insert(id.clone(), None);
world.pressers.insert(id.clone(), (self.id, message.place.chat, Instant::now()));
            world.push_update("callback_query", press);
            id
        })
    }

    pub fn leave(&self, group: Place) {
        self.post(group, "", json!({"text": null, "left_chat_member": self.profile}));
    }

    /// Blocks the bot in their own chat, or removes it from a group.
    pub fn ban_bot(&self, place: Place) {
        self.change_bots_status(place, Access::Banned);
    }

    pub fn add_bot(&self, group: Place) {
        self.change_bots_status(group, Access::Open);
    }

    fn change_bots_status(&self, place: Place, access: Access) {
        let member = json!({"status": "member", "user": bot_user()});
        let banned = json!({"status": "kicked", "user": bot_user(), "until_date": 0});
        let (old, new) = if access == Access::Open { (banned, member) } else { (member, banned) };
        self.shared.change(|world| {
            let (date, chat) = (world.clock.now(), world.chat(place.chat));
            chat.access = access;
            let change = json!({"chat": chat.json(), "from": self.profile, "date": date,
      "old_chat_member": old, "new_chat_member": new});
            world.push_update("my_chat_member", change);
        });
    }

    /// What Telegram hands to a Mini App that this person opened at `auth_date`.
    pub fn init_data(&self, auth_date: u64) -> String {
        let sign = |key: &[u8], text: &str| {
            Hmac::<Sha256>::new_from_slice(key).unwrap().chain_update(text).finalize().into_bytes()
        };
        let fields = [
            ("auth_date", auth_date.to_string()),
            ("signature", "c2lnbmVk".to_owned()),
            ("user", self.profile.to_string()),
        ];
        let lines = fields.each_ref().map(|(name, value)| format!("{name}={value}")).join("\n");
        let hash = hex::encode(sign(&sign(b"WebAppData", TOKEN), &lines));
        let mut form = url::form_urlencoded::Serializer::new(String::new());
        form.extend_pairs(fields).append_pair("hash", &hash).finish()
    }

    /// A message with the fields of `extra` added or replaced. Returns its id.
    pub fn post(&self, place: Place, text: &str, extra: Value) -> i64 {
        self.shared.change(|world: &mut World| {
            let chat = world.chat(place.chat);
            if chat.is_private() {
                chat.access = Access::Open;
            }
            let id = chat.next_id();
            let mut message = chat.envelope(id, place.topic, self.profile.clone());
            message["text"] = text.into();
            message.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());

            message.as_object_mut().unwrap().retain(|_, value| !value.is_null());
            chat.posts.insert(id, message.clone());
            let command = text.split(' ').next().filter(|word| word.starts_with('/'));
            let meant_for_bot = match command.map(|command| command.split_once('@')) {
                Some(Some((_, name))) => name.eq_ignore_ascii_case(BOT_NAME),
                Some(None) => chat.bot_posted_last,
                None => false,
            };
            if chat.is_private()
                || meant_for_bot
                || message["reply_to_message"].is_object()
                || message["left_chat_member"].is_object()
            {
                world.push_update("message", message);
            }
            id
        })
    }
}

fn payload<'a>(link: &'a str, kind: &str) -> &'a str {
    let payload = link.strip_prefix(&format!("https://t.me/{BOT_NAME}?{kind}="));
    let allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    let valid = payload.filter(|payload| payload.len() <= 64 && payload.chars().all(allowed));
    valid.unwrap_or_else(|| panic!("{link} is no {kind} link"))
}

//! Every address that the bot hands out.

use igroteka_accounts::Token;
use igroteka_protocol::RoomCode;
use url::form_urlencoded::Serializer;

/// Starts the payload of a `/start` that carries a login in place of a room's code.
pub(crate) const LOGIN_PREFIX: &str = "login_";

pub(crate) struct Links {
    pub(crate) bot_name: String,
    pub(crate) web_url: String,
    /// Whether `web_url` opens from anywhere.
    pub(crate) is_public: bool,
    pub(crate) allows_mini_app: bool,
    /// Whether a Mini App was registered with BotFather, which a group's button needs.
    pub(crate) has_main_app: bool,
}

impl Links {
    pub(crate) fn in_private(&self, code: RoomCode) -> String {
        format!("https://t.me/{}?start={code}", self.bot_name)
    }

    pub(crate) fn in_group(&self, code: RoomCode) -> String {
        format!("https://t.me/{}?startgroup={code}", self.bot_name)
    }

    pub(crate) fn on_web(&self, code: RoomCode) -> Option<String> {
        self.is_public.then(|| format!("{}/r/{code}", self.web_url))
    }

    /// Opens Telegram's list of chats, to send the invite to one.
    pub(crate) fn share(&self, code: RoomCode, words: &str) -> String {
        let fields = [("url", &*self.in_private(code)), ("text", words)];
        let query = Serializer::new(String::new()).extend_pairs(fields).finish();
        // Not every Telegram app reads a plus as a space.
        format!("https://t.me/share/url?{}", query.replace('+', "%20"))
    }

    pub(crate) fn mini_app(&self, code: RoomCode) -> Option<String> {
        self.allows_mini_app.then(|| format!("{}/telegram?room={code}", self.web_url))
    }

    pub(crate) fn main_app(&self, code: RoomCode) -> Option<String> {
        let link = || format!("https://t.me/{}?startapp={code}", self.bot_name);
        (self.allows_mini_app && self.has_main_app).then(link)
    }

    /// The secret is in the fragment, which reaches no server's log and no link preview.
    pub(crate) fn web_login(&self, secret: &Token) -> String {
        format!("{}/login#{}", self.web_url, secret.reveal())
    }

    pub(crate) fn telegram_login(&self, secret: &Token) -> String {
        format!("https://t.me/{}?start={LOGIN_PREFIX}{}", self.bot_name, secret.reveal())
    }
}

//! The bodies of the routes for accounts, history and replays.

use igroteka_games::{GameEvent, GameId, GameView, Options, Placing, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Description;
use crate::SeatInfo;
use crate::http::Login;

/// `POST /api/accounts`, `POST /api/login` and `POST /api/account/email`
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Credentials {
    pub email: String,
    pub password: String,
}

/// `GET /api/account`, and the reply to the routes that change it
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Account {
    /// Null for a guest.
    pub email: Option<String>,
    pub verified: bool,
    /// A new address. It takes the place of `email` once it is confirmed.
    pub pending_email: Option<String>,
    /// What became of the last letter that asks to confirm an address.
    pub letter: Option<LetterStatus>,
    pub telegram: bool,
    /// Whether they may open the owner's page.
    #[serde(default)]
    pub owner: bool,
    /// The guest that this client was before it logged in.
    pub merge_offer: Option<MergeOffer>,
    pub server: LoginWays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum LetterStatus {
    Sending,
    Sent,
    Failed,
}

/// Taken with `POST /api/account/merge`, declined with `DELETE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct MergeOffer {
    pub name: String,
    pub matches: u32,
}

/// What the operator has set up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct LoginWays {
    /// Without it there is no verification, and only the operator can reset a password.
    pub mail: bool,
    /// The bot's own `https://t.me/…` address, while it runs.
    pub telegram_bot: Option<String>,
    /// Whether `GET /api/login/telegram` works.
    pub telegram_login: bool,
}

/// `POST /api/logout`
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Logout {
    pub everywhere: Option<bool>,
    /// Otherwise the bot's chat stays logged in.
    pub unlink_telegram: Option<bool>,
}

/// `POST /api/account/password`
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct PasswordChange {
    pub current: String,
    pub password: String,
}

/// `POST /api/account/delete`
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Deletion {
    /// Needed if the user has one.
    pub password: Option<String>,
}

/// `POST /api/password-resets`
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct ResetRequest {
    pub email: String,
}

/// `POST /api/password-resets/redeem`, with the fragment of a `/reset#…` link
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Reset {
    pub secret: String,
    pub password: String,
}

/// `POST /api/verifications/redeem` and `POST /api/password-resets/check`, with a link's fragment
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct MailedSecret {
    pub secret: String,
}

/// The reply to `POST /api/password-resets/redeem`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct ResetDone {
    #[serde(flatten)]
    pub login: Login,
    /// Whether the account had a Telegram, which no longer leads into it.
    pub telegram_unlinked: bool,
}

/// Whose mailed link it was.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Addressee {
    pub email: String,
}

/// `GET /api/me/matches?game=GAME&before=NEXT&limit=N`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct History {
    /// Newest first.
    pub matches: Vec<PastMatch>,
    /// The `before` of the next page; null on the last.
    pub next: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PastMatch {
    pub id: i64,
    pub game: GameId,
    pub options: Options,
    /// Milliseconds since the Unix epoch.
    pub started_at: i64,
    pub finished_at: i64,
    /// By seat, under the names that they have now.
    pub seats: Vec<SeatInfo>,
    /// The caller's.
    pub seat: Seat,
    /// The caller's; null if they were excluded.
    pub place: Option<u8>,
    pub result: Vec<Placing>,
    /// The final position, as a spectator saw it.
    pub view: GameView,
    /// Set when a match ended with all sides in place 1. Nobody has won it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub draw: bool,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    #[ts(optional)]
    pub described: Option<Box<Description>>,
}

/// `GET /api/me/totals`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Totals {
    /// Every game of the catalog.
    pub games: Vec<GameTotal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct GameTotal {
    pub game: GameId,
    pub played: u32,
    pub won: u32,
}

/// `GET /api/matches/{id}`, for those who played it
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Replay {
    #[serde(flatten)]
    pub summary: PastMatch,
    /// From the deal on, as the caller saw them then.
    pub steps: Vec<ReplayStep>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ReplayStep {
    pub events: Vec<GameEvent>,
    /// The table after them.
    pub view: GameView,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    #[ts(optional)]
    pub described: Option<Box<Description>>,
}

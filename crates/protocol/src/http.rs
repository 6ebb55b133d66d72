//! The bodies of HTTP requests and replies.

use igroteka_games::{BotKind, GameId, Genre, Options};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Fixture, Lang, Person, Phase, RoomCode, Settings, TournamentInfo, You};

/// Comes with every 4xx and 5xx status.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ErrorBody {
    pub code: String,
    pub message: String,
}

/// `POST /api/guests`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct NewGuest {
    pub name: String,
    pub lang: Option<Lang>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Login {
    pub token: String,
    pub user: User,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct User {
    pub id: i64,
    pub name: String,
    pub lang: Lang,
}

/// `GET /api/me`, and the reply to `PATCH /api/me`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Me {
    /// Null when nobody is logged in.
    pub user: Option<User>,
    /// The rooms that the user is a member of, the most recently used first.
    pub rooms: Vec<RoomCode>,
}

/// `PATCH /api/me`
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct ProfileChange {
    pub name: Option<String>,
    pub lang: Option<Lang>,
    /// Whether strangers see the user on the leaderboards.
    pub listed: Option<bool>,
}

/// `POST /api/rooms`
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct NewRoom {
    pub game: Option<String>,
    /// Anyone who knows a room's name can join by it.
    pub name: Option<String>,
    #[serde(flatten)]
    pub settings: Settings,
}

/// `POST /api/rooms/{code}/join`
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Join {
    pub spectator: Option<bool>,
    /// With no seat to be had now, joins the queue instead of being refused.
    pub waiting: Option<bool>,
}

/// What someone comes to a room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinFor {
    Seat,
    SeatOrQueue,
    Watching,
}

impl From<Join> for JoinFor {
    fn from(join: Join) -> Self {
        match join {
            Join { waiting: Some(true), .. } => Self::SeatOrQueue,
            Join { spectator: Some(true), .. } => Self::Watching,
            _ => Self::Seat,
        }
    }
}

/// The reply to creating or joining a room.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Entered {
    pub code: RoomCode,
}

/// `GET /api/rooms/{code}`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct RoomPage {
    #[serde(flatten)]
    pub room: RoomPreview,
    pub invite: Invite,
    /// The code with which a limit would refuse one more socket, which a browser is not told.
    pub socket_refusal: Option<String>,
}

/// What anyone who has the code may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RoomPreview {
    pub code: RoomCode,
    pub name: Option<String>,
    pub game: GameId,
    #[serde(default)]
    pub options: Options,
    pub phase: Phase,
    pub capacity: u8,
    pub host: Person,
    pub members: Vec<Person>,
    pub spectators: u32,
    /// How many wait for a seat.
    #[serde(default)]
    pub waiting: u32,
    /// Null unless the caller is a member, and so may open the socket.
    pub you: Option<You>,
    /// The code with which joining as a player would be refused.
    pub seat_refusal: Option<String>,
    /// Whether spectators and big screens are let in.
    pub watching: bool,
    pub tournament: Option<TournamentInfo>,
    pub fixture: Option<Fixture>,
}

impl RoomPreview {
    /// The code of the tournament whose hall or table this is.
    pub fn hall(&self) -> Option<RoomCode> {
        self.fixture.map(|it| it.hall).or(self.tournament.as_ref().map(|_| self.code))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Invite {
    /// Also at `GET /api/rooms/{code}/qr.svg`.
    pub url: String,
    /// The link works on the server's own machine only.
    pub local_only: bool,
    /// Null unless the server has a Telegram bot.
    pub telegram: Option<TelegramInvite>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TelegramInvite {
    /// Joins the room in a private chat with the bot.
    pub url: String,
    /// Adds the bot to a group and posts the room's table there.
    pub group_url: String,
}

/// The reply to `POST /api/rooms/{code}/telegram`: a single-use link that opens the bot as the caller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TelegramLink {
    pub url: String,
    /// The link as a QR code in a `data:` URL, so that its secret is in no request.
    pub qr: String,
}

/// `POST /api/links/preview` and `POST /api/links/redeem`, with the fragment of a login link
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct LinkSecret {
    pub secret: String,
}

/// The reply to `POST /api/links/preview`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct LinkOwner {
    pub user: User,
    pub room: Option<RoomCode>,
}

/// `POST /api/telegram/login`, with what Telegram gave the Mini App
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct InitData {
    pub init_data: String,
}

/// `GET /api/games`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Catalog {
    pub games: Vec<CatalogGame>,
    pub bots: Vec<BotKind>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct CatalogGame {
    pub id: GameId,
    pub min_players: u8,
    pub max_players: u8,
    /// About how long a match takes, at the smallest table and at the largest.
    pub minutes: [u8; 2],
    pub genre: Genre,
    /// The kinds that can be added to a room of this game. There may be none.
    pub bots: Vec<BotKind>,
    pub options: Vec<CatalogOption>,
    pub presets: Vec<CatalogPreset>,
}

/// A well-known way to play.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct CatalogPreset {
    pub id: String,
    /// A choice for every option, as `configure` takes them.
    pub options: Options,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct CatalogOption {
    pub key: String,
    /// The first is the default.
    pub choices: Vec<String>,
}

impl Catalog {
    pub fn current() -> Self {
        let game = |&id: &GameId| {
            let info = id.info();
            let options = info.options.iter().map(|spec| CatalogOption {
                key: spec.key.to_owned(),
                choices: spec.choices.iter().map(|&choice| choice.to_owned()).collect(),
            });
            let presets = info.presets.iter().map(|preset| CatalogPreset {
                id: preset.id.to_owned(),
                options: preset.options(info.options),
            });
            CatalogGame {
                id,
                min_players: info.min_players(),
                max_players: info.max_players(),
                minutes: [*info.minutes.start(), *info.minutes.end()],
                genre: info.genre,
                bots: info.bots.to_vec(),
                options: options.collect(),
                presets: presets.collect(),
            }
        };
        Self { games: GameId::ALL.iter().map(game).collect(), bots: BotKind::ALL.to_vec() }
    }
}

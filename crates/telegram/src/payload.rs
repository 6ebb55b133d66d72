//! What a button carries, in 64 bytes. It comes back from the user's app, so it proves nothing.

use igroteka_games::GameId;
use igroteka_protocol::{Command, Format, Lang, MemberId, RoomCode};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Payload {
    /// One of a state's actions, at that state's turn.
    Move { code: RoomCode, turn: u64, action: Value },
    /// Any other button of a table, after so many finished matches.
    Table { code: RoomCode, matches: u32, intent: Intent },
    /// A button under one of the bot's replies.
    Offer(Offer),
    /// A button of the panel with this number.
    OnPanel(PanelId, Box<Payload>),
}

/// Tells a person's present panel from their earlier ones, and from everyone else's.
pub(crate) type PanelId = u16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Intent {
    /// Takes a seat, or a place in the queue.
    Join,
    /// Stands up, but stays in the room.
    Watch,
    ToggleReady,
    /// Another tournament of the same people.
    Again,
    /// Plain matches in place of a tournament.
    Plain,
    Rules,
    /// Shows the presser their hand, their secret or their table in a tournament.
    Secret,
    /// Puts a panel away.
    Hide,
    // A tournament's plan, which as a `configure` would not fit.
    Format {
        format: Format,
    },
    TableSize {
        size: u8,
    },
    Rounds {
        rounds: u8,
    },
    /// Nor would a preset's options.
    Preset {
        id: String,
    },
    Open {
        page: Page,
    },
    /// Opens one of the scene's menus of moves, or closes it.
    Choose {
        menu: Option<u8>,
    },
    #[serde(untagged)]
    Command(Command),
}

/// The buttons that a table shows under those of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Page {
    #[default]
    Main,
    /// All that a group's short result leaves out. Anyone may open it.
    Lobby,
    Games,
    Settings,
    Bots,
    /// The host's tools during a match.
    Host,
    Players,
    Player(MemberId),
    /// One of the scene's menus, by its place among the controls. It is a player's own.
    Moves(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Offer {
    New {
        game: Option<String>,
    },
    /// A new room, once the presser has been warned that it hides the room `code`.
    Replace {
        code: RoomCode,
        game: Option<String>,
    },
    /// Shows this room in place of the one that is there. In a private chat, that is joining it.
    Show {
        code: RoomCode,
    },
    Watch {
        code: RoomCode,
    },
    /// Shows a tournament's table to the presser alone.
    Peek {
        code: RoomCode,
    },
    /// Gives a command at one of a group's tables. With `by`, only that Telegram user may.
    At {
        code: RoomCode,
        verb: String,
        by: Option<i64>,
    },
    /// An admin's yes to stopping a match or clearing its table, asked at this stage of the room.
    Overrule {
        code: RoomCode,
        stage: u32,
        clear: bool,
    },
    /// Says the message that the bot's answers to the table.
    Say {
        code: RoomCode,
    },
    /// Whether `/call` in this group mentions the presser.
    Called {
        wanted: bool,
    },
    /// Takes the presser's name from Telegram again.
    TelegramName,
    /// Joins the room's queue.
    Wait {
        code: RoomCode,
    },
    Lang {
        lang: Lang,
    },
    /// Whether strangers see the presser on the leaderboards.
    Listed {
        listed: bool,
    },
    Login {
        key: String,
    },
    /// Yes to the question about `step`, from the member `by`, asked at this stage of the room.
    Sure {
        code: RoomCode,
        stage: u32,
        by: MemberId,
        step: Step,
        who: MemberId,
    },
    /// No to such a question.
    Never,
    /// The next page of the presser's own history.
    History {
        game: Option<GameId>,
        before: i64,
    },
}

/// A command that may need a question first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Leave,
    Unseat,
    Kick,
    Stop,
}

impl Payload {
    pub(crate) fn encode(&self) -> String {
        match self {
            Payload::Move { code, turn, action } => format!("m:{code}:{turn}:{}", pack(action)),
            Payload::Table { code, matches, intent } => {
                format!("t:{code}:{matches}:{}", pack(intent))
            }
            Payload::Offer(offer) => format!("o:{}", pack(offer)),
            Payload::OnPanel(panel, payload) => format!("p{panel:x}:{}", payload.encode()),
        }
    }

    pub(crate) fn decode(data: &str) -> Option<Self> {
        match data.strip_prefix('p').and_then(|rest| rest.split_once(':')) {
            Some((panel, rest)) => Some(Payload::OnPanel(
                PanelId::from_str_radix(panel, 16).ok()?,
                Box::new(Self::decode_plain(rest)?),
            )),
            None => Self::decode_plain(data),
        }
    }

    /// The room whose board or panel has this button.
    pub(crate) fn table(&self) -> Option<RoomCode> {
        match self {
            Payload::Move { code, .. } | Payload::Table { code, .. } => Some(*code),
            Payload::OnPanel(_, payload) => payload.table(),
            Payload::Offer(_) => None,
        }
    }

    fn decode_plain(data: &str) -> Option<Self> {
        let (kind, rest) = data.split_once(':')?;
        if kind == "o" {
            return serde_json::from_value(unpack(rest)?).ok().map(Payload::Offer);
        }
        let (code, rest) = rest.split_once(':')?;
        let (code, (stamp, packed)) = (RoomCode::parse(code)?, rest.split_once(':')?);
        match (kind, unpack(packed)?) {
            ("m", action) => Some(Payload::Move { code, turn: stamp.parse().ok()?, action }),
            ("t", intent) => Some(Payload::Table {
                code,
                matches: stamp.parse().ok()?,
                intent: serde_json::from_value(intent).ok()?,
            }),
            _ => None,
        }
    }
}

/// `{"type":"play","card":"red_5","uno":true}` becomes `play card=red_5 uno=true`.
fn pack(tagged: &impl Serialize) -> String {
    let tagged = serde_json::to_value(tagged).unwrap_or_default();
    let fields = tagged.as_object().into_iter().flatten();
    let fields = fields.filter(|&(name, value)| name != "type" && !value.is_null());
    let fields = fields.map(|(name, value)| match value.as_str() {
        // A code such as 234567 keeps its quotes, or it would come back as a number.
        Some(text) if text.parse::<Value>().is_err() => format!(" {name}={text}"),
        _ => format!(" {name}={value}"),
    });
    tagged["type"].as_str().unwrap_or_default().to_owned() + &fields.collect::<String>()
}

fn unpack(packed: &str) -> Option<Value> {
    let mut words = packed.split(' ');
    let mut tagged = Map::from_iter([("type".to_owned(), words.next()?.into())]);
    for word in words {
        let (name, value) = word.split_once('=')?;
        tagged.insert(name.to_owned(), value.parse().unwrap_or_else(|_| value.into()));
    }
    Some(tagged.into())
}

#[cfg(test)]
mod tests {
    use igroteka_games::uno;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn codes_that_look_like_numbers_and_the_longest_secret_survive() {
        let code = |text| RoomCode::parse(text).unwrap();
        for offer in [
            Offer::Watch { code: code("234567") },
            Offer::Show { code: code("2345E7") },
            Offer::Login { key: "-".repeat(43) },
            Offer::New { game: None },
            Offer::At { code: code("234567"), verb: "tournament".to_owned(), by: Some(1 << 52) },
            Offer::Sure {
                code: code("234567"),
                stage: 9999,
                by: MemberId(99_999),
                step: Step::Unseat,
                who: MemberId(99_999),
            },
            Offer::Replace { code: code("234567"), game: Some("dice_board".to_owned()) },
        ] {
            let data = Payload::Offer(offer.clone()).encode();
            assert!(data.len() <= 64, "{data}");
            assert_eq!(Payload::decode(&data), Some(Payload::Offer(offer)));
        }
    }

    #[test]
    fn the_longest_move_fits_at_any_turn_that_a_room_can_reach() {
        for card in uno::Card::kinds() {
            let action = serde_json::to_value(uno::Action::Play { card, uno: true }).unwrap();
            let code = RoomCode::parse("K7M2QX").unwrap();
            let payload = Payload::Move { code, turn: u32::MAX.into(), action };
            let payload = Payload::OnPanel(PanelId::MAX, Box::new(payload));
            assert!(payload.encode().len() <= 64, "{}", payload.encode());
            assert_eq!(Payload::decode(&payload.encode()), Some(payload));
        }
    }

    #[test]
    fn other_data_is_no_payload() {
        for data in
            ["", ":", "m:K7M2QX:-1:roll", "t:K7M2QX:0:dance", "x:K7M2QX:0:join", "o:lang ru"]
        {
            assert_eq!(Payload::decode(data), None, "{data}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn whatever_is_read_as_a_button_can_be_one(
            data in "(pf0:)?(o|[mt]:K7M2QX:(7|-1|.)):(join|kick|open|new|lang|play|.)( (member|page|game|lang|.)=(1|ru|bots|.)){0,2}",
        ) {
            if let Some(payload) = Payload::decode(&data) {
                prop_assert_eq!(Payload::decode(&payload.encode()), Some(payload));
            }
        }
    }
}

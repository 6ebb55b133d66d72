//! What a client may ask of a room.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use igroteka_games::{GameAction, Listeners, Options};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{IntoStaticStr, VariantNames};
use ts_rs::TS;

use crate::{AfterMatch, ClockKind, MemberId, Refusal, TournamentSettings};

pub const MAX_FRAME_BYTES: usize = 16 * 1024;
/// The lengths that a host may give the clock.
pub const CLOCK_SECONDS: RangeInclusive<u16> = 10..=300;

/// Games, bots and actions are read by the room, so that each has a refusal of its own.
#[derive(
    Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS, IntoStaticStr, VariantNames,
)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    /// Plays one of a state's `actions`, with that state's `turn`.
    Act {
        turn: u64,
        #[ts(as = "GameAction")]
        #[schemars(with = "GameAction")]
        action: Arc<Value>,
    },
    /// "I am here": makes this channel the active one and takes the seat back from a stand-in.
    Activate,
    Ready {
        ready: bool,
    },
    Say {
        text: String,
        /// Left out, it is `all`. The game says who may talk, and who hears it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        to: Option<Listeners>,
    },
    /// A spectator takes a free seat, between matches.
    TakeSeat,
    /// A spectator waits for a seat, or stops waiting. A free seat is theirs at once, between matches.
    Queue {
        waiting: bool,
    },
    /// Asks the host to start. A host who gives no sign of life for a minute is replaced.
    RequestStart,
    Leave,
    /// Takes a seat, or a place in the queue, from its holder. For the host, or for the holder.
    Unseat {
        member: MemberId,
    },

    /// Answers a request to stop with "play on". For the host, and for those who have to agree.
    DeclineStop,

    // The rest are the host's.
    Start,
    /// Answers `request_start` with "not yet".
    DeclineStart,
    ChooseGame {
        game: String,
    },
    Configure(Settings),
    AddBot {
        bot: String,
    },
    /// Removes a bot, or a person until `readmit`.
    Kick {
        member: MemberId,
    },
    MakeHost {
        member: MemberId,
    },
    /// Undoes a kick: they may join again, even a locked room.
    Readmit {
        member: MemberId,
    },
    /// Stops every clock, bot and move.
    Pause,
    /// After five minutes of a pause, any player may send it.
    Resume,
    /// Returns to the lobby with no result. In a rated match the other players must then send it too.
    Stop,
    /// A bot plays for an absent player until they are back.
    StandIn {
        member: MemberId,
    },
}

impl Command {
    pub fn say(text: impl Into<String>) -> Self {
        Command::Say { text: text.into(), to: None }
    }

    pub fn act(turn: u64, action: GameAction) -> Self {
        Command::Act { turn, action: serde_json::to_value(action).unwrap_or_default().into() }
    }
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Settings {
    pub options: Option<BTreeMap<String, String>>,
    pub clock: Option<ClockKind>,
    /// The time for a move, from 10 to 300. Until it is set, it follows `clock`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, as = "Option<u16>")]
    pub seconds: Option<i64>,
    pub after_match: Option<AfterMatch>,
    #[ts(optional, as = "Option<u8>")]
    pub capacity: Option<i64>,
    /// `true` makes `capacity` follow the game again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all_seats: Option<bool>,
    /// Whether spectators and big screens are let in. `false` also sends away those who are here.
    pub watching: Option<bool>,
    /// Whether newcomers are refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locked: Option<bool>,
    /// Whether the last-placed give way to the queue after each match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotate: Option<bool>,
    /// On a new room, even `{}` makes it a tournament.
    pub tournament: Option<TournamentSettings>,
}

impl Settings {
    pub fn of_options(options: Options) -> Self {
        let options = options.iter().map(|(key, choice)| (key.to_owned(), choice.to_owned()));
        Self { options: Some(options.collect()), ..Self::default() }
    }
}

/// Chosen by the client, unique among one member's commands: 1 to 64 bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct CommandId(#[schemars(length(min = 1, max = CommandId::MAX_BYTES))] String);

impl CommandId {
    pub const MAX_BYTES: usize = 64;

    pub fn parse(id: &str) -> Result<Self, Refusal> {
        (1..=Self::MAX_BYTES).contains(&id.len()).then(|| Self(id.to_owned())).ok_or(Refusal::BadId)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// One text frame from a client.
#[derive(Debug, PartialEq)]
pub enum Incoming {
    Ping,
    Command(CommandId, Command),
    /// With the frame's `id`, if it had a usable one.
    Bad(Option<CommandId>, Refusal),
}

impl Incoming {
    pub fn parse(frame: &str) -> Self {
        let parsed = serde_json::from_str::<Value>(frame).unwrap_or_default();
        let id = parsed["id"].as_str().and_then(|id| CommandId::parse(id).ok());
        match (parsed["type"].as_str(), id) {
            (_, id) if frame.len() > MAX_FRAME_BYTES => Self::Bad(id, Refusal::FrameTooLarge),
            (None, id) if !parsed.is_object() => Self::Bad(id, Refusal::MalformedJson),
            (Some("ping"), _) => Self::Ping,
            (kind, id) if !kind.is_some_and(|kind| Command::VARIANTS.contains(&kind)) => {
                Self::Bad(id, Refusal::UnknownCommand)
            }
            (_, None) => Self::Bad(None, Refusal::BadId),
            (_, Some(id)) => match Command::deserialize(&parsed) {
                Ok(command) => Self::Command(id, command),
                Err(_) => Self::Bad(Some(id), Refusal::BadFields),
            },
        }
    }
}

impl JsonSchema for Incoming {
    fn schema_name() -> Cow<'static, str> {
        "ClientMessage".into()
    }

    fn json_schema(types: &mut SchemaGenerator) -> Schema {
        let (id, command) = (types.subschema_for::<CommandId>(), types.subschema_for::<Command>());
        json_schema!({
            "description": "A command with its `id`, or a ping.",
            "type": "object",
            "oneOf": [
                { "allOf": [command], "properties": { "id": id }, "required": ["id"] },
                { "properties": { "type": { "const": "ping" } }, "required": ["type"] },
            ],
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn id(text: &str) -> CommandId {
        CommandId::parse(text).unwrap()
    }

    #[test]
    fn unknown_fields_are_ignored() {
        assert_eq!(
            Incoming::parse(r#"{"id":"a","type":"start","x":1}"#),
            Incoming::Command(id("a"), Command::Start)
        );
        assert_eq!(Incoming::parse(r#"{"type":"ping","x":1}"#), Incoming::Ping);
    }

    #[test]
    fn each_kind_of_bad_frame_has_its_own_refusal() {
        let long_id = format!(r#"{{"id":"{}","type":"start"}}"#, "я".repeat(33));
        let huge =
            format!(r#"{{"id":"a","type":"start","pad":"{}"}}"#, "x".repeat(MAX_FRAME_BYTES));
        for (frame, echoed, refusal) in [
            ("{", None, Refusal::MalformedJson),
            ("[1]", None, Refusal::MalformedJson),
            (&"[".repeat(10_000), None, Refusal::MalformedJson),
            (r#"{"id":"a","type":"dance"}"#, Some("a"), Refusal::UnknownCommand),
            (r#"{"id":"a"}"#, Some("a"), Refusal::UnknownCommand),
            (r#"{"type":"start"}"#, None, Refusal::BadId),
            (r#"{"id":7,"type":"start"}"#, None, Refusal::BadId),
            (&long_id, None, Refusal::BadId),
            (r#"{"id":"a","type":"act","turn":-1,"action":{}}"#, Some("a"), Refusal::BadFields),
            (&huge, Some("a"), Refusal::FrameTooLarge),
        ] {
            assert_eq!(
                Incoming::parse(frame),
                Incoming::Bad(echoed.map(id), refusal),
                "{frame:.60}"
            );
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_frame_is_refused_under_its_id_or_is_a_command_that_reads_back(
            kind in prop::sample::select(Command::VARIANTS),
            fields in r#"(,"(turn|action|ready|text|member|bot|capacity)":(7|-1|1e99|true|null|"\w"|\{\}|\[\])){0,4}"#,
        ) {
            match Incoming::parse(&format!(r#"{{"id":"a","type":"{kind}"{fields}}}"#)) {
                Incoming::Command(_, command) => {
                    let mut frame = serde_json::to_value(&command).unwrap();
                    prop_assert_eq!(&frame["type"], kind);
                    frame["id"] = "b".into();
                    let again = Incoming::parse(&frame.to_string());
                    prop_assert_eq!(again, Incoming::Command(id("b"), command));
                }
                other => prop_assert_eq!(other, Incoming::Bad(Some(id("a")), Refusal::BadFields)),
            }
        }

        #[test]
        fn text_with_no_type_is_refused(frame in r#"([\[\]{}:,"\\]|"id"|1|.){0,30}"#) {
            prop_assert!(matches!(Incoming::parse(&frame), Incoming::Bad(..)));
        }
    }
}

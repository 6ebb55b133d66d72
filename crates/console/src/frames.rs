//! Reading the server's frames, and passing over whatever a newer server has added.

use igroteka_protocol::{CloseReason, Event, ServerMessage};
use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, PartialEq)]
pub(crate) enum Frame {
    Known(ServerMessage),
    /// A state that cannot be shown, such as one of a game that this release does not have.
    TooNew {
        version: u64,
    },
    Ignored,
}

pub(crate) fn read(text: &str) -> Frame {
    let mut frame: Value = serde_json::from_str(text).unwrap_or_default();
    if let Some(Value::Array(events)) = frame.get_mut("events") {
        events.retain(|event| Event::deserialize(event).is_ok());
    }
    match (ServerMessage::deserialize(&frame), frame["type"].as_str()) {
        (Ok(message), _) => Frame::Known(message),
        (Err(_), Some("state")) => {
            Frame::TooNew { version: frame["version"].as_u64().unwrap_or(0) }
        }
        (Err(_), Some("closed")) => {
            Frame::Known(ServerMessage::Closed { reason: CloseReason::RoomClosed })
        }
        (Err(_), _) => Frame::Ignored,
    }
}

#[cfg(test)]
mod tests {
    use igroteka_protocol::RoomEvent;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    #[test]
    fn unknown_frames_fields_and_events_are_passed_over() {
        for unknown in [r#"{"type":"fanfare"}"#, "[1]", "{"] {
            assert_eq!(read(unknown), Frame::Ignored);
        }
        let mut state = json!({"type": "state", "version": 7, "turn": 1, "awaited": false, "weather": 1,
            "actions": [],
            "events": [{"type": "confetti"}, {"type": "match_started", "by": 3}]});
        let Frame::Known(ServerMessage::State(known)) = read(&state.to_string()) else { panic!() };
        assert_eq!(known.events, [Event::Room(RoomEvent::MatchStarted)]);

        state["view"] = json!({"game": "chess"});
        assert_eq!(read(&state.to_string()), Frame::TooNew { version: 7 });
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_state_is_never_passed_over_whatever_it_holds(
            fields in r#"(,"(view|room|you|events|actions|clock|\w)":(7|null|"\w"|\{\}|\[(7|\{"type":"\w"\})?\])){0,3}"#,
        ) {
            let usual = r#""type":"state","version":7,"turn":1,"awaited":false,"actions":[],"events":[]"#;
            match read(&format!("{{{usual}{fields}}}")) {
                Frame::Known(ServerMessage::State(state)) => prop_assert_eq!(state.version, 7),
                other => prop_assert_eq!(other, Frame::TooNew { version: 7 }),
            }
        }
    }
}

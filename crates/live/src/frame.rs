//! A state on its way to clients, encoded at most once however many of them share it.

use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use igroteka_games::Seat;
use igroteka_protocol::{Description, Detail, Patch, ServerMessage, State};

/// A reader who is further behind than this gets the latest events and a gap.
const MAX_MERGED_EVENTS: usize = 200;
/// And past this, the whole room.
const MAX_MERGED_PATCHES: usize = 128;
/// Nearly every frame fits, so that its buffer need not grow.
const USUAL_BYTES: usize = 2048;

/// What has changed in the room since the frame before. `None` if that was not worked out.
pub(crate) type RoomPatches = Option<Vec<Arc<Patch>>>;

#[derive(Debug)]
pub struct Frame {
    pub state: Arc<State>,
    viewer: Option<Seat>,
    room_patches: RoomPatches,
    json: OnceLock<Bytes>,
    /// By [`Detail`].
    described: [OnceLock<Bytes>; 2],
}

impl Frame {
    pub(crate) fn new(viewer: Option<Seat>, state: State, room_patches: RoomPatches) -> Arc<Self> {
        let (state, json, described) = (Arc::new(state), OnceLock::new(), Default::default());
        Arc::new(Self { state, viewer, room_patches, json, described })
    }

    /// The `state` message, in UTF-8.
    pub fn json(&self) -> Bytes {
        self.json.get_or_init(|| encode(self.state.clone())).clone()
    }

    /// The same with its [`Description`].
    pub fn described_json(&self, detail: Detail) -> Bytes {
        let describe = || {
            let mut state = State::clone(&self.state);
            let mut description = Description::of_state(&state, self.viewer, detail);
            if self.room_patches.is_some() && state.room.take().is_some() {
                description.room.clone_from(&self.room_patches);
            }
            encode(Arc::new(State { described: Some(Box::new(description)), ..state }))
        };
        self.described[detail as usize].get_or_init(describe).clone()
    }

    /// `newer`, with the news of this frame that it would not repeat.
    pub(crate) fn overtaken_by(&self, newer: &Frame) -> Arc<Frame> {
        let (older, mut state) = (&self.state, State::clone(&newer.state));
        state.room = state.room.or_else(|| older.room.clone());
        state.you = state.you.or(older.you);
        state.events.splice(..0, older.events.iter().cloned());
        let excess = state.events.len().saturating_sub(MAX_MERGED_EVENTS);
        state.events.drain(..excess);
        state.gap |= older.gap || excess > 0;
        let patches = self.room_patches.as_deref().zip(newer.room_patches.as_deref());
        let patches = patches.map(|(older, newer)| [older, newer].concat());
        Frame::new(newer.viewer, state, patches.filter(|it| it.len() <= MAX_MERGED_PATCHES))
    }
}

fn encode(state: Arc<State>) -> Bytes {
    let mut json = Vec::with_capacity(USUAL_BYTES);
    let written = serde_json::to_writer(&mut json, &ServerMessage::State(state));
    written.map(|()| json).unwrap_or_default().into()
}

//! What the console knows of the room that it is in.

use std::sync::Arc;

use igroteka_games::scene::Scene;
use igroteka_protocol::{Command, Lang, RoomCode, RoomInfo, State, You};
use igroteka_text::Stakes;
use igroteka_text::typed::Context;

#[derive(Clone)]
pub(crate) struct JoinedRoom {
    pub(crate) room: Arc<RoomInfo>,
    pub(crate) you: You,
    pub(crate) state: Arc<State>,
    /// Blank in the lobby.
    pub(crate) scene: Arc<Scene>,
    /// The state that was last printed, whose hand is what typed numbers mean.
    shown: Arc<State>,
}

impl JoinedRoom {
    /// `None` if neither `state` nor an earlier one has described the room.
    pub(crate) fn after(before: Option<&JoinedRoom>, state: Arc<State>) -> Option<Self> {
        let you = state.you.or(before.map(|table| table.you))?;
        Some(Self {
            room: state.room.as_ref().or(before.map(|table| &table.room))?.clone(),
            you,
            scene: state.scene(you.seat).unwrap_or_default().into(),
            shown: before.map_or(&state, |table| &table.shown).clone(),
            state,
        })
    }

    pub(crate) fn mark_shown(&mut self) {
        self.shown = self.state.clone();
    }

    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            room: Some(&self.room),
            view: self.state.view.as_ref(),
            shown: self.shown.view.as_ref(),
            at: self.state.viewpoint(self.you.seat),
        }
    }

    pub(crate) fn hall(&self) -> Option<RoomCode> {
        self.room.hall()
    }

    pub(crate) fn is_host(&self) -> bool {
        self.room.host == self.you.member
    }

    pub(crate) fn stakes(&self) -> Stakes<'_> {
        Stakes { room: &self.room, view: self.state.view.as_ref(), me: self.you.member }
    }

    /// Whether leaving now calls for a question.
    pub(crate) fn has_stakes(&self) -> bool {
        self.stakes().question(Lang::default(), &Command::Leave).is_some()
    }

    /// Whether leaving now would forfeit a match.
    pub(crate) fn is_playing(&self) -> bool {
        self.stakes().is_playing(self.you.member)
    }
}

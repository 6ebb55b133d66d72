//! A table and its events in terms that know no game, for the web app.
//!
//! It is no part of the public contract, so it is sent only on request and has no schema.

use std::sync::Arc;

use igroteka_games::scene::{Scene, Told};
use igroteka_games::{AnyViewpoint, GameEvent, GameView, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::{Event, Patch, State};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Description {
    /// Null in the lobby.
    pub scene: Option<Scene>,
    /// One for each event, in order. Null for a room's event, and for one that needs no words.
    pub told: Vec<Option<Told>>,
    /// In place of the state's `room`: what turns the last one on this connection into it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub room: Option<Vec<Arc<Patch>>>,
}

/// How much of a scene a client needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// It draws the game itself.
    Words,
    Whole,
}

impl Description {
    pub fn of_state(state: &State, viewer: Option<Seat>, detail: Detail) -> Self {
        let told = state.events.iter().map(Event::tell).collect();
        let scene = state.view.as_ref().map(|view| detail.of(view, state.viewpoint(viewer)));
        Self { scene, told, room: None }
    }

    /// Of a match that is over, in which nobody is awaited.
    pub fn of_past(view: &GameView, events: &[GameEvent], viewer: Seat, detail: Detail) -> Self {
        let scene =
            detail.of(view, AnyViewpoint { viewer: Some(viewer), ..AnyViewpoint::default() });
        let told = events.iter().map(GameEvent::tell).collect();
        Self { scene: Some(scene), told, room: None }
    }
}

impl Detail {
    fn of(self, view: &GameView, at: AnyViewpoint<'_>) -> Scene {
        match self {
            Self::Words => view.words(at),
            Self::Whole => view.scene(at),
        }
    }
}

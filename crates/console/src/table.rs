//! What the console knows of the room that it is in.

use std::sync::Arc;

use igroteka_games::GameView;
use igroteka_protocol::{Command, Lang, RoomCode, RoomInfo, State, You};
use igroteka_text::Stakes;
use igroteka_text::typed::Context;

#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) room: Arc<RoomInfo>,
    pub(crate) you: You,
    pub(crate) state: Arc<State>,
    /// The view of now with the hand as it was last printed, which is what typed numbers mean.
    numbered: Option<GameView>,
}

impl Table {
    /// `None` if neither `state` nor an earlier one has described the room.
    pub(crate) fn after(before: Option<&Table>, state: Arc<State>) -> Option<Self> {
        let mut numbered = state.view.clone();
        match (&mut numbered, before.and_then(|table| table.numbered.as_ref())) {
            (Some(GameView::Durak(now)), Some(GameView::Durak(shown))) if now.hand.is_some() => {
                now.hand.clone_from(&shown.hand)
            }
            (Some(GameView::Uno(now)), Some(GameView::Uno(shown))) if now.hand.is_some() => {
                now.hand.clone_from(&shown.hand)
            }
            _ => {}
        }
        Some(Self {
            room: state.room.as_ref().or(before.map(|table| &table.room))?.clone(),
            you: state.you.or(before.map(|table| table.you))?,
            state,
            numbered,
        })
    }

    pub(crate) fn mark_shown(&mut self) {
        self.numbered.clone_from(&self.state.view);
    }

    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            room: Some(&self.room),
            view: self.numbered.as_ref(),
            seat: self.you.seat,
            actions: &self.state.actions,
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

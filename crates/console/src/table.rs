//! What the console knows of the room that it is in.

use std::sync::Arc;

use igroteka_games::{GameView, Seat};
use igroteka_protocol::{Phase, RoomCode, RoomInfo, SeatStatus, State, You};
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

    /// Whether leaving now would forfeit a match. In Durak, whoever is out has their place already.
    pub(crate) fn is_playing(&self) -> bool {
        let Some(seat) = self.you.seat.map(Seat::index) else { return false };
        let is_out = matches!(&self.state.view, Some(GameView::Durak(view))
            if view.players.get(seat).is_some_and(|player| player.place.is_some()));
        let is_seated =
            self.room.seats.get(seat).is_some_and(|it| it.status != SeatStatus::Excluded);
        self.room.phase == Phase::Playing && is_seated && !is_out
    }
}

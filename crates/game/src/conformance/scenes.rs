//! A scene offers every listed move, and tells an awaited player what to do.

use super::owing;
use crate::scene::{Control, Scene};
use crate::{Describe, Seat, Viewpoint};

pub(super) fn check<G: Describe>(game: &G, viewer: Option<Seat>) {
    let (view, awaited) = (&game.view(viewer), game.status().awaited());
    let player = viewer.filter(|_| !awaited.is_empty());
    let actions = &player.map(|seat| game.actions(seat)).unwrap_or_default();
    let inputs = &player.map(|seat| game.inputs(seat)).unwrap_or_default();
    let at = Viewpoint::<G> { view, viewer, actions, inputs, awaited };
    let scene = G::scene(&at);

    for (index, action) in at.moves() {
        assert!(scene.buttons().any(|it| it.action == Some(index)), "{action:?} has no button");
    }
    let fields = scene.all_controls().filter_map(|control| match control {
        Control::Input { input, .. } => Some(input),
        _ => None,
    });
    assert!(fields.eq(inputs), "the fields are not the listed inputs");
    assert_eq!(scene.headline.is_some(), !awaited.is_empty());
    assert!(scene.secret.is_none() || G::HAS_SECRET && viewer.is_some());
    if let Some(seat) = player {
        assert_eq!(scene.seat(seat).out, game.is_out(seat));
        if owing(game).contains(seat) {
            assert!(scene.prompt.is_some(), "an awaited player is not told what to do");
            assert!(can_be_typed(&scene), "an awaited player is not told what to type");
        }
    }
    if !G::HAS_HANDS && actions.is_empty() {
        assert_eq!(scene, G::scene(&Viewpoint { viewer: None, ..at }));
    }
}

fn can_be_typed(scene: &Scene) -> bool {
    scene.all_controls().any(|control| control.typed().is_some())
}

use super::*;
use crate::scene::{Arg, Phrase, Scene};
use crate::typing::{Typist, fold};
use crate::{Describe, Viewpoint};

fn scene(game: &Mafia, seat: u8) -> Scene {
    let (viewer, awaited) = (Some(Seat(seat)), game.status().awaited());
    let (view, actions) = (&game.view(viewer), &game.actions(Seat(seat)));
    Mafia::scene(&Viewpoint { view, viewer, actions, inputs: &[], awaited })
}

#[test]
fn a_neighbour_sees_the_same_words_on_every_roles_screen() {
    let visible = |roles| {
        let mut game = table(roles).night("1").day("");
        game.play(0, name(2)).unwrap();
        let mut scene = scene(&game, 0);
        // Only the doctor's list of players differs, which the channels fill up.
        assert!(!scene.controls.remove(0).controls.is_empty());
        (
            scene.controls.pop().map(|it| it.controls[0].typed().cloned()),
            Scene { secret: None, ..scene },
        )
    };
    for roles in ["mmkdccc", "kmmdccc", "dmmkccc"] {
        assert_eq!(visible(roles), visible("cmmkdcc"), "{roles}");
    }
}

#[test]
fn no_event_that_is_a_secret_is_told_in_words() {
    let mut events = Vec::new();
    let mut game = Mafia::deal(Setup::new(7, &options(&[])), &mut rng(), &mut events);
    for seat in 0..7 {
        game.apply(Seat(seat), name((seat + 1) % 7), &mut rng(), &mut events).unwrap();
    }
    let secrets =
        Vec::from_iter(events.iter().filter(|it| Mafia::readers(it) != Readers::Everyone));
    assert_eq!(secrets.len(), 7 + 7 + 1);
    assert!(secrets.into_iter().all(|event| Mafia::tell(event).is_none()));
}

#[test]
fn the_story_ends_with_the_citizens_who_guessed_best() {
    let game = table("mkdccc").night("1..001").day("").night("5..01").day("10000");
    let best =
        Phrase::new("mafia-story-guessed").with("names", seats(&[3])).with("count", Arg::Number(2));
    let story = scene(&game, 0).story;
    assert_eq!((story.len(), story.last()), (5, Some(&best)));
}

#[test]
fn a_typed_player_is_named_at_night_and_voted_for_by_day() {
    let read = |game: &Mafia, text| {
        let view = &game.view(None);
        let at = Viewpoint { view, viewer: None, actions: &[], inputs: &[], awaited: Seats::NONE };
        let seat_named = &|name: &str| (name == "аня б").then_some(Seat(4));
        Mafia::read(&fold(text), &Typist { at, shown: view, seat_named }).map(|it| it.unwrap()[0])
    };
    let (night, voting) = (table("mkdcc"), table("mkdcc").night("").time_runs_out());
    assert_eq!([read(&night, "3"), read(&night, "name Аня Б")], [Some(name(2)), Some(name(4))]);
    for text in ["5", "Аня Б!", "vote for 5", "голосую против аня б"] {
        assert_eq!(read(&voting, text), Some(vote(4)), "{text}");
    }
    assert_eq!([read(&voting, "vote nobody"), read(&voting, "hello")], [Some(Action::Pass), None]);
}

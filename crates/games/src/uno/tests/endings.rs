//! The last card, the points, exclusions and timeouts.

use serde_json::json;

use super::*;
use crate::Match;

#[test]
fn the_last_card_wins_at_once_with_no_swap_rotation_colour_or_challenge() {
    for last in ["red_1", "red_7", "red_0", "wild"] {
        let game = position("red_5", &[last, IDLE, "green_1"]).by(A, last);
        assert_eq!((game.sizes(), game.places()), (vec![0, 3, 1], vec![(A, 1), (C, 2), (B, 3)]));
    }
}

#[test]
fn a_last_plus_two_or_plus_four_is_still_drawn() {
    for (last, held) in [("red_+2", 5), ("wild_+4", 7)] {
        let game = position("red_5", &[last, IDLE, IDLE]).by(A, last);
        assert_eq!((game.sizes(), game.stage), (vec![0, held, 3], Stage::Over));
    }
}

#[test]
fn the_others_are_ranked_by_fewest_points_which_show_only_at_the_end() {
    let hands = ["red_1", "wild_+4 blue_9", "blue_0", "red_skip blue_+2", "red_reverse blue_skip"];
    let game = position("red_5", &hands);
    let points =
        |game: &Uno| game.view(None).players.iter().map(|it| it.points).collect::<Vec<_>>();
    assert_eq!(points(&game), [None; 5]);
    let game = game.by(A, "red_1");
    assert_eq!(points(&game), [0, 59, 0, 40, 40].map(Some));
    assert_eq!(game.places(), [(A, 1), (C, 2), (D, 3), (Seat(4), 3), (B, 5)]);
}

#[test]
fn an_excluded_hand_goes_into_the_deck_and_seats_keep_their_numbers() {
    let game = position("red_5", &["red_1 red_2 red_3", IDLE, IDLE]).with_deck("").without(B);
    assert_eq!((game.sizes(), game.deck.len(), game.turn), (vec![3, 0, 3], 3, 0));
    assert_eq!(game.by(A, "red_1").current, C);
}

#[test]
fn the_last_player_left_wins_and_the_excluded_are_not_ranked() {
    let game = position("red_5", &["wild red_1", IDLE, IDLE]).by(A, "wild");
    assert_eq!(game.without(B).without(A).places(), [(C, 1)]);
}

#[test]
fn a_choice_that_an_excluded_player_owed_takes_its_default() {
    let game = position("red_5", &["wild wild_+4 red_7 blue_1 blue_2", IDLE, "green_1", IDLE]);
    let named = game.clone().by(A, "wild").without(A);
    assert_eq!((named.colour, named.current), (Some(Colour::Blue), B));
    let swapped = game.clone().by(A, "red_7").without(A);
    assert_eq!((swapped.sizes(), swapped.current), (vec![0, 3, 4, 3], B));
    let hit = game.by(A, "wild_+4").without(A).by(B, "accept");
    assert_eq!((hit.sizes(), hit.current), (vec![0, 7, 1, 3], C));
}

#[test]
fn removing_any_seat_during_a_challenge_penalises_no_bystander_and_keeps_the_order() {
    for (clockwise, victim, far) in [(true, B, D), (false, D, B)] {
        let start = position("red_5", &["wild_+4 red_1 blue_1", IDLE, IDLE, "red_2 red_3 red_4"]);
        let game = Uno { clockwise, ..start }.after_moves("wild_+4 blue");
        let outcome = |game: Uno| (game.current, [A, victim, C, far].map(|it| game.hand(it).len()));
        assert_eq!(outcome(game.clone().without(victim)), (C, [2, 0, 3, 3]));
        assert_eq!(
            outcome(game.clone().without(A).by(victim, "challenge")),
            (victim, [0, 3, 3, 3])
        );
        assert_eq!(outcome(game.clone().without(A).by(victim, "accept")), (C, [0, 7, 3, 3]));
        assert_eq!(outcome(game.clone().without(C).by(victim, "accept")), (far, [2, 7, 0, 3]));
        assert_eq!(outcome(game.without(far).by(victim, "accept")), (C, [2, 7, 3, 0]));
    }
}

#[test]
fn a_plus_four_leaves_with_its_victim_even_before_the_colour_is_named() {
    let game = position("red_5", &["wild_+4 blue_1 blue_2", IDLE, IDLE]).by(A, "wild_+4");
    let game = game.without(B).by(A, "blue");
    assert_eq!((game.sizes(), game.current, game.stage), (vec![2, 0, 3], C, Stage::Play));
}

/// What the table looks like after the awaited player's time runs out.
fn timed_out(game: Uno) -> Uno {
    let chance = crate::Chance::new([0; 32]);
    let stored =
        json!({"game": {"uno": game}, "chance": chance, "seats": game.seats(), "excluded": []});
    let mut table: Match = serde_json::from_value(stored).unwrap();
    table.play_default(table.awaited().first().unwrap());
    serde_json::from_value(serde_json::to_value(table).unwrap()["game"]["uno"].take()).unwrap()
}

#[test]
fn the_default_plays_the_whole_turn_draws_card_and_colour() {
    let game = timed_out(position("red_5", &[IDLE, IDLE]).with_deck("blue_1 wild red_1"));
    assert_eq!((game.sizes(), game.colour, game.current), (vec![4, 3], Some(Colour::Blue), B));
}

#[test]
fn the_default_plays_one_turn_even_if_the_next_is_the_same_players() {
    let game = timed_out(position("red_5", &["red_skip blue_skip blue_1", IDLE]));
    assert_eq!((game.sizes(), game.current), (vec![2, 3], A));
}

#[test]
fn the_default_never_bluffs() {
    let game = position("red_5", &["wild_+4 red_0 blue_1", IDLE, "red_1 red_2 red_3 red_4"]);
    assert_eq!(timed_out(game).top, card("red_0"));
}

#[test]
fn a_timeout_names_the_most_held_colour_swaps_with_the_smallest_hand_and_accepts() {
    let game = position("red_5", &["wild_+4 red_7 green_1 green_2", IDLE, "blue_1 blue_2"]);
    assert_eq!(timed_out(game.clone().by(A, "wild_+4")).colour, Some(Colour::Green));
    assert_eq!(timed_out(game.clone().by(A, "red_7")).hand(A), cards("blue_1 blue_2"));
    assert_eq!(timed_out(game.after_moves("wild_+4 red")).sizes(), [3, 7, 2]);
}

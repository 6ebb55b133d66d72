//! Saying "uno", and being caught not saying it.

use super::*;

const REDS: &str = "red_2 red_3 red_4";

/// A holds `hand` and is to play on a red 5.
fn table(hand: &str) -> Uno {
    position("red_5", &[hand, REDS, REDS, IDLE])
}

/// Whether D's "uno" now costs A two cards.
fn is_caught(game: Uno) -> bool {
    let before = game.hand(A).len();
    game.by(D, "uno").hand(A).len() == before + 2
}

#[test]
fn a_player_who_goes_down_to_one_card_in_silence_is_caught_once_and_draws_two() {
    let mut game = table("red_1 blue_1").by(A, "red_1");
    assert_eq!(game.attempt(C, "uno").unwrap()[0], Event::Caught { seat: A, by: C });
    assert_eq!((game.sizes(), game.current, game.turn), (vec![3, 3, 3, 3], B, 1));
    assert!(!is_caught(game));
}

#[test]
fn it_may_be_said_with_the_move_afterwards_or_early() {
    let game = table("red_1 blue_1");
    for called in [
        game.clone().by(A, "red_1!"),
        game.clone().by(A, "red_1").by(A, "uno"),
        game.by(A, "uno").by(A, "red_1"),
    ] {
        assert_eq!(called.view(None).called, [A]);
        assert!(!is_caught(called));
    }
}

#[test]
fn a_call_sent_before_ones_own_card_was_confirmed_counts() {
    let mut game = table("red_1 blue_1").by(A, "red_1");
    assert_eq!(game.send(A, 0, "uno"), Ok(()));
    assert!(!is_caught(game));
}

#[test]
fn it_is_said_with_the_move_only_when_it_is_due() {
    assert_eq!(table("red_1 blue_1 blue_2").attempt(A, "red_1!"), Err(Refusal::NoCallDue));
}

#[test]
fn an_early_call_needs_exactly_two_cards_and_covers_only_the_next_card_that_anyone_lays() {
    assert_eq!(table("red_1 blue_1 blue_2").attempt(A, "uno"), Ok(Vec::new()));
    let game = Uno { current: C, clockwise: false, ..table("red_1 blue_1") };
    assert!(is_caught(game.by(A, "uno").after_moves("red_2 red_3 red_1")));
}

#[test]
fn a_swap_after_a_7_obliges_nobody() {
    let game = position("red_5", &["red_7 blue_1", "green_1", REDS, IDLE]).after_moves("red_7 B");
    assert_eq!(game.by(D, "uno").sizes(), [1, 1, 3, 3]);
}

#[test]
fn after_a_0_only_its_player_can_owe_the_call_if_they_receive_one_card() {
    let game = position("red_5", &["red_0 red_1 blue_1", REDS, IDLE, "green_1"]);
    assert!(is_caught(game.clone().by(A, "red_0")));
    assert!(!is_caught(game.by(A, "red_0!")));
    assert_eq!(table("red_0 blue_1").by(A, "red_0").by(D, "uno").sizes(), [3, 1, 3, 3]);
}

#[test]
fn the_window_opens_when_the_colour_is_named_and_the_call_is_offered_meanwhile() {
    let game = table("wild blue_1").by(A, "wild");
    assert!(!is_caught(game.clone()));
    assert!(is_caught(game.clone().by(A, "red")));
    assert!(game.actions(A).contains(&Action::Uno));
    assert!(!is_caught(game.by(A, "uno").by(A, "red")));
}

#[test]
fn the_window_closes_when_the_next_card_is_laid() {
    assert!(!is_caught(table("red_1 blue_1").after_moves("red_1 red_2")));
    let game = position("red_5", &["red_1 blue_1", REDS, "red_1 red_6 red_8", IDLE]);
    assert!(!is_caught(game.by(A, "red_1").by(C, "red_1")));
}

#[test]
fn the_window_stays_open_while_the_next_player_draws_and_closes_when_their_turn_passes() {
    let game = position("red_5", &["red_1 blue_1", IDLE, REDS, IDLE])
        .with_deck("green_2 green_3 green_4")
        .by(A, "red_1");
    assert!(is_caught(game.clone().by(B, "draw")));
    assert!(!is_caught(game.clone().with_rules(|rules| rules.draw_one = true).by(B, "draw")));
    assert!(!is_caught(game.without(B)));
}

#[test]
fn skipped_turns_do_not_close_the_window() {
    assert!(is_caught(table("red_skip blue_1").by(A, "red_skip")));
    assert!(is_caught(table("red_+2 blue_1").by(A, "red_+2")));
    assert!(is_caught(table("wild_+4 blue_1").after_moves("wild_+4 red")));
    assert!(is_caught(table("wild_+4 blue_1").after_moves("wild_+4 red accept")));
}

#[test]
fn if_the_next_turn_is_the_offenders_own_the_window_closes_when_they_draw() {
    let game = position("red_5", &["red_skip blue_1", REDS, REDS, IDLE]).without(B).without(C);
    let game = game.by(A, "red_skip");
    assert_eq!(game.current, A);
    assert!(is_caught(game.clone()));
    assert!(!is_caught(game.by(A, "draw")));
}

#[test]
fn gaining_a_card_ends_both_the_exposure_and_an_earlier_call() {
    assert!(!is_caught(table("wild_+4 red_1").after_moves("wild_+4 red challenge")));
    let game = position("red_5", &["blue_1 blue_2", IDLE]).by(A, "uno").by(A, "draw");
    assert_eq!(game.called, []);
}

#[test]
fn one_word_saves_else_catches_else_calls_early_else_does_nothing() {
    let exposed = position("red_5", &["red_1 blue_1", "red_2 red_3", IDLE]).by(A, "red_1");
    assert_eq!(exposed.clone().attempt(A, "uno"), Ok(vec![Event::Called { seat: A }]));
    let mut game = exposed.by(B, "uno");
    assert_eq!((game.sizes(), game.called.len()), (vec![3, 2, 3], 0));
    assert_eq!(game.attempt(B, "uno"), Ok(vec![Event::Called { seat: B }]));
    let before = game.clone();
    assert_eq!([game.attempt(B, "uno"), game.attempt(C, "uno")], [Ok(Vec::new()), Ok(Vec::new())]);
    assert_eq!(game, before);
}

#[test]
fn it_is_offered_to_everyone_at_all_times_after_the_real_moves() {
    for moves in ["", "wild_+4", "wild_+4 red", "red_7"] {
        let game = table("wild_+4 red_7 red_1").after_moves(moves);
        assert!(Seat::all(4).all(|seat| game.actions(seat).last() == Some(&Action::Uno)));
    }
}

#[test]
fn saying_just_that_word_at_the_table_is_the_call() {
    for text in ["uno", " UNO!!! ", "Уно!", "«уно»"] {
        assert_eq!(Uno::spoken(text), Some(Action::Uno), "{text}");
    }
    for text in ["", "unos", "I love uno", "юнона"] {
        assert_eq!(Uno::spoken(text), None, "{text}");
    }
}

//! Playing out of turn, and the races that come of it.

use super::*;

#[test]
fn an_identical_card_may_jump_in_and_play_resumes_from_the_jumper() {
    let mut game = position("red_5", &[IDLE, "red_1 blue_5", "red_5 red_2 red_3", IDLE]);
    assert_eq!(game.attempt(B, "red_1"), Err(Refusal::NotIdentical));
    assert_eq!(game.attempt(B, "blue_5"), Err(Refusal::NotIdentical));
    let played = game.attempt(C, "red_5").unwrap().remove(0);
    assert_eq!(played, Event::Played { seat: C, card: card("red_5"), jumped_in: true });
    assert_eq!(game.current, D);
}

#[test]
fn one_may_jump_in_on_ones_own_card() {
    let game = position("red_1", &["red_5 red_5 red_2 red_3", IDLE]).by(A, "red_5").by(A, "red_5");
    assert_eq!((game.sizes(), game.current), (vec![2, 3], B));
}

#[test]
fn a_black_card_never_jumps_in() {
    let mut game =
        position("red_5", &["wild red_1 red_2", IDLE, "wild red_3"]).after_moves("wild red");
    assert_eq!(game.attempt(C, "wild"), Err(Refusal::NotIdentical));
}

#[test]
fn with_jump_ins_off_everyone_waits() {
    let mut game = position("red_5", &[IDLE, "red_5"]).with_rules(|rules| rules.jump_in = false);
    assert_eq!(game.attempt(B, "red_5"), Err(Refusal::NotYourTurn));
}

#[test]
fn a_jump_in_is_refused_while_a_colour_swap_or_challenge_is_pending() {
    let game = position("red_5", &["red_7 wild_+4 red_1", IDLE, "red_7 red_2"]);
    for moves in ["red_7", "wild_+4", "wild_+4 red"] {
        let refusal = game.clone().after_moves(moves).attempt(C, "red_7");
        assert_eq!(refusal, Err(Refusal::JumpInDuringChoice));
    }
    assert_eq!(game.after_moves("red_7 B").by(C, "red_7").stage, Stage::Swap);
}

#[test]
fn a_7_a_0_a_plus_two_and_a_last_card_jump_in_with_their_full_effect() {
    let jump = |name: &str, rest: &str| {
        position(name, &[IDLE, &format!("{name} {rest}"), IDLE, "green_1"]).by(B, name)
    };
    assert_eq!(jump("red_7", "red_1 red_2").by(B, "D").sizes(), [3, 1, 3, 2]);
    assert_eq!(jump("red_+2", "red_1 red_2").sizes(), [3, 2, 5, 1]);
    assert_eq!(jump("red_5", "").places()[0], (B, 1));

    // The deck has one 0 of each colour, so this takes a position that no deal can reach.
    let mut game = position("red_5", &[IDLE, "red_0 red_1 red_2", IDLE, "green_1"]);
    game.top = card("red_0");
    assert_eq!(game.by(B, "red_0").sizes(), [1, 3, 2, 3]);
}

#[test]
fn a_draw_does_not_make_a_jump_in_stale() {
    let mut game = position("red_5", &[IDLE, IDLE, "red_5 red_1 red_2"])
        .with_deck("blue_1 blue_2 blue_3")
        .with_rules(|rules| rules.draw_one = true)
        .by(A, "draw");
    assert_eq!(game.clone().send(C, 0, "red_5"), Ok(()));
    game = game.by(B, "draw");
    assert_eq!(game.clone().send(C, 0, "red_1"), Err(MoveRefusal::StaleTurn));
    assert_eq!(game.send(C, 0, "red_5"), Ok(()));
}

fn race() -> Uno {
    position("red_5", &["red_1 red_2 red_3", IDLE, "red_5 red_4 red_6", "green_1 green_2"])
}

#[test]
fn of_a_jump_in_and_a_normal_play_the_first_wins_and_the_loser_is_told_why() {
    let mut game = race();
    assert_eq!(game.send(A, 0, "red_1"), Ok(()));
    assert_eq!(game.send(C, 0, "red_5"), refused(Refusal::JumpInTooLate));
    assert_eq!(game.send(C, 1, "red_5"), refused(Refusal::JumpInTooLate));

    let mut game = race();
    assert_eq!(game.send(C, 0, "red_5"), Ok(()));
    assert_eq!(game.send(A, 0, "red_1"), refused(Refusal::Overtaken));
    assert_eq!(game.send(D, 0, "uno"), refused(Refusal::CallTooLate));
}

#[test]
fn saying_uno_voids_no_move() {
    for (seat, word) in [(A, "red_1"), (C, "red_5")] {
        let mut game = race();
        assert_eq!(game.send(D, 0, "uno"), Ok(()));
        assert_eq!(game.called, [D]);
        assert_eq!(game.send(seat, 0, word), Ok(()));
    }
}

//! Stacking, the free draw, and games that go on past the first empty hand.

use super::*;
use crate::GameId;
use crate::arena::Arena;

fn stacking(kind: Stacking, top: &str, hands: &[&str]) -> Uno {
    let mut game = position(top, hands);
    game.rules.stacking = kind;
    game
}

fn to(goal: Goal, hands: &[&str]) -> Uno {
    let mut game = position("red_5", hands);
    game.rules.goal = goal;
    game.tally = Tally { scores: vec![0; hands.len()], deals: 0, opener: Some(A) };
    game
}

fn free(hands: &[&str], deck: &str) -> Uno {
    let game = position("red_5", hands).with_deck(deck);
    game.with_rules(|rules| (rules.draw_one, rules.draw_free) = (true, true))
}

#[test]
fn whoever_does_not_add_to_the_stack_draws_all_of_it_and_misses_the_turn() {
    let hands = ["red_+2 red_1 red_2", "blue_+2 blue_1 blue_2", "green_+2 blue_3 red_9"];
    let mut game = stacking(Stacking::Same, "red_5", &hands).after_moves("red_+2 blue_+2");
    assert_eq!((game.current, game.view(None).stack), (C, 4));
    for word in ["blue_3", "draw", "pass"] {
        assert_eq!(game.attempt(C, word), Err(Refusal::AnswerStack), "{word}");
    }
    let game = game.after_moves("accept");
    assert_eq!((game.sizes(), game.current, game.stack), (vec![2, 2, 7], A, 0));
}

#[test]
fn a_player_with_nothing_to_add_is_waited_for_all_the_same() {
    let game =
        stacking(Stacking::Same, "red_5", &["red_+2 red_1 red_2", IDLE]).after_moves("red_+2");
    assert_eq!(game.actions(B), [Action::Accept, Action::Uno]);
}

#[test]
fn a_four_goes_on_a_two_only_under_any_and_a_two_never_on_a_four() {
    let hands = ["red_+2 red_1 red_2", "wild_+4 blue_1 blue_2", "green_+2 wild_+4 red_9"];
    let mut same = stacking(Stacking::Same, "red_5", &hands).after_moves("red_+2");
    assert_eq!(same.attempt(B, "wild_+4"), Err(Refusal::AnswerStack));
    let mut any = stacking(Stacking::Any, "red_5", &hands).after_moves("red_+2 wild_+4 green");
    assert_eq!(any.attempt(C, "green_+2"), Err(Refusal::AnswerStack));
    assert_eq!(any.after_moves("wild_+4 red accept").sizes(), [12, 2, 2]);
}

#[test]
fn a_jump_in_with_the_twin_adds_to_the_stack() {
    let hands = ["red_+2 red_1 red_2", IDLE, "red_+2 green_1 green_2"];
    let game = stacking(Stacking::Same, "red_5", &hands).after_moves("red_+2").by(C, "red_+2");
    assert_eq!((game.current, game.stack), (A, 4));
}

#[test]
fn only_a_four_that_opens_a_stack_and_is_still_on_top_can_be_challenged() {
    let hands = ["wild_+4 red_1 red_2", "wild_+4 blue_1 blue_2", IDLE];
    let game = stacking(Stacking::Same, "red_5", &hands).after_moves("wild_+4 blue");
    let caught = game.clone().after_moves("challenge");
    assert_eq!((caught.sizes(), caught.current, caught.stack), (vec![6, 3, 3], B, 0));
    let mut stacked = game.after_moves("wild_+4 green");
    assert_eq!(stacked.attempt(C, "challenge"), Err(Refusal::StackedFour));
    assert_eq!(stacked.after_moves("accept").sizes(), [2, 2, 11]);
}

#[test]
fn a_last_card_brings_the_whole_stack_down_and_an_exclusion_cancels_one() {
    let game = stacking(Stacking::Same, "red_5", &["red_+2 red_1 red_2", "blue_+2", IDLE]);
    let game = game.after_moves("red_+2");
    assert_eq!(game.clone().after_moves("blue_+2").sizes(), [2, 0, 7]);
    let game = game.without(B);
    assert_eq!((game.current, game.stack), (C, 0));
}

#[test]
fn a_free_draw_is_one_card_which_is_then_played_or_kept() {
    let game = free(&["red_1 red_2 red_3", IDLE], "red_9 green_1");
    assert_eq!(game.clone().attempt(A, "pass"), Err(Refusal::MustDraw));
    let mut game = game.after_moves("draw");
    assert_eq!(game.attempt(A, "red_1"), Err(Refusal::OnlyDrawnCard));
    assert_eq!(game.attempt(A, "draw"), Err(Refusal::OneDrawOnly));
    assert_eq!(game.clone().after_moves("red_9").sizes(), [3, 3]);
    let game = game.after_moves("pass draw");
    assert_eq!((game.sizes(), game.actions(B)), (vec![4, 4], vec![Action::Pass, Action::Uno]));
}

#[test]
fn with_nothing_left_to_draw_a_card_that_fits_must_be_played() {
    assert_eq!(free(&["red_1 red_2 red_3", IDLE], "").attempt(A, "pass"), Err(Refusal::MustPlay));
}

#[test]
fn for_places_play_goes_on_until_one_is_left() {
    let game =
        to(Goal::Places, &["red_skip", "red_1 red_2", "red_7", "red_3"]).after_moves("red_skip");
    assert_eq!((game.is_out(A), game.current, game.actions(A)), (true, C, vec![]));
    let game = game.after_moves("red_7");
    assert_eq!((game.sizes(), game.current), (vec![0, 2, 0, 1], D));
    let game = game.after_moves("red_3");
    assert_eq!(game.status(), Status::Finished(game.ranking()));
    assert_eq!(game.places(), [(A, 1), (C, 2), (D, 3), (B, 4)]);
}

#[test]
fn after_a_black_last_card_the_next_to_play_names_the_colour() {
    let game =
        to(Goal::Places, &["wild_+4", IDLE, "green_1 green_2 green_3"]).after_moves("wild_+4");
    assert_eq!((game.sizes(), game.current), (vec![0, 7, 3], C));
    assert_eq!(game.after_moves("green green_1").current, B);
}

#[test]
fn the_winner_of_a_deal_scores_the_others_cards_and_the_deal_moves_on_one_seat() {
    let mut game = to(Goal::TwoHundred, &["red_1", "blue_9 wild", "green_skip"]);
    let events = game.attempt(A, "red_1").unwrap();
    assert!(events.contains(&Event::DealWon { seat: A, points: 79, score: 79 }));
    assert!(events.iter().any(|it| matches!(it, Event::Redealt { opener: B, cards: 7, .. })));
    let view = game.view(None);
    assert_eq!((view.players[0].score, view.deals, view.decision.is_some()), (79, 1, true));
}

#[test]
fn the_game_ends_at_the_goal_and_places_follow_the_score() {
    for (goal, scores) in
        [(Goal::TwoHundred, [150, 20, 199, 20]), (Goal::FiveHundred, [450, 20, 499, 20])]
    {
        let mut game = to(goal, &["red_1", "blue_0", "wild", "green_0"]);
        game.tally.scores = scores.into();
        assert_eq!(game.after_moves("red_1").places(), [(A, 1), (C, 2), (B, 3), (D, 3)]);
    }
}

/// A few here. `igroteka arena` plays as many as you like.
#[test]
fn bots_finish_every_preset_at_ten_seats() {
    for preset in Uno::PRESETS {
        let bots = [BotKind::Greedy, BotKind::Random].repeat(5);
        let mut arena = Arena::new(GameId::Uno, preset.options(Uno::OPTIONS), bots, 1).unwrap();
        assert!((0..40).all(|_| arena.play().len() == 1), "{preset:?}");
    }
}

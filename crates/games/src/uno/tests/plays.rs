//! The deal, drawing, and what each card does.

use serde_json::json;

use super::*;

#[test]
fn there_are_108_cards() {
    let copies = |name| Card::deck().filter(|&found| found == card(name)).count();
    assert_eq!(Card::deck().count(), 108);
    assert_eq!(
        ["red_0", "blue_1", "green_9", "red_+2", "red_skip", "red_reverse", "wild", "wild_+4"]
            .map(copies),
        [1, 2, 2, 2, 2, 2, 4, 4]
    );
    assert!(Card::kinds().all(|kind| Card::from_name(&kind.to_string()) == Some(kind)));
}

/// The first deal of four players that turns up such a card, with B as the opener.
fn opening(wanted: impl Fn(Card) -> bool) -> Uno {
    (0..).map(|seed| dealt(4, B, seed).0).find(|game| wanted(game.top)).unwrap()
}

#[test]
fn each_player_gets_seven_cards_and_an_opening_7_or_0_does_nothing() {
    for number in [7, 0, 5] {
        let game = opening(|top| top.face() == Some(Face::Number(number)));
        assert_eq!((game.sizes(), game.current, game.stage), (vec![7; 4], B, Stage::Play));
    }
}

#[test]
fn an_opening_skip_or_plus_two_hits_the_first_player() {
    let game = opening(|top| top.face() == Some(Face::Skip));
    assert_eq!((game.sizes(), game.current), (vec![7; 4], C));
    let game = opening(|top| top.face() == Some(Face::DrawTwo));
    assert_eq!((game.sizes(), game.current), (vec![7, 9, 7, 7], C));
}

#[test]
fn an_opening_reverse_lets_the_player_before_the_first_start() {
    let game = opening(|top| top.face() == Some(Face::Reverse));
    assert_eq!((game.current, game.clockwise), (A, false));
}

#[test]
fn on_an_opening_wild_the_first_player_names_the_colour_and_then_plays() {
    let game = opening(|top| top == Card::Wild).by(B, "green");
    assert_eq!((game.current, game.stage, game.colour), (B, Stage::Play, Some(Colour::Green)));
}

#[test]
fn an_opening_plus_four_goes_back_in() {
    assert!((0..500).all(|seed| dealt(4, A, seed).0.top != Card::WildFour));
}

#[test]
fn a_card_goes_on_its_colour_number_or_symbol_and_a_black_one_on_anything() {
    let hand = "red_1 blue_5 green_skip green_2 wild wild_+4";
    let listed = |words: &str| words.split(' ').map(action).collect::<Vec<_>>();
    let mut game = position("red_5", &[hand, IDLE]);
    assert_eq!(game.actions(A), listed("red_1 blue_5 wild wild_+4 uno"));
    assert_eq!(game.attempt(A, "green_2"), Err(Refusal::NotPlayable));
    assert_eq!(game.attempt(A, "red_2"), Err(Refusal::NotInHand));
    let game = position("yellow_skip", &[hand, IDLE]);
    assert_eq!(game.actions(A), listed("green_skip wild wild_+4 uno"));
}

#[test]
fn draw_is_refused_while_the_hand_holds_a_playable_card() {
    for hand in ["red_1 blue_2", "wild blue_2", "wild_+4 blue_2"] {
        for word in ["draw", "draw_all", "pass"] {
            assert_eq!(position("red_5", &[hand, IDLE]).attempt(A, word), Err(Refusal::MustPlay));
        }
    }
}

#[test]
fn a_player_draws_until_a_card_is_playable_and_must_play_it() {
    let start = position("red_5", &[IDLE, IDLE]).with_deck("blue_1 green_2 red_3 red_4");
    assert_eq!(start.clone().attempt(A, "pass"), Err(Refusal::MustDraw));
    for way in ["draw draw draw", "draw_all"] {
        let game = start.clone().after_moves(way);
        assert_eq!(
            (game.sizes(), game.actions(A)),
            (vec![6, 3], vec![action("red_3"), Action::Uno])
        );
    }
}

#[test]
fn with_draw_one_the_turn_passes_after_one_unplayable_card() {
    let mut game = position("red_5", &[IDLE, IDLE])
        .with_deck("blue_1 red_3 red_4")
        .with_rules(|rules| rules.draw_one = true);
    assert_eq!(game.attempt(A, "draw_all"), Err(Refusal::OneDrawOnly));
    let game = game.by(A, "draw").by(B, "draw");
    assert_eq!((game.sizes(), game.actions(B)), (vec![4, 4], vec![action("red_3"), Action::Uno]));
}

#[test]
fn an_empty_deck_is_rebuilt_from_the_play_pile_less_its_top_card_even_mid_penalty() {
    let game = position("red_5", &["red_+2 red_1 red_2", IDLE]).with_deck("yellow_1");
    let game = game.after_moves("red_+2");
    assert_eq!(game.hand(B), cards("red_5 yellow_1 green_9 blue_8 blue_9"));
    assert_eq!((game.top, game.view(None).pile), (card("red_+2"), 1));
}

#[test]
fn a_plus_four_with_up_to_three_cards_to_draw_is_partly_forgiven_and_loses_no_card() {
    for left in 0..=3 {
        let mut game = position("red_5", &["wild_+4 blue_1 blue_2", IDLE, IDLE]);
        let spare = game.deck.split_off(left);
        game.hands[2].extend(spare);
        game.hands[2].sort();
        let game = game.after_moves("wild_+4 blue accept");
        // The covered red 5 is drawn too.
        assert_eq!((game.hand(B).len(), game.current), (3 + left + 1, C));
        crate::conformance::Inspect::check_invariants(&game);
    }
}

#[test]
fn with_both_piles_empty_a_player_who_cannot_play_passes() {
    let mut game = position("red_5", &[IDLE, IDLE]).with_deck("");
    assert_eq!(game.attempt(A, "draw"), Err(Refusal::NothingToDraw));
    assert_eq!(game.clone().by(A, "pass").current, B);
    assert_eq!(game.with_deck("blue_1").by(A, "draw_all").current, B);
}

#[test]
fn skip_costs_the_next_player_their_turn() {
    assert_eq!(position("red_5", &["red_skip red_1", IDLE, IDLE]).by(A, "red_skip").current, C);
}

#[test]
fn reverse_turns_the_direction_and_is_a_skip_with_two_players() {
    let game = position("red_5", &["red_reverse red_1", IDLE, IDLE]);
    let reversed = game.clone().by(A, "red_reverse");
    assert_eq!((reversed.current, reversed.clockwise), (C, false));
    assert_eq!(game.without(C).by(A, "red_reverse").current, A);
}

#[test]
fn plus_two_makes_the_next_player_draw_and_lose_their_turn_with_no_stacking() {
    let mut game = position("red_5", &["red_+2 red_1", "blue_+2 red_2", IDLE]).by(A, "red_+2");
    assert_eq!((game.sizes(), game.current), (vec![1, 4, 3], C));
    assert_eq!(game.attempt(B, "blue_+2"), Err(Refusal::NotIdentical));
}

#[test]
fn after_a_black_card_its_player_names_a_colour() {
    let mut game = position("red_5", &["wild red_1 red_2", "red_3 blue_3"]);
    assert_eq!(game.attempt(A, "blue"), Err(Refusal::NoColourDue));
    let mut game = game.by(A, "wild");
    assert_eq!(game.attempt(A, "red_1"), Err(Refusal::NameColourFirst));
    assert_eq!(game.attempt(B, "blue"), Err(Refusal::NotYourTurn));
    assert_eq!(game.by(A, "blue").attempt(B, "red_3"), Err(Refusal::NotPlayable));
}

#[test]
fn an_unknown_colour_or_card_has_its_own_refusal() {
    let game = position("red_5", &[IDLE, IDLE]);
    let read = |action| crate::Rules::read_action(&game, &action).map(drop);
    assert_eq!(read(json!({"type": "colour", "colour": "pink"})), refused(Refusal::UnknownColour));
    assert_eq!(read(json!({"type": "play", "card": "red_10"})), refused(Refusal::UnknownCard));
    assert_eq!(read(json!({"type": "roll"})), Err(MoveRefusal::UnknownAction));
}

const FAIR: &str = "wild_+4 blue_5 blue_1";
const BLUFF: &str = "wild_+4 red_1 blue_1";

fn plus_four(hand: &str) -> Uno {
    position("red_5", &[hand, "wild_+4 blue_2 blue_3", IDLE]).after_moves("wild_+4 blue")
}

#[test]
fn accepting_a_plus_four_draws_four_and_loses_the_turn_with_no_stacking() {
    let mut game = plus_four(BLUFF);
    assert_eq!(game.attempt(B, "wild_+4"), Err(Refusal::AnswerFirst));
    let game = game.by(B, "accept");
    assert_eq!((game.sizes(), game.current), (vec![2, 7, 3], C));
}

#[test]
fn a_failed_challenge_draws_six_and_a_matching_number_is_no_bluff() {
    let game = plus_four(FAIR).by(B, "challenge");
    assert_eq!((game.sizes(), game.current), (vec![2, 9, 3], C));
}

#[test]
fn after_a_successful_challenge_the_offender_draws_four_and_the_challenger_plays() {
    let game = plus_four(BLUFF).by(B, "challenge");
    assert_eq!((game.sizes(), game.current, game.colour), (vec![6, 3, 3], B, Some(Colour::Blue)));
}

#[test]
fn a_bluff_is_judged_by_the_colour_in_force_and_the_hand_as_it_was() {
    let game = position("red_5", &["wild red_1 red_2", "wild_+4 red_3", IDLE])
        .with_deck("green_1 green_2")
        .after_moves("wild green wild_+4 red")
        .by(A, "uno");
    assert_eq!(game.hand(B), cards("red_3 green_1 green_2"));
    let verdict = game.clone().attempt(C, "challenge").unwrap().remove(0);
    assert_eq!(verdict, Event::Challenged { seat: C, by: B, bluff: false });
}

#[test]
fn nothing_reveals_a_bluff_before_the_verdict() {
    let seen = |hand| {
        let mut game = position("red_5", &[hand, IDLE, IDLE]);
        let events = [game.attempt(A, "wild_+4"), game.attempt(A, "blue")];
        (events, game.view(Some(B)), game.actions(B), game.turn)
    };
    assert_eq!(seen(FAIR), seen(BLUFF));
}

#[test]
fn only_the_victim_of_a_plus_four_may_answer_it() {
    assert_eq!(plus_four(BLUFF).attempt(C, "challenge"), Err(Refusal::NotYourChallenge));
    let mut game = plus_four(BLUFF).by(B, "accept");
    assert_eq!(game.attempt(C, "challenge"), Err(Refusal::NothingToChallenge));
}

#[test]
fn with_challenges_off_a_plus_four_is_simply_drawn() {
    let game = position("red_5", &[BLUFF, IDLE, IDLE]).with_rules(|rules| rules.challenge = false);
    let game = game.after_moves("wild_+4 blue");
    assert_eq!((game.sizes(), game.current), (vec![2, 7, 3], C));
}

#[test]
fn after_a_7_its_player_names_another_and_they_swap_hands() {
    let mut game = position("red_5", &["red_7 red_1 red_2", IDLE, "green_1", IDLE]).without(D);
    assert_eq!(game.attempt(A, "C"), Err(Refusal::NoSwapDue));
    let mut game = game.by(A, "red_7");
    assert_eq!(game.attempt(A, "red_1"), Err(Refusal::SwapFirst));
    assert_eq!(game.attempt(A, "A"), Err(Refusal::SwapWithSelf));
    assert_eq!(game.attempt(A, "D"), Err(Refusal::NoSuchPlayer));
    let game = game.by(A, "C");
    assert_eq!([game.hand(A), game.hand(C)], [cards("green_1"), cards("red_1 red_2")]);
    assert_eq!(game.current, B);
}

#[test]
fn with_two_players_the_swap_is_automatic() {
    let game = position("red_5", &["red_7 red_1 red_2", IDLE]).by(A, "red_7");
    assert_eq!((game.sizes(), game.current), (vec![3, 2], B));
}

#[test]
fn after_a_0_all_hands_pass_round_in_the_direction_of_play() {
    let game = position("red_5", &["red_0 red_1", "red_2", "red_3", "red_4"]).without(C);
    let hands = |game: Uno| [A, B, D].map(|seat| game.hand(seat)[0].to_string()).join(" ");
    assert_eq!(hands(game.clone().by(A, "red_0")), "red_4 red_1 red_2");
    assert_eq!(hands(Uno { clockwise: false, ..game }.by(A, "red_0")), "red_2 red_4 red_1");
}

#[test]
fn with_seven_zero_off_they_are_ordinary_cards() {
    let game = position("red_5", &["red_7 red_1 red_2", "red_0 red_3 red_4", IDLE])
        .with_rules(|rules| rules.seven_zero = false)
        .after_moves("red_7 red_0");
    assert_eq!([game.hand(A), game.hand(B)], [cards("red_1 red_2"), cards("red_3 red_4")]);
}

#[test]
fn a_match_stored_by_the_first_release_still_loads() {
    let stored = r#"{"rules":{"seven_zero":true,"jump_in":true,"challenge":true,"draw_one":false},
        "deck":"qC","played":"5","top":"wild_+4","covered":"red_5","colour":"blue",
        "hands":["1","Zlm"],"excluded":[],"clockwise":true,"current":1,
        "stage":{"challenge":{"by":0,"victim":1,"on":"red","bluff":true}},
        "turn_begun":false,"called":[],"owes_call":0,"turn":2,"laid_at":1}"#;
    let game = position("red_5", &["wild_+4 red_1", IDLE]).with_deck("red_+2 wild");
    assert_eq!(serde_json::from_str::<Uno>(stored).unwrap(), game.after_moves("wild_+4 blue"));
}

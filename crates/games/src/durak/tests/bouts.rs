//! The deal, and a bout from its first card to the refill.

use serde_json::json;

use super::*;
use crate::{GameId, GameRefusal, Match, MoveRefusal};

#[test]
fn each_player_gets_six_of_36_cards_and_the_host_attacks_first() {
    let names: Vec<String> = Deck::default().cards().map(|card| card.to_string()).collect();
    assert_eq!((names.len(), names[0].as_str(), names[35].as_str()), (36, "6s", "Ad"));
    for seats in 2..=6 {
        let view = dealt(seats, B, 1).0.view(None);
        assert!(view.players.iter().all(|player| player.cards == 6));
        assert_eq!((view.deck, view.attacker), (36 - 6 * seats, B));
        assert_eq!(view.defender, Seat(2 % seats));
    }
}

#[test]
fn the_trump_is_a_random_card_that_is_drawn_last() {
    let games: Vec<Durak> = (0..20).map(|seed| dealt(2, A, seed).0).collect();
    assert!(games.iter().any(|game| game.trump != games[0].trump));
    assert!(games.into_iter().all(|mut game| game.deck.lift(24).last() == Some(&game.trump)));
}

#[test]
fn with_six_players_the_trump_is_shown_and_dealt_to_the_last_seat() {
    let game = dealt(6, A, 1).0;
    let view = game.view(None);
    assert_eq!(view.deck, 0);
    assert!(game.held(Seat(5)).contains(&view.trump));
}

#[test]
fn a_higher_card_of_the_suit_or_any_trump_beats_a_plain_card() {
    let mut game = position(&["9h 6c", "8h 10h Ad 6s"], "").after_moves("9h");
    assert_eq!(game.attempt(B, "8h"), Err(Refusal::DoesNotBeat));
    assert_eq!(game.attempt(B, "Ad"), Err(Refusal::DoesNotBeat));
    let defend = |name| Action::Defend { card: card(name), against: None };
    assert_eq!(game.actions(B), [defend("10h"), defend("6s"), Action::Take]);
}

#[test]
fn only_a_higher_trump_beats_a_trump() {
    let game = position(&["9s 6c", "8s 10s Ah"], "").after_moves("9s");
    assert_eq!(
        game.actions(B),
        [Action::Defend { card: card("10s"), against: None }, Action::Take]
    );
}

#[test]
fn after_a_beat_the_attacker_adds_a_rank_on_the_table_or_ends() {
    let mut game = position(&["7h 7d 9c Kc", "9h Ad Ac"], "").after_moves("7h 9h");
    assert_eq!(game.attempt(A, "Kc"), Err(Refusal::RankNotOnTable));
    let attack = |name| Action::Attack { card: card(name) };
    assert_eq!(game.actions(A), [attack("7d"), attack("9c"), Action::End]);
}

#[test]
fn an_attack_cannot_be_transferred() {
    let mut game = position(&["7h 8c", "7d 9c", "Ac Ad"], "").after_moves("7h");
    let transfer = Action::Attack { card: card("7d") };
    assert_eq!(game.apply(B, transfer, &mut rng(), &mut Vec::new()), Err(Refusal::BeatOrTake));
    assert_eq!(game.attempt(B, "7d"), Err(Refusal::DoesNotBeat));
}

#[test]
fn no_cards_are_added_after_a_take() {
    let mut game = position(&["7h 7d", "9c 10c", "Ac Ad"], "").after_moves("7h take");
    assert_eq!(game.attempt(A, "7d"), Err(Refusal::NotYourTurn));
    assert_eq!(game.held(B), cards("7h 9c 10c"));
}

#[test]
fn only_the_attacker_adds_cards_and_only_after_a_beat() {
    let mut game = position(&["7h 7d", "9h 10c", "7c Ad"], "").after_moves("7h");
    assert_eq!(game.attempt(A, "7d"), Err(Refusal::NotYourTurn));
    game.attempt(B, "9h").unwrap();
    assert_eq!(game.attempt(C, "7c"), Err(Refusal::NotYourTurn));
}

#[test]
fn a_bout_ends_by_itself_after_six_beaten_attacks() {
    let game = position(&["6h 6d 6c 7c 8h 8d 9c", "7h 7d 8c 9h 9d 10c Ah"], "")
        .after_moves("6h 7h 6d 7d 6c 8c 7c 10c 8h 9h 8d 9d");
    assert_eq!((game.bout(), game.view(None).discarded), ((B, A), 12));
}

#[test]
fn a_bout_holds_no_more_attacks_than_the_defender_held() {
    let game = position(&["6h 6d 6c", "7h 7d"], "Ah Ad Ac Kh Kd Kc Qh");
    assert_eq!(game.view(None).limit, 2);
    assert_eq!(game.after_moves("6h 7h 6d 7d").bout(), (B, A));
}

#[test]
fn a_bout_ends_by_itself_when_the_attackers_last_card_is_beaten() {
    let game = position(&["6h", "7h 7d"], "Ah Ad").after_moves("6h");
    assert_eq!(game.status(), Status::awaiting(B));
    assert_eq!(game.after_moves("7h").bout(), (B, A));
}

#[test]
fn a_bout_waits_even_for_a_player_with_no_choice_because_skipping_would_tell() {
    let game = position(&["6h Kc", "7h 8d"], "");
    assert_eq!(game.clone().after_moves("6h 7h").actions(A), [Action::End]);
    assert_eq!(game.after_moves("Kc").actions(B), [Action::Take]);
}

#[test]
fn end_needs_a_table_that_is_all_beaten_and_take_an_unbeaten_card() {
    let mut game = position(&["6h Kc", "7h 8d"], "");
    assert_eq!(game.attempt(A, "end"), Err(Refusal::AttackFirst));
    assert_eq!(game.attempt(A, "take"), Err(Refusal::NotDefending));
    assert_eq!(game.attempt(B, "take"), Err(Refusal::NotYourTurn));
    let mut game = game.after_moves("6h");
    assert_eq!(game.attempt(A, "end"), Err(Refusal::NotYourTurn));
    assert_eq!(game.attempt(B, "end"), Err(Refusal::BeatOrTake));
    assert_eq!(game.after_moves("7h").attempt(B, "take"), Err(Refusal::NotYourTurn));
}

#[test]
fn a_defender_who_could_beat_may_take_and_takes_the_whole_table() {
    let game = position(&["6h 6d Kc", "7h 8d"], "").after_moves("6h 7h 6d take");
    assert_eq!(game.held(B), cards("6h 6d 7h 8d"));
}

#[test]
fn a_card_that_is_not_held_or_does_not_exist_is_refused() {
    assert_eq!(position(&["6h", "7h"], "").attempt(A, "7h"), Err(Refusal::NotInHand));
    assert_eq!(position(&["6h", "7h"], "").attempt(A, "5s"), Err(Refusal::UnknownCard));
    let options = Options::default();
    let setup = Setup::new(2, &options);
    let table = Match::deal(GameId::Durak, setup, [0; 32]).0;
    for name in ["1s", "", "6", "Дs", "6♠"] {
        assert_eq!(
            table.read_action(&json!({"type": "attack", "card": name})),
            Err(MoveRefusal::Rule(GameRefusal::Durak(Refusal::UnknownCard)))
        );
    }
}

#[test]
fn the_attacker_refills_to_six_and_then_the_defender() {
    let game =
        position(&["6h 6d 6c Kc Kd", "7h 8d 9d 10d Jd Qd"], "Ah Ad Ac Kh").after_moves("6h 7h end");
    assert_eq!(game.held(A), cards("6c 6d Kc Kd Ah Ad"));
    assert_eq!(game.held(B), cards("8d 9d 10d Jd Qd Ac"));
    assert_eq!(*game.deck, cards("Kh"));
}

#[test]
fn after_a_defence_the_defender_attacks_and_after_a_take_the_next_player() {
    let game = position(&["6h 6d", "7h 8d", "Ah Ad"], "");
    assert_eq!(game.clone().after_moves("6h 7h end").bout(), (B, C));
    assert_eq!(game.after_moves("6h take").bout(), (C, A));
}

#[test]
fn players_who_are_out_or_excluded_are_skipped() {
    let game = position(&["6h 6d", "7h", "Ah Ad", "Kh Kd"], "").without(C).after_moves("6h 7h");
    assert_eq!(game.bout(), (D, A));
}

#[test]
fn a_spectator_sees_the_table_the_trump_the_counts_and_who_is_out() {
    let game = position(&["10h", "Qd Ac", "Kh"], "").after_moves("10h");
    let player = |cards, place| json!({"cards": cards, "place": place, "excluded": false});
    assert_eq!(
        serde_json::to_value(game.view(None)).unwrap(),
        json!({
            "trump": "6s", "deck": 0, "discarded": 0, "attacker": 0, "defender": 1, "limit": 2,
            "players": [player(0, Some(1)), player(2, None), player(1, None)],
            "table": [{"attack": "10h", "defence": null}], "ending": null,
        })
    );
    assert_eq!(serde_json::to_value(game.view(Some(B))).unwrap()["hand"], json!(["Qd", "Ac"]));
}

#[test]
fn the_default_is_the_cheapest_attack_then_end_or_take() {
    let default = |game: &Durak| game.default_action(game.mover(), &mut rng()).unwrap();
    let game = position(&["6s Kh Qd Qc", "Ac Ad As"], "");
    assert_eq!(default(&game), Action::Attack { card: card("Qc") });
    assert_eq!(default(&game.clone().after_moves("Qc")), Action::Take);
    assert_eq!(default(&game.after_moves("Qc Ac")), Action::End);
}

#[test]
fn a_match_stored_by_the_first_release_still_loads() {
    let stored = r#"{"trump":"6s","deck":"0Z","hands":[8,64],"table":"1","discarded":0,"attacker":0,
        "defender":1,"limit":1,"out":[],"excluded":[],"takes":0,"ending":null,"turn":1}"#;
    let game: Durak = serde_json::from_str(stored).unwrap();
    assert_eq!(game, position(&["6h 6d", "7c"], "Ad 6s").after_moves("6h"));
}

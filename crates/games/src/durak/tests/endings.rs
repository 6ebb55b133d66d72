//! Going out, exclusions, the stall and the ranking.

use super::*;

#[test]
fn with_two_left_the_attackers_last_card_ends_the_match_so_there_is_no_draw() {
    let game = position(&["6h", "7h"], "").after_moves("6h");
    assert_eq!(game.places(), [(A, 1), (B, 2)]);
    assert_eq!(game.ending, Some(Ending::Fool { seat: B }));
}

#[test]
fn with_more_left_the_attacker_is_out_at_once_and_the_defender_still_answers() {
    let mut game = position(&["6h", "7h", "8h"], "");
    assert!(game.attempt(A, "6h").unwrap().contains(&Event::WentOut { seat: A, place: 1 }));
    assert_eq!(game.status(), Status::awaiting(B));
    assert_eq!(game.clone().after_moves("take").bout(), (C, B));
    assert_eq!(game.after_moves("7h").places(), [(A, 1), (B, 2), (C, 3)]);
}

#[test]
fn an_empty_hand_is_not_out_while_it_can_draw() {
    let game = position(&["6h", "7h", "8h"], "Ah").after_moves("6h 7h");
    assert_eq!((game.held(A), game.out.clone(), game.bout()), (cards("Ah"), vec![B], (C, A)));
}

#[test]
fn a_defender_who_beats_with_their_last_card_leaves_the_attacker_the_fool() {
    let game = position(&["6h 7d", "7h"], "").after_moves("6h 7h");
    assert_eq!(
        (game.places(), game.ending),
        (vec![(B, 1), (A, 2)], Some(Ending::Fool { seat: A }))
    );
}

#[test]
fn when_an_exclusion_leaves_one_player_they_take_the_best_free_place_and_are_no_fool() {
    let game = position(&["6h", "7h 8d", "8h"], "").after_moves("6h").without(C);
    assert_eq!((game.places(), game.ending), (vec![(A, 1), (B, 2)], Some(Ending::Walkover)));
}

#[test]
fn an_excluded_hand_is_discarded_face_down() {
    let (mut game, mut events) = (position(&["6h", "7h", "8h 9h"], "Ah"), Vec::new());
    game.remove(C, &mut rng(), &mut events);
    assert_eq!(events, [Event::Removed { seat: C, table_discarded: false }]);
    assert_eq!((game.view(None).discarded, game.view(None).deck), (2, 1));
}

#[test]
fn when_the_attacker_is_excluded_the_table_goes_and_the_defender_refills_and_attacks() {
    let game = position(&["6h 6d Kc", "7h 8c", "8h"], "Ah").after_moves("6h 7h 6d").without(A);
    assert_eq!((game.bout(), game.held(B)), ((B, C), cards("8c Ah")));
    assert_eq!((game.table.cards().count(), game.discarded.size()), (0, 4));
}

#[test]
fn when_the_defender_is_excluded_the_table_goes_and_the_attacker_refills_and_the_next_attacks() {
    let game = position(&["6h", "7h 8c", "8h"], "Ah").after_moves("6h").without(B);
    assert_eq!((game.bout(), game.held(A)), ((C, A), cards("Ah")));
    assert_eq!((game.table.cards().count(), game.discarded.size()), (0, 3));
}

#[test]
fn a_bystanders_exclusion_leaves_the_bout_and_its_clock_running() {
    let before = position(&["6h 6d", "7h 8c", "8h"], "Ah").after_moves("6h");
    let after = before.clone().without(C);
    assert_eq!((after.turn, after.actions(B)), (before.turn, before.actions(B)));
    assert_eq!(after.table, before.table);
}

#[test]
fn a_player_who_is_out_keeps_their_place_whatever_happens() {
    let game = position(&["6h", "7h", "8h"], "").after_moves("6h");
    assert_eq!(game.clone().without(A), game);
    assert_eq!(game.without(A).after_moves("7h").places(), [(A, 1), (B, 2), (C, 3)]);
}

fn lowest_move(game: &mut Durak) -> Action {
    let seat = game.mover();
    let action = bot::choose(BotKind::Greedy, Suit::Spades, &game.actions(seat), &mut rng());
    game.apply(seat, action.unwrap(), &mut rng(), &mut Vec::new()).unwrap();
    action.unwrap()
}

#[test]
fn fifty_takes_in_a_row_with_no_deck_rank_the_rest_by_fewest_cards_and_ties_share_a_place() {
    let mut game = position(&["Ah 6c", "Kh", "Qh 7c"], "");
    let mut takes = 0;
    while game.ending.is_none() {
        takes += u32::from(lowest_move(&mut game) == Action::Take);
    }
    assert_eq!((takes, game.ending), (50, Some(Ending::Stalled)));
    let sizes: Vec<(u8, u8)> =
        game.places().into_iter().map(|(seat, place)| (game.hand(seat).size(), place)).collect();
    assert_eq!(sizes, [(1, 1), (2, 2), (2, 2)]);
}

#[test]
fn the_count_of_takes_needs_an_empty_deck_and_starts_again_after_a_defence() {
    assert_eq!(position(&["6h 6d", "7h"], "Ah").after_moves("6h take").takes, 0);
    let game = position(&["6h 6d 6c", "7d 7h"], "").after_moves("6h take");
    assert_eq!(game.takes, 1);
    assert_eq!(game.after_moves("6d 7d end").takes, 0);
}

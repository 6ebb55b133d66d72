//! Throwing in and transferring.

use super::*;
use crate::{GameRefusal, MoveRefusal};

const THROW_IN: HouseRules =
    HouseRules { throw_in: ThrowIn::All, transfer: false, deck: Deck::FromSix };
const NEIGHBOURS: HouseRules = HouseRules { throw_in: ThrowIn::Neighbours, ..THROW_IN };
const TRANSFER: HouseRules = HouseRules { transfer: true, ..THROW_IN };
const TRANSFER_ALONE: HouseRules = HouseRules { throw_in: ThrowIn::Off, ..TRANSFER };

/// A attacks B. C holds a seven and a nine, and D nothing that fits.
fn four(rules: HouseRules) -> Durak {
    position_under(rules, &["7h 7d 9c Ac", "9h 10d 8c 7s Kh Kd", "7c 9d Qc", "Jc Ah"], "")
}

impl Durak {
    fn awaits(&self) -> Vec<Seat> {
        self.status().awaited().into()
    }

    /// An attack that was chosen at `turn`.
    fn send(&mut self, seat: Seat, turn: u64, name: &str) -> Result<(), MoveRefusal> {
        let action = Action::Attack { card: card(name) }.into();
        crate::Rules::apply(self, seat, turn, action, &mut rng()).map(drop)
    }
}

fn refused(refusal: Refusal) -> Result<(), MoveRefusal> {
    Err(MoveRefusal::Rule(GameRefusal::Durak(refusal)))
}

#[test]
fn the_attacker_adds_matching_cards_without_waiting_and_several_lie_unbeaten() {
    let mut game = four(THROW_IN).after_moves("7h").by(A, "7d");
    assert_eq!((game.awaits(), game.table.unbeaten().count()), (vec![B], 2));
    assert_eq!(game.attempt(A, "9c"), Err(Refusal::RankNotOnTable));
    assert_eq!(game.attempt(A, "end"), Err(Refusal::DefenceFirst));
    assert_eq!(game.attempt(C, "7c"), Err(Refusal::AttackerFirst));
}

#[test]
fn the_defender_says_which_card_is_covered_unless_only_one_fits() {
    let mut game = four(THROW_IN).after_moves("7h").by(A, "7d");
    assert_eq!(game.attempt(B, "7s"), Err(Refusal::WhichAttack));
    assert_eq!(game.attempt(B, "8c"), Err(Refusal::DoesNotBeat));
    assert_eq!(game.attempt(B, "7h/10d"), Err(Refusal::DoesNotBeat));
    assert_eq!(game.attempt(B, "7c/7s"), Err(Refusal::NoSuchAttack));
    let game = game.after_moves("7d/7s 9h");
    assert_eq!(game.table.cards().collect::<Vec<_>>(), cards("7h 9h 7d 7s"));
}

#[test]
fn once_the_attacker_passes_all_others_are_awaited_for_eight_seconds_whatever_they_hold() {
    let game = four(THROW_IN).after_moves("7h 9h");
    assert_eq!((game.awaits(), game.phase_limit(None)), (vec![A], None));
    let mut game = game.after_moves("end");
    assert_eq!((game.awaits(), game.phase_limit(None)), (vec![C, D], Some(Duration::from_secs(8))));
    assert_eq!(game.attempt(A, "7d"), Err(Refusal::AlreadyPassed));

    let turn = game.turn;
    let mut game = game.by(D, "end");
    assert_eq!((game.awaits(), game.turn), (vec![C], turn));
    game.end_phase(&mut rng(), &mut Vec::new());
    assert_eq!((game.bout(), game.discarded.size()), ((B, C), 2));
    assert_eq!(game.send(C, turn, "7c"), refused(Refusal::ThrowInTooLate));
}

#[test]
fn between_neighbours_only_the_player_after_the_defender_throws_in() {
    let mut game = four(NEIGHBOURS).after_moves("7h 9h end");
    assert_eq!((game.awaits(), game.attempt(D, "Jc")), (vec![C], Err(Refusal::NeighboursOnly)));
}

#[test]
fn a_new_rank_lets_everyone_add_again_the_attacker_first() {
    let game = four(THROW_IN).after_moves("7h 9h end").by(D, "end").by(C, "7c");
    assert_eq!(game.clone().after_moves("7s").awaits(), [C]);
    let game = game.after_moves("8c");
    assert_eq!(game.awaits(), [A]);
    assert_eq!(game.after_moves("end").awaits(), [C, D]);
}

#[test]
fn after_a_take_all_may_still_add_in_the_same_order_and_the_defender_gets_everything() {
    let game = four(THROW_IN).after_moves("7h take");
    assert_eq!((game.awaits(), game.view(None).taking), (vec![A], true));
    let game = game.after_moves("7d end 7c end end");
    assert_eq!((game.held(B).len(), game.bout()), (9, (C, D)));
}

#[test]
fn cards_count_in_the_order_of_arrival_up_to_what_the_defender_holds() {
    let hands = ["7h Ac", "9h Kd Ks", "7c 7d Qc", "9c 7s Ah"];
    let mut game = position_under(THROW_IN, &hands, "").after_moves("7h 9h end");
    let turn = game.turn;
    assert_eq!([game.send(D, turn, "9c"), game.send(C, turn, "7c")], [Ok(()); 2]);
    assert_eq!(game.send(D, turn, "7s"), refused(Refusal::BoutIsFull));
    assert_eq!(game.table.unbeaten().collect::<Vec<_>>(), cards("9c 7c"));
    assert_eq!(game.after_moves("take").bout(), (C, D));
}

#[test]
fn a_bout_holds_five_attacks_until_the_first_discard_and_then_six() {
    let hands = ["6h 6d 6c 7d 7c 7s Ah", "7h 8d 8c 9d 9c Kh Kd Kc"];
    let game = position_under(THROW_IN, &hands, "");
    assert_eq!(game.limit, 5);
    let game = game.after_moves("6h 7h 6d 8d 6c 8c 7d 9d 7c 9c");
    assert_eq!((game.bout(), game.discarded.size()), ((B, A), 10));
    let later = position_under(THROW_IN, &hands, "").after_moves("6h 7h end");
    assert_eq!(later.limit, 6);
}

#[test]
fn the_attacker_refills_first_then_the_others_clockwise_and_the_defender_last() {
    let full = |own: &str, suit| format!("{own} 10{suit} J{suit} Q{suit} K{suit} A{suit}");
    let hands = [full("7h", 'h'), full("9h", 's'), full("7c", 'c'), full("7d", 'd')];
    let game = position_under(THROW_IN, &hands.each_ref().map(String::as_str), "6h 6c 6d 6s");
    let game = game
        .after_moves("7h 9h end")
        .by(D, "7d")
        .by(C, "7c")
        .after_moves("7c/10s 7d/Js end end end");
    for (seat, name) in [(A, "6h"), (C, "6c"), (D, "6d"), (B, "6s")] {
        assert!(game.hand(seat).holds(card(name)), "{seat:?}");
    }
}

#[test]
fn players_go_out_when_the_bout_ends_in_the_order_in_which_their_hands_emptied() {
    let game = position_under(THROW_IN, &["7h 8d", "9h 8c Ad Kh", "7c", "Jc Ah"], "");
    let game = game.after_moves("7h 9h end 7c 8c 8d");
    assert_eq!((game.awaits(), game.out.clone()), (vec![B], vec![]));
    assert_eq!(game.after_moves("Ad end").out, [C, A]);
}

#[test]
fn if_nobody_is_left_with_cards_the_last_two_share_a_place_and_there_is_no_fool() {
    let game = position_under(THROW_IN, &["7h", "9h 9c", "7c"], "").after_moves("7h 9h 7c 9c");
    assert_eq!((game.places(), game.fool()), (vec![(A, 1), (B, 2), (C, 2)], None));
    let two = position_under(THROW_IN, &["7h", "9h"], "");
    assert_eq!(two.clone().after_moves("7h 9h").places(), [(A, 1), (B, 1)]);
    assert_eq!(two.after_moves("7h take").fool(), Some(B));
}

#[test]
fn a_transfer_makes_the_defender_the_attacker_and_the_next_player_defend() {
    let game = four(TRANSFER).after_moves("7h >7s");
    assert_eq!((game.bout(), game.awaits(), game.limit), ((B, C), vec![C], 3));
    let two = position_under(TRANSFER, &["7h 8h 9h", "7c Ad"], "").after_moves("7h >7c");
    assert_eq!(two.bout(), (B, A));
}

#[test]
fn each_wrong_transfer_has_its_own_refusal() {
    let attempt = |game: Durak, word| game.clone().attempt(game.defender, word).unwrap_err();
    let led = |rules| four(rules).after_moves("7h");
    assert_eq!(attempt(led(THROW_IN), ">7s"), Refusal::NoTransfers);
    assert_eq!(attempt(led(TRANSFER), ">8c"), Refusal::TransferNeedsRank);
    assert_eq!(attempt(led(TRANSFER).after_moves("9h 7d"), ">7s"), Refusal::TransferAfterCover);
    assert_eq!(attempt(led(TRANSFER).after_moves(">7s"), ">7c"), Refusal::TransferUnanswerable);
}

#[test]
fn a_trump_of_the_rank_is_offered_both_to_cover_and_to_transfer() {
    let actions = four(TRANSFER).after_moves("7h").actions(B);
    let (seven, against) = (card("7s"), Some(card("7h")));
    assert!(actions.contains(&Action::Transfer { card: seven }));
    assert!(actions.contains(&Action::Defend { card: seven, against }));
}

#[test]
fn transferring_alone_has_open_attacks_but_no_throwing_in() {
    let mut game = four(TRANSFER_ALONE).after_moves("7h").by(A, "7d");
    assert_eq!((game.limit, game.attempt(C, "7c")), (6, Err(Refusal::NotYourTurn)));
    assert_eq!(game.clone().after_moves("take").bout(), (C, D));
    assert_eq!(game.after_moves("9h 10d end").bout(), (B, C));
    let last_cards = position_under(TRANSFER_ALONE, &["7h", "9h"], "").after_moves("7h 9h");
    assert_eq!(last_cards.ending, Some(Ending::NoFool));
}

#[test]
fn a_bot_throws_in_only_after_slow_channels_have_had_their_chance() {
    let game = four(THROW_IN).after_moves("7h 9h end");
    let plan = |seat| {
        Durak::bot(BotKind::Greedy, seat, &game.view(Some(seat)), &game.actions(seat), &mut rng())
            .unwrap()
    };
    assert_eq!(
        (plan(C).action, plan(D).action),
        (Action::Attack { card: card("7c") }, Action::End)
    );
    assert!(plan(C).pause.after_delivery && plan(C).pause.length > Duration::from_secs(2));
}

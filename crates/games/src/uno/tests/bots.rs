//! The bots, their pace, and the figure that an independent simulation of the rules gave.

use super::*;
use crate::GameId;
use crate::arena::Arena;

fn plan(kind: BotKind, game: &Uno, seat: Seat, rng: &mut GameRng) -> Option<(Action, u128)> {
    let plan = Uno::bot(kind, seat, &game.view(Some(seat)), &game.actions(seat), rng)?;
    assert!(plan.pause.after_delivery);
    Some((plan.action, plan.pause.length.as_millis()))
}

fn greedy(game: &Uno) -> Action {
    plan(BotKind::Greedy, game, game.current, &mut rng()).unwrap().0
}

#[test]
fn greedy_keeps_black_cards_and_plays_its_longest_colour() {
    let game = position("red_5", &["wild wild_+4 red_9 blue_5 blue_1", IDLE]);
    assert_eq!(greedy(&game), action("blue_5"));
    assert_eq!(greedy(&position("red_5", &["wild red_1", IDLE])), action("red_1!"));
}

#[test]
fn greedy_uses_7_and_0_only_to_get_a_smaller_hand() {
    let (small, large) = ("green_1", "green_2 green_3 green_4 green_5 green_6");
    let hand = "red_7 red_0 red_1 blue_1";
    assert_eq!(greedy(&position("red_5", &[hand, small, large])), action("red_7"));
    assert_eq!(greedy(&position("red_5", &[hand, large, large])), action("red_1"));
    let hand = "red_0 red_1 blue_1 blue_2";
    assert_eq!(greedy(&position("red_5", &[hand, large, small])), action("red_0!"));
    assert_eq!(greedy(&position("red_5", &[hand, small, large])), action("red_1"));
}

#[test]
fn greedy_challenges_only_a_large_hand() {
    let answer = |hand| greedy(&position("red_5", &[hand, IDLE]).after_moves("wild_+4 red"));
    assert_eq!(answer("wild_+4 red_1 red_2"), Action::Accept);
    let large = "wild_+4 blue_1 blue_2 blue_3 blue_4 blue_5 blue_6 green_1 green_2";
    assert_eq!(answer(large), Action::Challenge);
}

#[test]
fn random_plays_any_legal_card_and_draws_only_when_it_must() {
    let (game, mut rng) = (position("red_5", &["red_1 wild blue_1", IDLE]), rng());
    let chosen: Vec<_> =
        (0..50).filter_map(|_| plan(BotKind::Random, &game, A, &mut rng)).collect();
    let expected = [(action("red_1"), 1500), (action("wild"), 1500)];
    assert!(chosen.iter().all(|it| expected.contains(it)));
    assert!(expected.iter().all(|it| chosen.contains(it)));
    let stuck = position("red_5", &[IDLE, IDLE]);
    assert_eq!(plan(BotKind::Random, &stuck, A, &mut rng), Some((Action::DrawAll, 1500)));
}

#[test]
fn bots_wait_three_seconds_to_jump_in_or_catch_and_four_to_move_while_someone_is_exposed() {
    let game = position("red_5", &["red_skip red_1", "red_5 blue_1 blue_2", IDLE]);
    for &kind in BotKind::ALL {
        assert_eq!(plan(kind, &game, B, &mut rng()), Some((action("red_5"), 3000)));
        assert_eq!(plan(kind, &game, C, &mut rng()), None);
        let exposed = game.clone().by(A, "red_1");
        assert_eq!(plan(kind, &exposed, B, &mut rng()), Some((Action::Uno, 3000)));
        assert_eq!(plan(kind, &exposed, C, &mut rng()), Some((Action::Uno, 3000)));
    }
    let exposed = game.without(C).by(A, "red_skip");
    assert_eq!(plan(BotKind::Random, &exposed, A, &mut rng()), Some((action("red_1"), 4000)));
    assert_eq!(plan(BotKind::Greedy, &exposed, A, &mut rng()), Some((Action::Uno, 1500)));
}

#[test]
fn bots_finish_their_matches_at_every_size() {
    for (seats, &kind) in (2..=6).flat_map(|seats| std::iter::repeat(seats).zip(BotKind::ALL)) {
        let arena = Arena::new(GameId::Uno, Options::default(), vec![kind; seats], 1).unwrap();
        let mut arena = arena.with_budget(Budget(0));
        assert!((0..50).all(|_| arena.play().len() == 1));
    }
}

/// The reference has no jump-ins, bluffs or missed calls, so nobody is offered any.
#[test]
fn greedy_wins_42_percent_against_three_random_bots() {
    let (mut rng, mut events) = (rng(), Vec::new());
    let mut greedy_wins = |seed: u64| {
        let mut game = dealt(4, Seat(seed as u8 % 4), seed).0.with_rules(|it| it.challenge = false);
        while game.stage != Stage::Over {
            let (seat, view) = (game.current, game.view(Some(game.current)));
            let mut actions = game.actions(seat);
            if game.hand(seat).iter().any(|card| card.colour() == game.colour) {
                actions.retain(|it| !matches!(it, Action::Play { card: Card::WildFour, .. }));
            }
            let kind = if seat == A { BotKind::Greedy } else { BotKind::Random };
            let plan = Uno::bot(kind, seat, &view, &actions, &mut rng).unwrap();
            game.apply(seat, plan.action, &mut rng, &mut events).unwrap();
            game.owes_call = None;
            events.clear();
        }
        game.current == A
    };
    let wins = (0..10_000).filter(|&seed| greedy_wins(seed)).count();
    println!("{wins} of 10,000");
    assert!((4_000..4_400).contains(&wins), "{wins} of 10,000");
}

//! The bots, and the figures that an independent simulation of the rules gave.

use super::*;
use crate::GameId;
use crate::arena::Arena;

fn choices(kind: BotKind, game: &Durak) -> Vec<Action> {
    let (actions, mut rng) = (game.actions(game.mover()), rng());
    let chosen: Vec<_> =
        (0..50).filter_map(|_| bot::choose(kind, Suit::Spades, &actions, &mut rng)).collect();
    actions.into_iter().filter(|action| chosen.contains(action)).collect()
}

#[test]
fn lowest_plays_plain_before_trump_and_then_by_rank_and_never_passes_by_choice() {
    let game = position(&["6s Ah 9d 9s", "7s Kd Qd"], "");
    let lowest = |moves| choices(BotKind::Greedy, &game.clone().after_moves(moves));
    assert_eq!(lowest(""), [Action::Attack { card: card("9d") }]);
    assert_eq!(lowest("9d"), [Action::Defend { card: card("Qd"), against: None }]);
    assert_eq!(lowest("9d Qd"), [Action::Attack { card: card("9s") }]);
    assert_eq!(lowest("9d Qd 9s"), [Action::Take]);
}

#[test]
fn random_plays_any_legal_card_and_takes_or_ends_only_when_it_must() {
    let game = position(&["9d Ah", "7s Kd 6c"], "").after_moves("9d");
    let defend = |name| Action::Defend { card: card(name), against: None };
    assert_eq!(choices(BotKind::Random, &game), [defend("Kd"), defend("7s")]);
    assert_eq!(choices(BotKind::Random, &game.after_moves("Kd")), [Action::End]);
}

#[test]
fn lowest_beats_random_in_83_percent() {
    let bots = vec![BotKind::Greedy, BotKind::Random];
    let mut arena = Arena::new(GameId::Durak, Options::default(), bots, 1).unwrap();
    let wins = (0..10_000).filter(|_| arena.play() == [0]).count();
    println!("{wins} of 10,000");
    assert!((8_150..8_450).contains(&wins), "{wins} of 10,000");
}

/// Among `lowest` bots, because only they can go round in circles.
#[test]
fn a_hundred_thousand_matches_end_at_each_size() {
    let (mut rng, mut events) = (rng(), Vec::new());
    let mut stalled = [0; 5];
    for (seats, seed) in (2..=6).flat_map(|seats| std::iter::repeat(seats).zip(0..100_000)) {
        let mut game = dealt(seats, A, seed).0;
        while game.ending.is_none() {
            let seat = game.mover();
            let cheapest = game.legal(seat).next().unwrap();
            game.apply(seat, cheapest, &mut rng, &mut events).unwrap();
            events.clear();
            assert!(game.turn < 5_000, "{seats} seats, seed {seed}");
        }
        stalled[usize::from(seats) - 2] += u32::from(game.ending == Some(Ending::Stalled));
    }
    println!("stalled, by size: {stalled:?}");
    assert_eq!(stalled[0], 0);
    // Circles are real at every larger size, and rare: under one match in a thousand.
    assert!(stalled[1..].iter().all(|count| (1..100).contains(count)), "{stalled:?}");
}

//! The expert's endgame and its strength. The conformance suite checks its memory and its honesty.

use super::*;
use crate::GameId;
use crate::arena::Arena;
use expert::endgame::winning_move;

/// By trying everything under the full rules.
fn wins_with(game: &Durak, action: Action) -> bool {
    let (seat, mut next) = (game.mover(), game.clone());
    next.apply(seat, action, &mut rng(), &mut Vec::new()).unwrap();
    match next.out.first() {
        Some(&winner) => winner == seat,
        None => can_win(&next) == (next.mover() == seat),
    }
}

fn can_win(game: &Durak) -> bool {
    game.legal(game.mover()).any(|action| wins_with(game, action))
}

#[test]
fn the_endgame_agrees_with_trying_everything_under_the_full_rules() {
    let (mut rng, mut won, mut lost) = (rng(), 0, 0);
    for round in 0..150 {
        // High cards only, so that ranks meet and bouts grow long.
        let mut names: Vec<String> = Card::all().skip(36).map(|card| card.to_string()).collect();
        names.shuffle(&mut rng);
        let split = 2 + round % 5;
        let mut game = position(&[&names[..split].join(" "), &names[split..8].join(" ")], "");
        while game.ending.is_none() {
            let found = winning_move(&game, Budget::FULL);
            assert!(found.map_or_else(|| !can_win(&game), |it| wins_with(&game, it)), "{game:?}");
            *if found.is_some() { &mut won } else { &mut lost } += 1;
            let action = game.legal(game.mover()).next().unwrap();
            game.apply(game.mover(), action, &mut rng, &mut Vec::new()).unwrap();
        }
    }
    assert!(won > 100 && lost > 100, "{won} won, {lost} lost");
}

#[test]
fn the_endgame_leads_a_high_card_when_the_cheapest_would_lose() {
    let game = position(&["6h Ad", "7h"], "");
    assert_eq!(winning_move(&game, Budget::FULL), Some(Action::Attack { card: card("Ad") }));
    assert_eq!(winning_move(&game, Budget(0)), None);
}

#[test]
fn the_expert_beats_lowest_even_on_a_tenth_of_its_budget() {
    let bots = vec![BotKind::Expert, BotKind::Greedy];
    let arena = Arena::new(GameId::Durak, Options::default(), bots, 1).unwrap();
    let mut arena = arena.with_budget(Budget(Budget::FULL.0 / 10));
    let wins = (0..100).filter(|_| arena.play() == [0]).count();
    assert!(wins >= 70, "{wins} of 100");
}

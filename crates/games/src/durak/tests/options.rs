//! The deck, who attacks first, and that the options leave a default match as it was.

use serde_json::json;

use super::*;
use crate::GameId;
use crate::arena::Arena;

fn options(key: &str, choice: &str) -> Options {
    Options::defaults(Durak::OPTIONS).with(Durak::OPTIONS, key, choice).unwrap()
}

fn deal(setup: Setup<'_>, seed: u64) -> (Durak, Vec<Event>) {
    let mut events = Vec::new();
    (Durak::deal(setup, &mut GameRng::seed_from_u64(seed), &mut events), events)
}

#[test]
fn the_deck_has_24_36_or_52_cards_and_the_smallest_seats_four() {
    for (size, lowest, most) in [(24, Rank::Nine, 4), (36, Rank::Six, 6), (52, Rank::Two, 6)] {
        let options = options("deck", &size.to_string());
        let game = deal(Setup::new(2, &options), 1).0;
        let hands = game.held(A).into_iter().chain(game.held(B));
        assert_eq!(game.deck.size(), size - 12);
        assert_eq!(hands.chain(game.deck.to_vec()).min().unwrap().rank, lowest);
        let refusals: Vec<_> = (2..=6).filter_map(|it| Durak::refuse_table(it, &options)).collect();
        assert_eq!(refusals, vec![Refusal::DeckTooSmall; 6 - most]);
    }
}

#[test]
fn a_six_beats_a_five_and_a_card_from_another_deck_is_unknown() {
    let rules = HouseRules { deck: Deck::FromTwo, ..HouseRules::default() };
    let mut game = position_under(rules, &["6h 2s 5h Ah", "4h 6d 7h"], "");
    assert_eq!(game.held(A), cards("5h 6h Ah 2s"));
    assert_eq!(game.clone().after_moves("6h").attempt(B, "4h"), Err(Refusal::DoesNotBeat));
    game.rules = HouseRules::default();
    assert_eq!(game.attempt(A, "5h"), Err(Refusal::UnknownCard));
}

#[test]
fn the_lowest_trump_is_shown_and_attacks_first_or_else_lots_are_drawn() {
    let (options, mut by_lot) = (options("first", "lowest_trump"), Seats::NONE);
    for seed in 0..600 {
        let (game, events) = deal(Setup::new(2, &options), seed);
        let trumps = [A, B].into_iter().flat_map(|seat| game.held(seat).into_iter().zip([seat; 6]));
        match trumps.filter(|(card, _)| card.suit == game.trump.suit).min() {
            Some((card, seat)) => {
                assert!(
                    game.attacker == seat && events.contains(&Event::LowestTrump { seat, card })
                )
            }
            None => by_lot = by_lot.with(game.attacker),
        }
    }
    assert_eq!(by_lot.len(), 2);
}

#[test]
fn a_rematch_is_opened_by_the_player_before_the_last_fool() {
    for (first, bout) in [("lowest_trump", (D, A)), ("host", (B, C))] {
        let options = options("first", first);
        let setup = Setup { host: B, last_fool: Some(A), ..Setup::new(4, &options) };
        assert_eq!(deal(setup, 1).0.bout(), bout);
    }
}

#[test]
fn a_default_match_is_stored_and_shown_with_no_trace_of_the_options() {
    let game = position(&["6s 7h Ad", "9h 7d"], "Kc").after_moves("7h 9h");
    let stored = json!({"trump": "6s", "deck": "U", "hands": [(1_u64 << 35) + 1, 1 << 7], "table": "5D",
        "discarded": 0, "attacker": 0, "defender": 1, "limit": 2, "out": [], "excluded": [], "takes": 0,
        "ending": null, "turn": 2});
    assert_eq!((json!(game), Durak::deserialize(&stored).unwrap()), (stored, game.clone()));
    assert_eq!(json!(game.view(None)).as_object().unwrap().len(), 9);
}

/// A few here. `igroteka arena` plays as many as you like.
#[test]
fn bots_finish_every_preset_at_every_size() {
    for (preset, seats) in Durak::PRESETS.iter().flat_map(|it| [it; 5].into_iter().zip(2..)) {
        let bots = vec![BotKind::Greedy; seats];
        let mut arena = Arena::new(GameId::Durak, preset.options(Durak::OPTIONS), bots, 1).unwrap();
        assert!((0..200).all(|_| !arena.play().is_empty()), "{preset:?}");
    }
}

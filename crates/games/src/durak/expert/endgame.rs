//! Perfect play for the last two players, once the deck is gone and both hands are known.
//! It knows only the rules with one attack at a time.
//!
//! It always ends: a take shrinks the attacker's hand, and a defence discards the table.

use std::collections::HashMap;

use crate::Budget;
use crate::durak::bout::MAX_ATTACKS;
use crate::durak::{Action, Card, Durak, Hand, Suit};

/// A position here costs this many times less than a move under the full rules.
const POSITIONS_PER_MOVE: u32 = 10;

/// `None` if this is no such endgame, if it is lost, or if it is too deep for the budget.
pub(in crate::durak) fn winning_move(game: &Durak, budget: Budget) -> Option<Action> {
    let is_duel = game.still_playing() == 2 && !game.rules.has_open_attacks();
    if !game.deck.is_empty() || !is_duel || !game.is_playing(game.attacker) {
        return None;
    }
    let mut table = Hand::default();
    table.extend(game.table.cards());
    let bout =
        Bout { attacker: game.hand(game.attacker), defender: game.hand(game.defender), table };
    let mut solver = Solver {
        trump: game.trump.suit,
        openings: HashMap::new(),
        positions_left: budget.0.saturating_mul(POSITIONS_PER_MOVE),
    };
    match game.table.unbeaten().next() {
        Some(attack) => solver.winning_defence(bout, attack),
        None => solver.winning_attack(bout),
    }
    .ok()?
}

#[derive(Clone, Copy)]
struct Bout {
    attacker: Hand,
    defender: Hand,
    table: Hand,
}

struct OutOfBudget;

struct Solver {
    trump: Suit,
    /// Whether the first hand wins by opening a bout against the second.
    openings: HashMap<(Hand, Hand), bool>,
    positions_left: u32,
}

impl Solver {
    fn opener_wins(&mut self, attacker: Hand, defender: Hand) -> Result<bool, OutOfBudget> {
        if let Some(&wins) = self.openings.get(&(attacker, defender)) {
            return Ok(wins);
        }
        let bout = Bout { attacker, defender, table: Hand::default() };
        let wins = self.winning_attack(bout)?.is_some();
        self.openings.insert((attacker, defender), wins);
        Ok(wins)
    }

    fn winning_attack(&mut self, bout: Bout) -> Result<Option<Action>, OutOfBudget> {
        let Bout { attacker, defender, table } = bout;
        let fitting = match table.size() / 2 {
            0 => attacker,
            MAX_ATTACKS.. => Hand::default(),
            _ => attacker.of_ranks_in(table),
        };
        for card in fitting.cheapest_first(self.trump) {
            let next = Bout { attacker: attacker.without(card), defender, table: table.with(card) };
            if next.attacker.is_empty() || self.winning_defence(next, card)?.is_none() {
                return Ok(Some(Action::Attack { card }));
            }
        }
        Ok((!table.is_empty() && !self.opener_wins(defender, attacker)?).then_some(Action::End))
    }

    fn winning_defence(&mut self, bout: Bout, attack: Card) -> Result<Option<Action>, OutOfBudget> {
        self.positions_left = self.positions_left.checked_sub(1).ok_or(OutOfBudget)?;
        let (Bout { attacker, defender, table }, trump) = (bout, self.trump);
        for card in defender.cheapest_first(trump).filter(|card| card.beats(attack, trump)) {
            let next = Bout { attacker, defender: defender.without(card), table: table.with(card) };
            if next.defender.is_empty() || self.winning_attack(next)?.is_none() {
                return Ok(Some(Action::Defend { card, against: None }));
            }
        }
        Ok((!self.opener_wins(attacker, defender.and(table))?).then_some(Action::Take))
    }
}

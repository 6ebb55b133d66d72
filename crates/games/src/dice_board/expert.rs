//! The expert: expectimax over the next rolls, with every player picking what is best for them.

use super::MAX_PLAYERS;
use super::{Action, Capture, Cell, DiceBoard, SIDE};
use crate::{Budget, Knowledge};

/// A bit for each cell, eight to a row. The spare two keep a line from wrapping round the edge.
type Cells = u64;
/// By place in the order of play, the expert first.
type Chips = [Cells; MAX_PLAYERS as usize];
type Chances = [f32; MAX_PLAYERS as usize];

const BOARD: Cells = 0x3f3f_3f3f_3f3f;
/// From a cell's bit to its neighbour's, along a row, a column and both diagonals.
const STEPS: [u32; 4] = [1, 8, 7, 9];
const ROLLS: u32 = (SIDE * SIDE) as u32;

/// Beyond the search, how many winning rolls in 36 a player is credited with for merely being at
/// the table, and for each line that has a chip of theirs.
const PRESENCE: f32 = 2.0;
const STARTED_LINE: f32 = 0.25;

pub(super) fn choose(knowledge: &Knowledge<DiceBoard>, budget: Budget) -> Option<Action> {
    let Knowledge { seat, players, view, choices, .. } = knowledge;
    let mut order = players.clone();
    order.rotate_left(players.iter().position(|player| player == seat)?);
    let mut chips = Chips::default();
    for (cells, &player) in chips.iter_mut().zip(&order) {
        *cells = Cell::all().filter(|&cell| view.board.chip(cell) == Some(player)).map(bit).sum();
    }

    let search = Search { players: order.len(), capture: view.capture };
    let rolls = (budget.0 / 2).max(1).ilog(ROLLS);
    let chance = |&action: &Action| match action {
        Action::Place(cell) => Some((action, search.after_pick(chips, 0, cell, rolls)[0])),
        Action::Roll => None,
    };
    let best =
        choices.iter().filter_map(chance).max_by(|(_, one), (_, other)| one.total_cmp(other));
    best.map(|(action, _)| action)
}

struct Search {
    players: usize,
    capture: Capture,
}

impl Search {
    /// `rolls` is how many more to look ahead.
    fn after_pick(&self, mut chips: Chips, mover: usize, cell: Cell, rolls: u32) -> Chances {
        let picked = bit(cell);
        let only_removes = self.capture == Capture::Remove && occupied(&chips) & picked != 0;
        chips.iter_mut().for_each(|cells| *cells &= !picked);
        if !only_removes {
            chips[mover] |= picked;
        }
        if has_line(chips[mover]) {
            return std::array::from_fn(|player| f32::from(player == mover));
        }
        self.before_roll(chips, self.next(mover, cell), rolls)
    }

    fn before_roll(&self, chips: Chips, mover: usize, rolls: u32) -> Chances {
        let Some(rolls) = rolls.checked_sub(1) else { return self.estimate(&chips, mover) };
        let mut chances = Chances::default();
        // A roll and its mirror image offer the same cells.
        for roll in Cell::all().filter(|cell| cell.row <= cell.col) {
            let best = Cell::named_by([roll.row, roll.col])
                .filter(|&cell| chips[mover] & bit(cell) == 0)
                .map(|cell| self.after_pick(chips, mover, cell, rolls))
                .max_by(|one, other| one[mover].total_cmp(&other[mover]))
                .unwrap_or_else(|| self.before_roll(chips, self.next(mover, roll), rolls));
            let odds = if roll.row == roll.col { 1.0 } else { 2.0 } / ROLLS as f32;
            chances.iter_mut().zip(best).for_each(|(sum, chance)| *sum += odds * chance);
        }
        chances
    }

    fn next(&self, mover: usize, roll: Cell) -> usize {
        if roll.row == roll.col { mover } else { (mover + 1) % self.players }
    }

    /// Treats the rest of the match as a race, in which each turn wins with a fixed chance.
    fn estimate(&self, chips: &Chips, mover: usize) -> Chances {
        let blocked = if self.capture == Capture::Remove { occupied(chips) } else { 0 };
        let (mut chances, mut undecided) = (Chances::default(), 1.0);
        for player in (mover..self.players).chain(0..mover) {
            chances[player] = undecided * chance_per_turn(chips[player], blocked);
            undecided -= chances[player];
        }
        chances.map(|chance| chance / (1.0 - undecided))
    }
}

fn chance_per_turn(own: Cells, blocked: Cells) -> f32 {
    let (mut winning, mut started) = (0, 0);
    for step in STEPS {
        let starts = BOARD & BOARD >> step & BOARD >> (2 * step);
        let [first, second, third] = [0, step, 2 * step].map(|shift| own >> shift & starts);
        started += (first | second | third).count_ones();
        winning |= second & third | (first & third) << step | (first & second) << (2 * step);
    }
    winning &= !blocked;
    let winning_rolls = (winning | mirrored(winning)).count_ones() as f32;
    let credit = winning_rolls + PRESENCE + STARTED_LINE * started as f32;
    credit / (credit + ROLLS as f32)
}

fn has_line(cells: Cells) -> bool {
    STEPS.into_iter().any(|step| cells & cells >> step & cells >> (2 * step) != 0)
}

fn occupied(chips: &Chips) -> Cells {
    chips.iter().fold(0, |all, cells| all | cells)
}

/// Swaps rows for columns, by exchanging ever larger blocks across the diagonal.
fn mirrored(cells: Cells) -> Cells {
    let blocks = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
    blocks.into_iter().fold(cells, |cells, (distance, mask): (u32, Cells)| {
        let differing = (cells ^ cells >> distance) & mask;
        cells ^ differing ^ differing << distance
    })
}

fn bit(cell: Cell) -> Cells {
    1 << ((cell.row - 1) * 8 + cell.col - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_mirrored_to_the_other_cell_of_its_roll() {
        for Cell { row, col } in Cell::all() {
            assert_eq!(mirrored(bit(Cell { row, col })), bit(Cell { row: col, col: row }));
        }
    }
}

// The rules of Dice Board, for both peers. A cell holds 0, or its owner's seat plus 1.

export const SIZE = 6;
export const SEATS = 4;
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

export const emptyBoard = (): number[] => Array<number>(SIZE * SIZE).fill(0);

export const cellAt = (row: number, col: number): number => (row - 1) * SIZE + (col - 1);

export const matchesDice = (d1: number, d2: number, row: number, col: number): boolean =>
  d1 > 0 && ((row === d1 && col === d2) || (row === d2 && col === d1));

/** Whether the chip at this cell is one of three in a row. */
export function wins(board: ArrayLike<number>, row: number, col: number): boolean {
  const chip = board[cellAt(row, col)];
  const holdsChip = (r: number, c: number) =>
    r >= 1 && r <= SIZE && c >= 1 && c <= SIZE && board[cellAt(r, c)] === chip;
  const run = (down: number, right: number) => {
    let length = 0;
    while (holdsChip(row + down * (length + 1), col + right * (length + 1))) length++;
    return length;
  };
  return DIRECTIONS.some(([down, right]) => 1 + run(down, right) + run(-down, -right) >= 3);
}

// Where a die's pips go, as steps from the centre of a face.

// prettier-ignore
const FACES: [number, number][][] = [
  [[0, 0]],
  [[-1, 1], [1, -1]],
  [[-1, 1], [0, 0], [1, -1]],
  [[-1, -1], [1, -1], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]],
];

/** A path of dots, for a round stroke, on a face 40 units wide that is centred on the origin. */
export function pips(value: number): string {
  return (FACES[value - 1] ?? []).map(([x, y]) => `M${x * 10} ${y * 10}h0`).join("");
}

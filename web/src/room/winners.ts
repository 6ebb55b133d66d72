// Who has won a match.

import type { Seat, State } from "../protocol";

export type Outcome = Pick<State, "result" | "draw">;

/** In a draw all share place 1, and nobody has won. */
export function winnersOf({ result = [], draw }: Outcome): Seat[] {
  return result.flatMap(({ seat, place }) => (place === 1 && !draw ? seat : []));
}

export function hasWon(outcome: Outcome, viewer: Seat | null): boolean {
  return winnersOf(outcome).some((seat) => seat === viewer);
}

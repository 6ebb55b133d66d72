// How far a match that outlasts its first empty hand has come.

import type { Seat, UnoView } from "../../protocol";

/** The score that wins, in a game to points. */
export function goalOf({ rules }: UnoView): number | undefined {
  return Number(rules.goal) || undefined;
}

/** The place of a player who has gone out while the others play on. */
export function placeOf(seat: Seat | null, { decision, players }: UnoView): number | undefined {
  return decision && seat !== null ? (players[seat]?.place ?? undefined) : undefined;
}

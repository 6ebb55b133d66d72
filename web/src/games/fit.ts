// How well each game suits a company, as `GameInfo::fit` has it on the server.

import { CATALOG } from "../catalog";
import type { GameId } from "../protocol";

/** The best first. */
const KINDS = ["everyone", "with_bots", "in_turns", "too_few"] as const;

/** `count` is how many are missing, or would have to wait. */
export function fitOf(game: GameId, people: number): [kind: (typeof KINDS)[number], count: number] {
  const { min, max, bots } = CATALOG[game];
  if (people > max) return ["in_turns", people - max];
  if (people >= min) return ["everyone", 0];
  return [bots.length > 0 ? "with_bots" : "too_few", min - people];
}

/** Games that fit alike keep their order. */
export function byFit(games: GameId[], people: number): GameId[] {
  return [...games].sort((one, other) => {
    const [a, b] = [fitOf(one, people), fitOf(other, people)];
    return KINDS.indexOf(a[0]) - KINDS.indexOf(b[0]) || a[1] - b[1];
  });
}

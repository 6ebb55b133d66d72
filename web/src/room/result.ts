// A match's result in words.

import { t } from "../app/words.svelte";
import type { Player } from "../games/look";
import type { Placing, Seat } from "../protocol";

export function hasWon(result: Placing[], viewer: Seat | null): boolean {
  return result.some(({ seat, place }) => seat === viewer && place === 1);
}

export function whoWon(result: Placing[], players: Player[]): string {
  const names = result.filter(({ place }) => place === 1).map(({ seat }) => players[seat]?.name);
  return t(names.length > 0 ? "web-winner" : "web-no-winner", {
    name: names.join(", "),
    count: names.length,
  });
}

export function ratingOf(rating: number, provisional: boolean): string {
  return `${rating}${provisional ? "?" : ""}`;
}

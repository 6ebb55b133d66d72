// A match's result in words.

import { nameOf, t } from "../app/words.svelte";
import type { Player } from "../games/types";
import type { RoomInfo } from "../protocol";
import { type Outcome, winnersOf } from "./winners";

const MOST_WINNERS_NAMED = 4;

export function whoWon(outcome: Outcome, players: Player[]): string {
  const names = winnersOf(outcome).map((seat) => players[seat]?.name);
  if (names.length === 0) return t(outcome.draw ? "web-draw" : "web-no-winner");
  if (names.length > MOST_WINNERS_NAMED) return t("web-many-winners", { count: names.length });
  return t("web-winner", { name: names.join(", "), count: names.length });
}

/** Those who were given a seat since the match was dealt; empty if nobody was. */
export function whoSitsDown({ members, seats }: RoomInfo): string {
  const arrivals = members.filter(({ id }) => !seats.some((seat) => seat.id === id));
  const names = arrivals.map(nameOf).join(", ");
  return names && t("web-next-players", { names, count: arrivals.length });
}

export function ratingOf(rating: number, provisional: boolean): string {
  return `${rating}${provisional ? "?" : ""}`;
}

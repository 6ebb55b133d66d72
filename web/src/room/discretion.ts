// What only a hidden team hears would give a player away, so it follows their secret card.

import type { Event, Scene } from "../protocol";
import { secret } from "../table/secret.svelte";

type Seen = { scene: Scene | null } | undefined;

export function isCardDown(now: Seen): boolean {
  return now?.scene?.secret !== undefined && !secret.shown;
}

/** Whether an event is for a hidden team alone. It is then not shown, sounded or read out. */
export function isTelltale(event: Event, now: Seen): boolean {
  return ("only" in event || "seen_by" in event) && isCardDown(now);
}

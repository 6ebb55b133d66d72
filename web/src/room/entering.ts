// Going into a room, and the wish for a seat that is carried in from the page before.

import { router } from "../app/router.svelte";
import { recall, remember } from "../app/storage";
import { api } from "../net/api";

/** Has the room's page ask for a seat at the first chance. `null` takes the wish back. */
export function queueForSeat(code: string | null) {
  remember("wants-seat", code);
}

export function isQueuedForSeat(code: string): boolean {
  return recall("wants-seat") === code;
}

/** Opens another room of a tournament. A player there keeps their seat, and anyone else watches. */
export async function goAndWatch(code: string, how?: "replaceState") {
  await api.join(code, { spectator: true });
  router.go(`r/${code}`, how);
}

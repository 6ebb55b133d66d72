// Going from one room of a tournament to another.

import { router } from "../app/router.svelte";
import { api } from "../net/api";

/** A player there keeps their seat, and anyone else watches. */
export async function goAndWatch(code: string, how?: "replaceState") {
  await api.join(code, { spectator: true });
  router.go(`r/${code}`, how);
}

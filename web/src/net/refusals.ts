// What a refusal means for the one who was refused.

import { t } from "../app/words.svelte";
import type { RoomPage } from "../protocol";
import { ApiError } from "./request";

/** Whether someone refused a seat for this reason may still watch. */
export function offersWatching(refusal: string | null | undefined): boolean {
  return /^(room_full|match_in_progress|excluded|tournament_.*)$/.test(refusal ?? "");
}

/** Whether someone refused a seat for this reason may wait for one. A tournament has no queue. */
export function offersQueue(refusal: string | null | undefined): boolean {
  return offersWatching(refusal) && !refusal?.startsWith("tournament_");
}

/** The limit that refused a socket, in words, from the answer to a request for the room's page. */
export function limitIn(page: RoomPage | ApiError): string | undefined {
  const code = page instanceof ApiError ? page.code : page.socket_refusal;
  return code && /^(server_full|rate_limited|too_many_.*)$/.test(code)
    ? t(`refusal-${code}`)
    : undefined;
}

// Where the viewer stands in the queue for a seat.

import { t } from "../app/words.svelte";
import type { Snapshot } from "./live.svelte";

/** What one who waits can expect; nothing for anyone else. */
export function outlookOf({ room, place }: Snapshot): string | undefined {
  if (!place) return;
  const isSure = place <= room.capacity - room.members.length;
  return isSure ? t("web-notice-queued") : t("web-queue-place", { place });
}

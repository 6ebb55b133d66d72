// Who is still in a match.

import type { MemberId } from "../protocol";
import type { Snapshot } from "./live.svelte";

/** Whether a seat, by default the viewer's, is in a running match, and has neither dropped out nor earned a place. */
export function isInPlay({ room, you, scene }: Snapshot, seat = you.seat): boolean {
  if (room.phase !== "playing" || seat === null || !scene) return false;
  return room.seats[seat]?.status !== "excluded" && !scene.seats[seat]?.out;
}

/** The server also wants them to be away or slow, and says so if they are not. */
export function canBeStoodIn(now: Snapshot, member: MemberId): boolean {
  const seat = now.room.seats.findIndex(({ id, bot }) => id === member && !bot);
  return !now.room.fixture && now.room.seats[seat]?.status === "playing" && isInPlay(now, seat);
}

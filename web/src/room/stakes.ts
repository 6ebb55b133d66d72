// What the viewer stands to lose by going away.

import type { Snapshot } from "./live.svelte";

/** Whether the viewer is in a running match, and has neither dropped out nor earned a place. */
export function isInPlay({ room, you: { seat }, scene }: Snapshot): boolean {
  if (room.phase !== "playing" || seat === null || !scene) return false;
  return room.seats[seat]?.status !== "excluded" && !scene.seats[seat]?.out;
}

/** What giving up the seat would forfeit. */
export function stakeOf(now: Snapshot): "tournament" | "match" | undefined {
  const { fixture, tournament } = now.room;
  const own = tournament?.standings.find(({ id }) => id === now.you.member);
  if (now.me && (fixture || (own?.status === "in" && tournament?.stage !== "over"))) {
    return "tournament";
  }
  return isInPlay(now) ? "match" : undefined;
}

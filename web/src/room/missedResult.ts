// The end of a match whose room closed while this tab was offline.

import { api } from "../account/api";
import { ApiError } from "../net/request";
import type { Snapshot } from "./live.svelte";

/** `last` as it would be had the tab seen the end; nothing if the match has no result. */
export async function findResult(last: Snapshot): Promise<Snapshot | "unreachable" | undefined> {
  try {
    const [latest] = (await api.matches(last.room.game)).matches;
    if (!latest) return;
    const { steps, seats, seat, result, draw, view } = await api.replay(String(latest.id));
    // The history names no rooms, so a match is known by its seats and by a position that it had.
    const ids = (all: typeof seats) => all.map(({ id }) => id).join();
    const seen = JSON.stringify(last.view);
    if (seat !== last.you.seat || ids(seats) !== ids(last.room.seats)) return;
    if (!steps.some((step) => JSON.stringify(step.view) === seen)) return;
    return {
      ...last,
      // The members' wins are from before this match, so they are not shown.
      room: { ...last.room, phase: "finished", seats, members: [], evening: [], paused: false },
      view: steps.at(-1)?.view ?? view,
      scene: steps.at(-1)?.described?.scene ?? null,
      result,
      draw,
      actions: [],
      awaited: false,
      awaiting: null,
      awaiting_seats: [],
      deadline: null,
      news: [],
    };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.code === "unreachable" ? error.code : undefined;
  }
}

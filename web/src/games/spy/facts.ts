// What can be read from a view of Spy.

import { t } from "../../app/words.svelte";
import type { Phrase, Seat, SpyPlace } from "../../protocol";
import type { ViewOf } from "../types";

type View = ViewOf<"spy">;

export function placeName(place: SpyPlace): string {
  return t(`spy-place-${place}`);
}

export function votersFor({ votes }: View, seat: Seat): Seat[] {
  return votes.filter((vote) => vote.seat === seat).map(({ by }) => by);
}

/** How far the phase has got. */
export function progressOf({ phase, first, ready, voted, present }: View): Phrase {
  const of = present.filter(Boolean).length;
  if (phase === "vote") return { id: "spy-voted_so_far", args: { count: voted, of } };
  if (phase !== "questions") return { id: "spy-last_guess" };
  if (first !== null && ready.length === 0) {
    return { id: "spy-asks_first", args: { name: { seat: first } } };
  }
  return { id: "spy-ready_so_far", args: { count: ready.length, of: Math.floor(of / 2) + 1 } };
}

export function artOf({ phase, outcome }: View): string {
  if (phase === "questions" || phase === "vote") return "spy/question";
  const spyHasLost = outcome && outcome.type !== "right_guess" && outcome.type !== "not_caught";
  return spyHasLost ? "spy/place" : "spy/spy";
}

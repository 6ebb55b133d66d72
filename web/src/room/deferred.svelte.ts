// Fetches the parts of a room that the way to a first table does without.

import { type Sources, words } from "../app/words.svelte";
import type { RoomInfo } from "../protocol";

export type Parts = typeof import("./deferredParts");

const WORDS: Sources = {
  en: () => import("words:en/web_deferred"),
  ru: () => import("words:ru/web_deferred"),
};

class Deferred {
  /** Null if they could not be fetched, as after an upgrade of the server. */
  parts = $state.raw<Parts | null>();

  async load() {
    const loaded = await Promise.all([import("./deferredParts"), words.extend(WORDS)]).catch(
      () => undefined,
    );
    this.parts = loaded?.[0] ?? null;
  }
}

export const deferred = new Deferred();

/** Whether more has happened in the room than one person setting it up. */
export function isInUse({ members, spectators, removed, matches }: RoomInfo): boolean {
  const people = members.filter(({ bot }) => !bot).length + spectators.count;
  return people > 1 || spectators.away.length + removed.length + matches > 0;
}

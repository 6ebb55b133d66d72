// The word under a seat's name.

import { t } from "../app/words.svelte";
import { type Names, say } from "../games/phrases";
import type { SeatNote } from "../protocol";

export interface Tag {
  text: string;
  /** It must not be missed. */
  loud?: boolean;
}

/** The one thing in a note that matters most. */
export function tagOf(note: SeatNote | undefined, names: Names): Tag | null {
  if (note?.verdict) return { text: say(note.verdict, names), loud: true };
  if (note?.place) return { text: t("web-place", { place: note.place }) };
  return note?.tag ? { text: say(note.tag, names), loud: note.loud } : null;
}

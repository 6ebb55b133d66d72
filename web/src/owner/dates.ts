// Dates in the reader's language.

import { words } from "../app/words.svelte";

export function dayOf(time: number | Date): string {
  return new Date(time).toLocaleDateString(words.lang, { day: "numeric", month: "short" });
}

export function dateOf(time: number | Date): string {
  return new Date(time).toLocaleDateString(words.lang, { dateStyle: "medium" });
}

export function momentOf(time: number): string {
  return `${dayOf(time)}, ${new Date(time).toLocaleTimeString(words.lang, { timeStyle: "short" })}`;
}

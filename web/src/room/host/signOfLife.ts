// Any tap or key of the host's answers a request to start.

import type { LiveRoom } from "../live.svelte";

/**
 * Only listens, and only to the end of a press, so the press still does its own work.
 * Returns the function that stops it.
 */
export function answerOnAnyPress(live: LiveRoom): () => void {
  const listeners = new AbortController();
  const answer = ({ type, target }: Event) => {
    // That button answers by itself, and must not vanish before its click.
    if (type === "pointerup" && target instanceof Element && target.closest("[data-answer]"))
      return;
    void live.send({ type: "activate" });
  };
  // A touch that turns into scrolling is cancelled.
  for (const type of ["pointerup", "pointercancel", "keyup"]) {
    addEventListener(type, answer, { signal: listeners.signal });
  }
  return () => {
    listeners.abort();
  };
}

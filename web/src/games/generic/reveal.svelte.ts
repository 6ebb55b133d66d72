// Keeps hands that were shown on the table for long enough to be read: a bot's next move would
// clear them within a second.

import type { Zone } from "../../protocol";
import { movesOnPieces } from "./moves";

const READING_MS = 4500;

const showsHands = (zones: Zone[]) => zones.some(({ type }) => type === "spread");

/** Create it while a component starts. */
export class Reveal {
  #kept = $state.raw<Zone[]>();
  #timer?: number;
  readonly #current: () => Zone[];

  /** `isVerdict` says whether the current zones come with the news that explains them. */
  constructor(current: () => Zone[], isVerdict: () => boolean) {
    this.#current = current;
    $effect.pre(() => {
      const zones = current();
      if (!isVerdict() || !showsHands(zones) || movesOnPieces(zones).length > 0) return;
      this.dismiss();
      this.#kept = zones;
      this.#timer = setTimeout(this.dismiss, READING_MS);
    });
    $effect(() => this.dismiss);
  }

  /** What to draw. A piece that can be picked is never kept waiting. */
  get zones(): Zone[] {
    const current = this.#current();
    const cannotWait = showsHands(current) || movesOnPieces(current).length > 0;
    return cannotWait ? current : (this.#kept ?? current);
  }

  dismiss = () => {
    clearTimeout(this.#timer);
    this.#kept = undefined;
  };
}

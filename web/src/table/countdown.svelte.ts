// The time left until a deadline, as reactive state.

import type { Deadline } from "../games/types";

const URGENT_SECONDS = 10;

/** Create it while a component starts; it ticks for as long as that component lives. */
export class Countdown {
  /** Null while no clock runs. */
  seconds = $state<number | null>(null);
  /** What is left of the whole time, from 1 down to 0. */
  share = $state(1);
  urgent = $derived(this.seconds !== null && this.seconds <= URGENT_SECONDS);

  constructor(deadline: () => Deadline | null) {
    $effect(() => {
      const current = deadline();
      let timer: number | undefined;
      const tick = () => {
        const left = current ? Math.max(0, current.at - performance.now()) : 0;
        this.seconds = current && Math.ceil(left / 1000);
        this.share = current ? left / current.totalMs : 1;
        if (left > 0) timer = setTimeout(tick, Math.ceil(left % 1000) || 1000);
      };
      tick();
      return () => {
        clearTimeout(timer);
      };
    });
  }
}

// Where a replay stands, and whether it runs by itself.

const STEP_MS = 1100;

export class Playhead {
  readonly last: number;
  at = $state(0);
  playing = $state(false);
  /** Came here by one step forward, the only change that a table can animate. */
  advanced = $state(false);

  /** Make it while a component is being set up: it runs for as long as that is shown. */
  constructor(steps: number) {
    this.last = steps - 1;
    $effect(() => {
      if (!this.playing) return;
      const timer = setInterval(() => {
        this.#move(this.at + 1);
        this.playing = this.at < this.last;
      }, STEP_MS);
      return () => {
        clearInterval(timer);
      };
    });
  }

  seek(to: number) {
    this.playing = false;
    this.#move(to);
  }

  toggle() {
    if (!this.playing && this.at === this.last) this.#move(0);
    this.playing = !this.playing;
  }

  #move(to: number) {
    const step = Math.max(0, Math.min(to, this.last));
    if (step === this.at) return;
    this.advanced = step === this.at + 1;
    this.at = step;
  }
}

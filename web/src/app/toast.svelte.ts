// One short message at a time, shown over the page.

const SHOWN_MS = 4000;

class Toast {
  current = $state.raw<{ text: string } | null>(null);
  #timer?: number;

  show(text: string) {
    this.current = { text };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.current = null), SHOWN_MS);
  }

  /** Takes this message away early. Any other stays. */
  withdraw(text?: string) {
    if (this.current?.text === text) this.current = null;
  }
}

export const toast = new Toast();

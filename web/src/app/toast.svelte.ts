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
}

export const toast = new Toast();

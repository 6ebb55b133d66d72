// A request that a form is waiting for: one at a time, with its failure kept to show.

import { ApiError } from "../net/request";

export class Task {
  busy = $state(false);
  error = $state.raw<ApiError | null>(null);

  async run(work: () => Promise<void>) {
    if (this.busy) return;
    this.busy = true;
    this.error = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.error = error;
    } finally {
      this.busy = false;
    }
  }
}

// How the present user logs in, and what the server offers.

import { request } from "../net/request";
import type { Account, ResetDone } from "../protocol";

class AccountState {
  now = $state.raw<Account>();
  /** The offer to merge was closed with no answer. It stands, and the profile shows it. */
  postponed = $state(false);
  /** A reset that has just been made, for the account page to tell of. */
  reset?: ResetDone;
  #asked = 0;

  /** Takes the reply of any route that answers with the account. */
  async adopt(reply: Promise<Account>) {
    const asked = ++this.#asked;
    const account = await reply;
    // A slow reply may be about whoever was logged in before.
    if (asked === this.#asked) this.now = account;
  }

  refresh() {
    return this.adopt(request("GET", "account"));
  }
}

export const account = new AccountState();

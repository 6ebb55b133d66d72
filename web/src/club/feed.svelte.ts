// A room's public view for a big screen, which logs in as nobody and so can show no hand.

import { api } from "../net/api";
import { Link } from "../net/link";
import { limitIn } from "../net/refusals";
import { ApiError } from "../net/request";
import type { CloseReason } from "../protocol";
import { type Frame, frameOf } from "../room/frame";

const ASK_AGAIN_MS = 3000;

export class Feed {
  now = $state.raw<Frame>();
  online = $state(false);
  /** The limit that keeps the screen out, in words. */
  limit = $state<string>();
  closed = $state<CloseReason>();
  /** The link that joins the room. */
  invite = $state<string>();
  #link: Link;
  #retryTimer?: number;
  #ended = false;

  constructor(code: string) {
    this.#link = this.#connect(code);
  }

  close() {
    this.#link.close();
    this.#ended = true;
    clearTimeout(this.#retryTimer);
  }

  #connect(code: string): Link {
    return new Link({
      open: () => api.openSocket(code, "screen"),
      onState: (state) => {
        const room = state.room ?? this.now?.room;
        if (!this.online) void this.#readInvite(code);
        this.online = true;
        this.limit = this.closed = undefined;
        if (room) this.now = frameOf(state, room);
      },
      onLost: (refused) => {
        this.online = false;
        if (refused) void this.#findOutWhy(code);
      },
      onClosed: (reason) => {
        this.#shutOut(code, reason);
      },
    });
  }

  /** The host may allow watching again, and nobody is at the screen to reload it. */
  #shutOut(code: string, reason: CloseReason) {
    this.#link.close();
    this.online = false;
    this.closed = reason;
    clearTimeout(this.#retryTimer);
    if (reason !== "watching_forbidden" || this.#ended) return;
    this.#retryTimer = setTimeout(() => (this.#link = this.#connect(code)), ASK_AGAIN_MS);
  }

  async #readInvite(code: string) {
    const page = await api.room(code).catch(() => undefined);
    this.invite = page?.invite.url ?? this.invite;
  }

  async #findOutWhy(code: string) {
    const page = await api.room(code).catch((error: unknown) => error as ApiError);
    if (this.online) return;
    this.limit = limitIn(page);
    this.#link.patient = this.limit !== undefined;
    if (page instanceof ApiError ? page.code !== "room_not_found" : page.watching) return;
    this.#shutOut(code, page instanceof ApiError ? "room_closed" : "watching_forbidden");
  }
}

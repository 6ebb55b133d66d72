// A room's public view for a big screen, which logs in as nobody and so can show no hand.

import { api } from "../net/api";
import { Link } from "../net/link";
import { limitIn } from "../net/refusals";
import { ApiError } from "../net/request";
import type { CloseReason } from "../protocol";
import { type Scene, sceneOf } from "../room/scene";

export class Feed {
  now = $state.raw<Scene>();
  online = $state(false);
  /** The limit that keeps the screen out, in words. */
  limit = $state<string>();
  closed = $state<CloseReason>();
  /** The link that joins the room. */
  invite = $state<string>();
  readonly #link: Link;

  constructor(code: string) {
    this.#link = new Link({
      open: () => api.openSocket(code, "screen"),
      onState: (state) => {
        const room = state.room ?? this.now?.room;
        if (!this.online) void this.#readInvite(code);
        this.online = true;
        this.limit = undefined;
        if (room) this.now = sceneOf(state, room);
      },
      onLost: (refused) => {
        this.online = false;
        if (refused) void this.#findOutWhy(code);
      },
      onClosed: (reason) => (this.closed = reason),
    });
  }

  close() {
    this.#link.close();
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
    this.close();
    this.closed = page instanceof ApiError ? "room_closed" : "watching_forbidden";
  }
}

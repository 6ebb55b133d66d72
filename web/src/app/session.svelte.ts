// Who is using this browser. The login itself is a cookie that scripts cannot read, where it can be.

import { api } from "../net/api";
import { ApiError, usesToken, useToken } from "../net/request";
import type { Lang, Login, Me, RoomCode, User } from "../protocol";
import { remember } from "./storage";
import { toast } from "./toast.svelte";
import { t, words } from "./words.svelte";

class Session {
  user = $state.raw<User | null>(null);
  rooms = $state.raw<RoomCode[]>([]);
  banned = $state(false);
  /** What a newcomer typed on one page before going on to another. */
  typedName = "";

  /** What a name field starts with. */
  get knownName(): string {
    return this.user?.name ?? this.typedName;
  }

  /** Keeps what it knew if the server cannot be reached: the next real request will say so. */
  async refresh() {
    await api.me().then(this.#adopt, (error: unknown) => {
      if (error instanceof ApiError && error.code === "banned") this.banned = true;
    });
  }

  /** Makes sure that there is a user of this name: a new guest, or the present one renamed. */
  async beNamed(name: string) {
    this.typedName = "";
    // Another tab may have logged in or out since this one last asked.
    const asked = this.user?.id;
    this.#adopt(await api.me());
    if (!this.user) await this.logIn(await api.createGuest({ name, lang: words.lang }));
    else if (this.user.id === asked && name !== this.user.name) {
      this.#adopt(await api.changeProfile({ name }));
    }
  }

  /** Takes up a login that the server has just given. If its cookie was not kept, the tab keeps it. */
  async logIn({ token, user }: Login) {
    if (usesToken()) useToken(token);
    else if ((await api.me()).user?.id !== user.id) {
      useToken(token);
      toast.show(t("web-no-cookies"));
    }
    this.user = user;
  }

  async chooseLang(lang: Lang) {
    await words.load(lang);
    remember("lang", lang);
    if (this.user) this.#adopt(await api.changeProfile({ lang }));
  }

  #adopt = (me: Me) => {
    this.user = me.user;
    this.rooms = me.rooms;
  };
}

export const session = new Session();

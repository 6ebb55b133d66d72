// The server's routes, but for those of accounts and history.

import { urlOf } from "../app/address";
import { DESCRIBED } from "../games";
import type {
  Catalog,
  Entered,
  GameId,
  Join,
  Leaderboard,
  LinkOwner,
  Login,
  Me,
  NewGuest,
  NewRoom,
  OwnRatings,
  ProfileChange,
  RoomPage,
  TelegramLink,
} from "../protocol";
import { connect, request } from "./request";

/** `typed` may be anything: a sloppy code, a pasted link or a room's name. */
function roomPath(typed: string): string {
  // A segment of dots alone would be read as a step up the path; the server ignores the space.
  return `rooms/${encodeURIComponent(/^\.{0,2}$/.test(typed) ? `${typed} ` : typed)}`;
}

export const api = {
  me: () => request<Me>("GET", "me"),
  changeProfile: (change: ProfileChange) => request<Me>("PATCH", "me", change),
  createGuest: (guest: NewGuest) => request<Login>("POST", "guests", guest),
  catalog: () => request<Catalog>("GET", "games"),
  createRoom: (room: NewRoom) => request<Entered>("POST", "rooms", room),
  room: (code: string) => request<RoomPage>("GET", roomPath(code)),
  join: (typed: string, join: Join) => request<Entered>("POST", `${roomPath(typed)}/join`, join),
  leaderboard: (game: GameId) => request<Leaderboard>("GET", `ratings/${game}`),
  ownRatings: () => request<OwnRatings>("GET", "me/ratings"),
  continueInTelegram: (code: string) => request<TelegramLink>("POST", `${roomPath(code)}/telegram`),
  previewLink: (secret: string) => request<LinkOwner>("POST", "links/preview", { secret }),
  redeemLink: (secret: string) => request<Login>("POST", "links/redeem", { secret }),
  miniAppLogin: (init_data: string) => request<Login>("POST", "telegram/login", { init_data }),
  qrUrl: (code: string) => urlOf(`api/${roomPath(code)}/qr.svg`).href,
  openSocket: (code: string, kind: "ws" | "screen" = "ws") =>
    connect(`${roomPath(code)}/${kind}`, DESCRIBED),
};

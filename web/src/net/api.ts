// The server's HTTP routes.

import { urlOf } from "../app/address";
import { t, words } from "../app/words.svelte";
import type {
  Catalog,
  Entered,
  ErrorBody,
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

const TIMEOUT_MS = 15_000;

let token: string | undefined;

/** Logs in without the cookie, which a Mini App's frame may not have. */
export function useToken(given: string) {
  token = given;
}

/** Keeps such a login up with a later login or logout. A page that uses the cookie is left alone. */
export function replaceToken(given?: string) {
  token &&= given;
}

/** A refusal in the reader's language, or `unreachable` when the server gave no answer. */
export class ApiError extends Error {
  readonly code: string;

  constructor({ code, message }: ErrorBody) {
    super(message);
    this.code = code;
  }
}

function isErrorBody(body: unknown): body is ErrorBody {
  return typeof body === "object" && body !== null && "code" in body && "message" in body;
}

export async function request<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const response = await fetch(urlOf(`api/${path}`), {
    method,
    headers: {
      "Accept-Language": words.lang,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const reply: unknown = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply as Reply;
  if (isErrorBody(reply)) throw new ApiError(reply);
  throw new ApiError({ code: "unreachable", message: words.bundle ? t("web-unreachable") : "" });
}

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

  openSocket(code: string, kind: "ws" | "screen" = "ws"): WebSocket {
    const url = urlOf(`api/${roomPath(code)}/${kind}?lang=${words.lang}`);
    return new WebSocket(
      url.href.replace(/^http/, "ws"),
      token ? ["igroteka", `token.${token}`] : [],
    );
  },
};

/** Whether someone refused a seat for this reason may still watch. */
export function offersWatching(refusal: string | null | undefined): boolean {
  return /^(room_full|match_in_progress|excluded|tournament_.*)$/.test(refusal ?? "");
}

/** The limit that refused a socket, in words, from the answer to a request for the room's page. */
export function limitIn(page: RoomPage | ApiError): string | undefined {
  const code = page instanceof ApiError ? page.code : page.socket_refusal;
  return code && /^(server_full|rate_limited|too_many_.*)$/.test(code)
    ? t(`refusal-${code}`)
    : undefined;
}

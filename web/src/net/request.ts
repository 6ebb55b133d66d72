// How the server is asked: as whom, in which language, and how a failure comes back.

import { urlOf } from "../app/address";
import { t, words } from "../app/words.svelte";
import type { ErrorBody } from "../protocol";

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

export function connect(path: string): WebSocket {
  const url = urlOf(`api/${path}?lang=${words.lang}`);
  return new WebSocket(
    url.href.replace(/^http/, "ws"),
    token ? ["igroteka", `token.${token}`] : [],
  );
}

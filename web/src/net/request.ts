// How the server is asked: as whom, in which language, and how a failure comes back.

import { keep, kept, urlOf } from "../app/address";
import { t, words } from "../app/words.svelte";
import type { ErrorBody } from "../protocol";

const TIMEOUT_MS = 15_000;

let token = kept().token;

/** Logs this tab in without the cookie: in a Mini App, or where cookies are blocked. */
export function useToken(given: string | undefined) {
  token = given;
  keep({ token });
}

export function usesToken(): boolean {
  return token !== undefined;
}

// Back leads to a page that remembers an earlier login.
addEventListener("popstate", () => {
  keep({ token });
});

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

/** The body of a reply that is no refusal, as `read` takes it. */
async function ask<Body>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<Body>,
): Promise<Body> {
  const headers = {
    "Accept-Language": words.lang,
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(init.body && { "Content-Type": "application/json" }),
  };
  const response = await fetch(urlOf(`api/${path}`), { ...init, headers }).catch(() => null);
  const body: unknown = await (response?.ok ? read(response) : response?.json())?.catch(() => null);
  if (response?.ok && body) return body as Body;
  if (isErrorBody(body)) throw new ApiError(body);
  throw new ApiError({ code: "unreachable", message: words.bundle ? t("web-unreachable") : "" });
}

export function request<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const init = {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  return ask(path, init, (response) => response.json() as Promise<Reply>);
}

/** It may be long, so it is given all the time that it takes. */
export function requestFile(path: string): Promise<Blob> {
  return ask(path, {}, (response) => response.blob());
}

export function connect(path: string, query: string): WebSocket {
  const url = urlOf(`api/${path}?lang=${words.lang}&${query}`);
  return new WebSocket(
    url.href.replace(/^http/, "ws"),
    token ? ["igroteka", `token.${token}`] : [],
  );
}

// Addresses within the app, and what the tab's history keeps beside them.

/** It outlasts a reload, even where cookies and storage are blocked, and no other tab sees it. */
interface Kept {
  /** The login of a page that has no cookie. */
  token?: string;
  /** The page that is shown in a frame, where only the Mini App's own address may be loaded. */
  framed?: string;
  /** A mailed link's, once it has left the address bar. */
  secret?: string;
  /** Set in a Mini App: the version of the protocol that Telegram speaks there. */
  miniApp?: string;
}

export type How = "pushState" | "replaceState";

/** Relative to <base>, so that the app runs under any sub-path. */
export function urlOf(path: string): URL {
  return new URL(path, document.baseURI);
}

export function kept(): Kept {
  return (history.state as Kept | null) ?? {};
}

export function keep(more: Kept) {
  history.replaceState({ ...kept(), ...more }, "");
}

export function address(): URL {
  return new URL(kept().framed ?? location.href);
}

export function setAddress(path: string, how: How = "replaceState") {
  const [{ token, miniApp }, { href }] = [kept(), urlOf(path)];
  if (parent === window) history[how]({ token, miniApp }, "", href);
  else history[how]({ token, miniApp, framed: href }, "");
}

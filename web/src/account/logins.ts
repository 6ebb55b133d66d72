// What the app does when its user changes.

import { router } from "../app/router.svelte";
import { session } from "../app/session.svelte";
import { remember } from "../app/storage";
import { toast } from "../app/toast.svelte";
import { t, words } from "../app/words.svelte";
import { replaceToken } from "../net/request";
import type { Account, Login } from "../protocol";
import { account } from "./account.svelte";

/** A guest has no way to log in again. */
export function isGuest({ email, telegram }: Account): boolean {
  return email === null && !telegram;
}

export async function refreshUser() {
  await session.refresh();
  await account.refresh();
}

/** The account brings its language along. */
export async function welcome({ token, user }: Login) {
  replaceToken(token);
  remember("lang", user.lang);
  // The login holds even if the other language cannot be fetched just now.
  await words.load(user.lang).catch(() => undefined);
  await refreshUser();
  scrollTo(0, 0);
  toast.show(t("account-welcome", { name: user.name }));
}

export async function farewell(message: string) {
  replaceToken();
  await refreshUser();
  router.go(".");
  toast.show(message);
}

/** A mailed link's secret. It leaves the address bar, yet outlasts a reload of the page. */
export function takeSecret(): string {
  const kept: unknown = history.state;
  const secret = location.hash.slice(1) || (typeof kept === "string" ? kept : "");
  history.replaceState(secret, "", location.pathname);
  return secret;
}

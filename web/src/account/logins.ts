// What the app does when its user changes.

import { address, keep, kept, setAddress } from "../app/address";
import { router } from "../app/router.svelte";
import { session } from "../app/session.svelte";
import { remember } from "../app/storage";
import { toast } from "../app/toast.svelte";
import { t, words } from "../app/words.svelte";
import { useToken } from "../net/request";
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
export async function welcome(login: Login) {
  const { user } = login;
  remember("lang", user.lang);
  // The login holds even if the other language cannot be fetched just now.
  await words.load(user.lang).catch(() => undefined);
  toast.show(t("account-welcome", { name: user.name }));
  await session.logIn(login);
  await refreshUser();
  scrollTo(0, 0);
}

export async function farewell(message: string) {
  useToken(undefined);
  await refreshUser();
  router.go(".");
  toast.show(message);
}

/** A mailed link's secret. It leaves the address bar, yet outlasts a reload of the page. */
export function takeSecret(): string {
  const secret = address().hash.slice(1) || (kept().secret ?? "");
  setAddress(address().pathname);
  keep({ secret });
  return secret;
}

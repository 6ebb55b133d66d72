// The server's routes for accounts and history.

import { DESCRIBED } from "../games";
import { request, requestFile } from "../net/request";
import type {
  Account,
  Addressee,
  Credentials,
  Deletion,
  GameId,
  History,
  LinkSecret,
  Login,
  Logout,
  PasswordChange,
  Replay,
  Reset,
  ResetDone,
  TelegramLink,
  Totals,
} from "../protocol";

export const api = {
  register: (credentials: Credentials) => request<Account>("POST", "accounts", credentials),
  logIn: (credentials: Credentials) => request<Login>("POST", "login", credentials),
  logOut: (logout: Logout) => request<object>("POST", "logout", logout),
  changePassword: (change: PasswordChange) => request<Account>("POST", "account/password", change),
  changeEmail: (change: Credentials) => request<Account>("POST", "account/email", change),
  merge: () => request<Account>("POST", "account/merge"),
  declineMerge: () => request<Account>("DELETE", "account/merge"),
  linkTelegram: () => request<TelegramLink>("POST", "account/telegram"),
  unlinkTelegram: () => request<Account>("DELETE", "account/telegram"),
  exportData: () => requestFile("account/export"),
  exportLink: () => request<LinkSecret>("POST", "exports"),
  deleteAccount: (deletion: Deletion) => request<object>("POST", "account/delete", deletion),

  sendVerification: () => request<object>("POST", "verifications"),
  verify: (secret: string) => request<Addressee>("POST", "verifications/redeem", { secret }),
  requestReset: (email: string) => request<object>("POST", "password-resets", { email }),
  checkReset: (secret: string) => request<Addressee>("POST", "password-resets/check", { secret }),
  reset: (reset: Reset) => request<ResetDone>("POST", "password-resets/redeem", reset),

  totals: () => request<Totals>("GET", "me/totals"),
  matches: (game: GameId | undefined, before?: number) =>
    request<History>("GET", `me/matches?game=${game ?? ""}&before=${before ?? ""}&${DESCRIBED}`),
  replay: (id: string) => request<Replay>("GET", `matches/${id}?${DESCRIBED}`),
};

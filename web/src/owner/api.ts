// The server's routes for its owner.

import { request } from "../net/request";
import type { FoundUsers, Overview, OwnersUser, UserChange } from "../protocol";

export const api = {
  /** The chart's days are the reader's own. */
  overview: () => request<Overview>("GET", `owner?today=${new Date().setHours(0, 0, 0, 0)}`),
  search: (text: string) => request<FoundUsers>("POST", "owner/search", { text }),
  changeUser: (id: number, change: UserChange) =>
    request<OwnersUser>("PATCH", `owner/users/${id}`, change),
  changeGroup: (id: number, may_host: boolean) =>
    request<object>("PATCH", `owner/groups/${id}`, { may_host }),
  closeRoom: (code: string) => request<object>("DELETE", `owner/rooms/${code}`),
  announceRestart: (minutes: number) => request<object>("POST", "owner/restart", { minutes }),
};

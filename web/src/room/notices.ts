// Which one thing most needs a member's attention.

import { shortNameOf, t } from "../app/words.svelte";
import type { Deadline } from "../games/types";
import type { Command } from "../protocol";
import { deferred } from "./deferred.svelte";
import type { Snapshot } from "./live.svelte";
import { outlookOf } from "./queue";

export interface Notice {
  text: string;
  /** Each button's label, and what it sends or does. */
  answers?: [label: string, Command | (() => void)][];
  deadline?: Deadline | null;
  /** It comes and goes during play, so it takes the news' place and the table does not move. */
  passing?: boolean;
  urgent?: boolean;
}

/** `stalled` says that nobody has moved for a while. */
export function noticeOf(now: Snapshot, stalled: boolean): Notice | undefined {
  const { room, you, me, hostDeadline: deadline } = now;
  const status = room.phase === "playing" && you.seat !== null && room.seats[you.seat]?.status;
  const asker = room.members.find(({ id }) => id === room.start_requested_by);
  const channel = me?.channels[0] ?? "web";

  if (status === "stand_in") {
    return { text: t("web-notice-stand_in"), answers: [[t("web-im-back"), { type: "activate" }]] };
  }
  if (asker && now.hosting) {
    return {
      text: t("web-notice-asked", { name: shortNameOf(asker) }),
      answers: [[t("web-not-yet"), { type: "decline_start" }]],
      deadline,
      passing: true,
      urgent: true,
    };
  }
  if (asker && asker === me) return { text: t("web-notice-asking"), deadline, passing: true };
  const ofMatch = deferred.parts?.matchNotice(now, stalled);
  if (ofMatch) return ofMatch;
  if (channel !== "web") {
    return {
      text: t("web-notice-elsewhere", { channel: t(`channel-${channel}`) }),
      answers: [[t("web-play-here"), { type: "activate" }]],
    };
  }
  if (you.spectator && room.fixture) {
    return {
      text: t("web-notice-watching"),
      answers: you.seat === null ? [[t("web-to-tournament"), { type: "leave" }]] : [],
    };
  }
  if (you.spectator && room.phase === "playing") {
    const label = t(now.place ? "web-just-watch" : "web-play-next");
    return {
      text: outlookOf(now) ?? t("web-notice-watching"),
      // A host who leaves the queue loses the room, which one tap must not do.
      answers: now.hosting ? [] : [[label, { type: "queue", waiting: !now.place }]],
    };
  }
  if (status === "excluded") return { text: t("refusal-excluded") };
}

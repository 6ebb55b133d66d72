// What a running match asks besides moves: whether to stop it, and whether to go on without someone.

import { shortNameOf, t } from "../../app/words.svelte";
import { playersOf } from "../frame";
import type { Snapshot } from "../live.svelte";
import type { Notice } from "../notices";

const MOST_NAMED = 2;

function stopNotice({ room, you, hosting }: Snapshot): Notice | undefined {
  const awaited = room.seats.filter(({ id }) => room.stop_awaits.includes(id));
  if (awaited.length === 0) return;
  if (room.stop_awaits.includes(you.member)) {
    return {
      text: t("web-stop-vote"),
      answers: [
        [t("web-stop-agree"), { type: "stop" }],
        [t("web-stop-decline"), { type: "decline_stop" }],
      ],
      urgent: true,
    };
  }
  if (!hosting) return;
  return {
    text:
      awaited.length > MOST_NAMED
        ? t("web-stop-awaits-many", { count: awaited.length })
        : t("web-stop-awaits", { names: awaited.map(shortNameOf).join(", ") }),
    answers: [[t("web-stop-withdraw"), { type: "decline_stop" }]],
  };
}

function standInNotice(now: Snapshot, stalled: boolean): Notice | undefined {
  const { room, you, awaiting_seats: awaiting } = now;
  if (!now.hosting || room.paused || room.fixture) return;
  // In a secret vote those who have answered stay awaited, so a slow one cannot be told from them.
  const isSlow = stalled && awaiting.length === 1;
  for (const { seat, status, connected } of playersOf(room)) {
    const person = room.seats[seat];
    if (!person || person.bot || seat === you.seat || status !== "playing") continue;
    if (!awaiting.includes(seat) || (connected && !isSlow)) continue;
    return {
      text: t(connected ? "web-stand-in-slow" : "web-stand-in-offline", {
        name: shortNameOf(person),
      }),
      answers: [[t("web-stand-in"), { type: "stand_in", member: person.id }]],
    };
  }
}

export function matchNotice(now: Snapshot, stalled: boolean): Notice | undefined {
  const notice = stopNotice(now) ?? standInNotice(now, stalled);
  return notice && { ...notice, passing: true };
}

// Which sound a change of state deserves.

import { sound } from "../app/sound.svelte";
import { isTelltale } from "./discretion";
import type { Snapshot } from "./live.svelte";
import { hasWon } from "./winners";

/** Whether the others wait for the viewer's answer to a request to start or to stop. */
export function isAsked({ room, you, hosting }: Snapshot): boolean {
  return (hosting && room.start_requested_by !== null) || room.stop_awaits.includes(you.member);
}

export function playCues(before: Snapshot | undefined, now: Snapshot) {
  // Alerts go to the active channel alone, so that two devices do not ring at once.
  if (!before || (now.me && now.me.channels[0] !== "web")) return;
  const { member, seat } = now.you;
  const news = now.news.filter((event) => !isTelltale(event, now));
  if (now.result && !before.result) {
    sound.play(hasWon(now, seat) ? "win" : "end");
  } else if ((now.awaited && !before.awaited) || (now.me && before.place)) {
    sound.play("turn");
  } else if (news.some((event) => event.type === "clock_warning" && event.who.id === member)) {
    sound.play("hurry");
  } else if (isAsked(now) && !isAsked(before)) {
    sound.play("hurry");
  } else if (news.some((event) => event.type === "said" && event.who.id !== member)) {
    sound.play("talk");
  } else if (news.some((event) => "game" in event)) {
    sound.play("move");
  }
}

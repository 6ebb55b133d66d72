// What is lost if the viewer goes away.

import { isInPlay } from "./inPlay";
import type { Snapshot } from "./live.svelte";

/** What giving up the seat would forfeit. */
function stakeOf(now: Snapshot): "tournament" | "match" | undefined {
  const { fixture, tournament } = now.room;
  const own = tournament?.standings.find(({ id }) => id === now.you.member);
  if (now.me && (fixture || (own?.status === "in" && tournament?.stage !== "over"))) {
    return "tournament";
  }
  return isInPlay(now) ? "match" : undefined;
}

type Cost = "tournament" | "match" | "hosting" | "closing" | "abandoning" | "queue-hosts";

/** What follows if the viewer leaves or, with `staying`, only watches. The gravest comes first. */
export function leavingCosts(now: Snapshot, staying = false): Cost[] {
  const { room, me, hosting } = now;
  const stake = stakeOf(now);
  if (room.tournament ?? room.fixture)
    return stake ? [stake] : hosting && !staying ? ["hosting"] : [];
  const costs: Cost[] = [];
  if (!me || room.members.some((member) => !member.bot && member !== me)) {
    if (stake) costs.push(stake);
    if (hosting) costs.push("hosting");
  } else if (room.queue.length > 0) {
    if (room.phase === "playing") costs.push("abandoning");
    if (hosting) costs.push("queue-hosts");
  } else if (!staying) {
    // The server does not let the last person just watch, and says why.
    costs.push("closing");
  }
  return costs;
}

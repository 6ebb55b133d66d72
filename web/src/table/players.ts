// How players are shown at any table.

import { t } from "../app/words.svelte";
import type { Player } from "../games/types";
import type { Seat } from "../protocol";

/** Clockwise from the viewer's left. A spectator faces everyone. */
export function opponentsOf(players: Player[], viewer: Seat | null): Player[] {
  return viewer === null ? players : [...players.slice(viewer + 1), ...players.slice(0, viewer)];
}

/** Why a player is not making their own moves, if they are not. */
export function absenceOf({ status, connected }: Player) {
  if (status === "excluded") return { icon: "close", label: t("web-seat-excluded") } as const;
  if (status === "stand_in") return { icon: "bot", label: t("web-seat-stand_in") } as const;
  return connected ? null : ({ icon: "offline", label: t("web-member-offline") } as const);
}

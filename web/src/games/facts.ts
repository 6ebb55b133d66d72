// What the catalog says of a game besides its name.

import { t } from "../app/words.svelte";
import { CATALOG } from "../catalog";
import type { GameId } from "../protocol";

export function genreOf(game: GameId): string {
  return t(`genre-${CATALOG[game].genre}`);
}

/** For how many, and how long. */
export function sizeOf(game: GameId): string {
  const { min, max, minutes } = CATALOG[game];
  const length = t("game-minutes", { min: minutes[0], max: minutes[1] });
  return `${t(min === max ? "web-players-exactly" : "game-players", { min, max })} · ${length}`;
}

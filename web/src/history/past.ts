// A finished match in words.

import { t, words } from "../app/words.svelte";
import type { PastMatch } from "../protocol";

export function outcomeOf({ place, seats, draw, described }: PastMatch): string {
  if (place === null) return t("past-excluded");
  if (draw) return t("web-draw");
  if (place === 1) return t("past-won");
  // A scene's title names the side that won, and a side that lost has no places.
  return described?.scene?.title
    ? t("web-lost")
    : t("past-placed", { place, players: seats.length });
}

/** In the reader's time zone, and their region's style if their browser names one. */
export function whenOf({ finished_at }: PastMatch): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(words.lang)) ?? words.lang;
  const thisYear = new Date(finished_at).getFullYear() === new Date().getFullYear();
  return new Intl.DateTimeFormat(locale, {
    year: thisYear ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  }).format(finished_at);
}

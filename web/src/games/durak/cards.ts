// Durak's cards as faces, and in words.

import { t } from "../../app/words.svelte";
import type { CardSuit, DurakCard } from "../../protocol";

const SUITS = { s: "spades", h: "hearts", c: "clubs", d: "diamonds" } as const;

export function faceOf(card: DurakCard): { rank: string; suit: CardSuit } {
  return { rank: card.slice(0, -1), suit: SUITS[card.slice(-1) as keyof typeof SUITS] };
}

/** `queen of spades`, for reading out. */
export function fullName(card: DurakCard): string {
  return t("web-playing-card", faceOf(card));
}

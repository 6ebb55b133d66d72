// Durak's cards in words.

import { t } from "../../app/words.svelte";
import type { DurakCard } from "../../protocol";

export type Suit = "s" | "h" | "c" | "d";

const SIGNS: Record<Suit, string> = { s: "♠", h: "♥", c: "♣", d: "♦" };

export const suitOf = (card: DurakCard) => card.slice(-1) as Suit;
export const rankOf = (card: DurakCard) => card.slice(0, -1);

/** What a card's corner says: `Q` in English, `Д` in Russian. */
export function indexOf(card: DurakCard): string {
  const rank = rankOf(card);
  return Number(rank) ? rank : t(`durak-rank-${rank}`);
}

/** `10♥`. The selector after the sign keeps phones from drawing it as an emoji. */
export function shortName(card: DurakCard): string {
  return `${indexOf(card)}${SIGNS[suitOf(card)]}\ufe0e`;
}

/** `queen of spades`, for reading out. */
export function fullName(card: DurakCard): string {
  return t("web-durak-card", { rank: rankOf(card), suit: suitOf(card) });
}

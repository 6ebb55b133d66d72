// UNO's cards as faces, and in words.

import type { CardColour, CardSymbol, UnoCard } from "../../protocol";
import { sayFace } from "../phrases";

function symbolOf(name: string | undefined): CardSymbol {
  if (!name) return "blank";
  if (name === "skip" || name === "reverse") return name;
  return name.startsWith("+") ? { plus: Number(name) } : { number: Number(name) };
}

/** A black card has no colour. */
export function faceOf(card: UnoCard): { colour: CardColour | null; symbol: CardSymbol } {
  const [colour, symbol] = card.split("_");
  return { colour: colour === "wild" ? null : (colour as CardColour), symbol: symbolOf(symbol) };
}

export function cardName(card: UnoCard): string {
  return sayFace({ type: "colour_card", ...faceOf(card) });
}

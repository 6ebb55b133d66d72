// A game's phrases and faces in the reader's language.

import { shorten, t } from "../app/words.svelte";
import type { Arg, CardColour, CardSymbol, Face, Phrase } from "../protocol";
import { OWNERS } from "../table/faces/owners";
import { SUITS } from "../table/faces/suits";

/** The people of a match, by seat. */
export type Names = { name: string; deleted?: boolean }[];

/** Gives the caller's own form of an argument, or nothing for the usual words. */
export type Spelling = (arg: Exclude<Arg, string | number>) => string | undefined;

/** Plain text, which may hold names and what players wrote. */
export function say({ id, args = {} }: Phrase, names: Names, spelling?: Spelling): string {
  const filled = Object.entries(args).map(([key, arg]) => [key, sayArg(arg, names, spelling)]);
  return t(id, Object.fromEntries(filled) as Record<string, string | number>);
}

/** With long names cut short, for a line that has little room. */
export function sayBriefly(phrase: Phrase, names: Names): string {
  const short = names.map((it) => ({ ...it, name: shorten(it.name) }));
  return say(phrase, short).replaceAll("….", "…");
}

/** A number stays one, to select a plural. */
export function sayArg(arg: Arg, names: Names, spelling?: Spelling): string | number {
  if (typeof arg !== "object") return arg;
  const own = spelling?.(arg);
  if (own) return own;
  if ("seat" in arg) return names[arg.seat]?.name ?? `#${arg.seat + 1}`;
  if ("face" in arg) return sayFace(arg.face, names);
  if ("phrase" in arg) return say(arg.phrase, names, spelling);
  if ("items" in arg) return arg.items.map((item) => sayArg(item, names, spelling)).join(arg.gap);
  const { author, text } = arg.written;
  return text && !names[author]?.deleted ? text : t("scene-erased");
}

/** `Q♠`, `yellow 7`, `12 in the deck`. */
export function sayFace(face: Face, names: Names = []): string {
  switch (face.type) {
    case "playing_card":
      return rankIndex(face.rank) + SUITS[face.suit].sign;
    case "suit":
      return SUITS[face.suit].sign;
    case "colour_card":
      return colourCardName(face.colour, face.symbol);
    case "colour":
      return t(`scene-colour-${face.colour}`);
    case "deck":
      return t("scene-deck", { count: face.count });
    case "die":
      return String(face.pips ?? "?");
    case "chip":
    case "player":
      return String(sayArg({ seat: face.seat }, names));
    case "word":
      return say(face.text, names);
    case "owned_word":
      return `${say(face.text, names)}\u00a0${OWNERS[face.owner].sign}`;
    case "art":
      return "";
    case "empty":
      return "?";
  }
}

/** What a card's corner says: `Q` in English, `Д` in Russian. */
export function rankIndex(rank: string): string {
  return Number(rank) ? rank : t(`scene-rank-${rank}`);
}

function colourCardName(colour: CardColour | null, symbol: CardSymbol): string {
  const [kind, number] = typeof symbol === "string" ? [symbol] : (Object.entries(symbol)[0] ?? []);
  const args = { colour: colour ?? "", number: number ?? 0 };
  if (!colour && kind === "plus") return t("scene-card-wild-plus", args);
  return t(`scene-card-${colour && kind !== "blank" ? String(kind) : "wild"}`, args);
}

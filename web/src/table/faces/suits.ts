// The four suits as shapes 40 units wide, centred on the origin.

import type { CardSuit } from "../../protocol";

const RED = "#c9300f";
const BLACK = "#22201c";

/** The selector after each sign keeps phones from drawing it as an emoji. */
export const SUITS: Record<CardSuit, { sign: string; colour: string; path: string }> = {
  spades: {
    sign: "♠\ufe0e",
    colour: BLACK,
    path: "M0-20C6-10 18-5 18 5c0 9-11 11-16 4 0 5 2 8 5 11H-7c3-3 5-6 5-11-5 7-16 5-16-4C-18-5-6-10 0-20z",
  },
  hearts: {
    sign: "♥\ufe0e",
    colour: RED,
    path: "M0 19C-6 10-19 2-19-8c0-12 15-14 19-3 4-11 19-9 19 3C19 2 6 10 0 19z",
  },
  clubs: {
    sign: "♣\ufe0e",
    colour: BLACK,
    path: "M-5-3A9 9 0 115-3 9 9 0 112 8c0 6 2 9 5 12H-7c3-3 5-6 5-12A9 9 0 11-5-3z",
  },
  diamonds: { sign: "♦\ufe0e", colour: RED, path: "M0-20Q7-9 16 0 7 9 0 20-7 9-16 0-7-9 0-20z" },
};

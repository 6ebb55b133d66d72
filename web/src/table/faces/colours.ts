// The look of each colour of card.

import type { CardColour } from "../../protocol";

/** Each colour has a symbol, 40 units wide and centred on the origin, for eyes that need one. */
export const COLOURS: Record<CardColour, { fill: string; ink: string; symbol: string }> = {
  red: {
    fill: "#cf3a1a",
    ink: "#fff",
    symbol: "M0 19C-7 12-20 4-20-7c0-13 15-15 20-6 5-9 20-7 20 6C20 4 7 12 0 19z",
  },
  yellow: {
    fill: "#f2b705",
    ink: "#22201c",
    symbol:
      "M0-21l5.4 8L15-15l-2 9.6L21 0l-8 5.4L15 15l-9.6-2L0 21l-5.4-8L-15 15l2-9.6L-21 0l8-5.4L-15-15l9.6 2z",
  },
  green: {
    fill: "#13805a",
    ink: "#fff",
    symbol: "M18-18V-1C18 11 11 18-1 18H-18V1C-18-11-11-18 1-18z",
  },
  blue: {
    fill: "#1f6fc4",
    ink: "#fff",
    symbol: "M0-23C6-14 16-6 16 4A16 16 0 01-16 4C-16-6-6-14 0-23z",
  },
};

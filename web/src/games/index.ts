// The games that the web app can draw. A new one is a folder here and a line in `LOOKS`.

import type { GameAction, GameId } from "../protocol";
import { diceBoard } from "./dice_board";
import { durak } from "./durak";
import type { Look } from "./look";
import { uno } from "./uno";

const LOOKS = {
  dice_board: diceBoard,
  durak,
  uno,
} satisfies Record<GameId, unknown>;

export const GAMES = Object.keys(LOOKS) as GameId[];

/** The server pairs each game with its own views, actions and events, which types cannot see. */
export function lookOf(game: GameId) {
  return LOOKS[game] as unknown as Look<GameId, GameAction>;
}

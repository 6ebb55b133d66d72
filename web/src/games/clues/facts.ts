// What can be read from a view of Clues.

import type { CluesPlayer, CluesTeam, Seat } from "../../protocol";
import type { ViewOf } from "../types";

export type View = ViewOf<"clues">;

export const TEAMS: CluesTeam[] = ["red", "blue"];
/** The team that starts has one more. */
const TEAM_WORDS = 8;

export function those({ players }: View, test: (player: CluesPlayer) => boolean): Seat[] {
  return players.flatMap((player, seat) => (!player.excluded && test(player) ? seat : []));
}

export function wordsLeft({ turns, words }: View, team: CluesTeam): number {
  const found = words.filter(({ side }) => side === team).length;
  return TEAM_WORDS + Number(turns[0]?.team === team) - found;
}

export function guessesLeft({ turns }: View): number {
  const turn = turns.at(-1);
  return turn?.clue ? turn.clue.number + 1 - turn.uncovered.length : 0;
}

// Dice Board on boardgame.io, with its in-memory store and no undo history.

import type { Game } from "boardgame.io";
import type * as CorePackage from "boardgame.io/dist/types/packages/core.js";
import type * as ServerPackage from "boardgame.io/dist/types/packages/server.js";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { cellAt, emptyBoard, matchesDice, SEATS, wins } from "./rules.ts";

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core") as typeof CorePackage;
const { Server } = require("boardgame.io/server") as typeof ServerPackage;

export interface Position {
  board: number[];
  d1: number;
  d2: number;
  matches: number;
  lastWinner: number;
}

const diceBoard: Game<Position> = {
  name: "dice_board",
  minPlayers: SEATS,
  maxPlayers: SEATS,
  disableUndo: true,
  setup: () => ({ board: emptyBoard(), d1: 0, d2: 0, matches: 0, lastWinner: -1 }),
  moves: {
    roll: ({ G, random }) => {
      if (G.d1) return INVALID_MOVE;
      [G.d1, G.d2] = random.D6(2) as [number, number];
    },
    place: ({ G, playerID, events }, row: number, col: number) => {
      if (!matchesDice(G.d1, G.d2, row, col)) return INVALID_MOVE;
      const seat = Number(playerID);
      G.board[cellAt(row, col)] = seat + 1;
      G.d1 = G.d2 = 0;
      const won = wins(G.board, row, col);
      if (won) Object.assign(G, { board: emptyBoard(), matches: G.matches + 1, lastWinner: seat });
      if (won || row !== col) events.endTurn();
    },
  },
};

// `run` has no option for the host, but hands `port` to `listen`, which takes one.
const port = { port: 0, host: "127.0.0.1" } as unknown as number;
const { appServer } = await Server({ games: [diceBoard], origins: [] }).run({ port });
const bound = appServer.address() as AddressInfo;
console.log(`Listening on http://${bound.address}:${bound.port}`);

// boardgame.io's wire protocol. Its own client would also run the game, and slow the driver down.

import type { State } from "boardgame.io";
import { io, type Socket } from "socket.io-client";
import type { Position } from "../servers/boardgameio.ts";
import { SEATS } from "../servers/rules.ts";
import { eitherOrder, fail, type Open, post, seated, whenAllSee } from "./table.ts";

export const open: Open = async (url, shown) => {
  const [lobby, seen] = [`${url}/games/dice_board`, whenAllSee(shown)];
  const { matchID } = await post<{ matchID: string }>(`${lobby}/create`, { numPlayers: SEATS });
  const players: { socket: Socket; playerID: string; credentials: string }[] = [];
  let state: State<Position>;

  for (let seat = 0; seat < SEATS; seat++) {
    const playerID = String(seat);
    const { playerCredentials: credentials } = await post<{ playerCredentials: string }>(
      `${lobby}/${matchID}/join`,
      { playerID, playerName: `p${seat}` },
    );
    const socket = io(`${url}/dice_board`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    socket.on("disconnect", (why) => fail(`disconnected: ${why}`));
    socket.on("update", (_match: string, next: State<Position>) => {
      state = next;
      seen(next._stateID);
    });
    socket.emit("sync", matchID, playerID, credentials, SEATS);
    state = await new Promise((resolve) => {
      socket.once("sync", (_match: string, first: { state: State<Position> }) => {
        resolve(first.state);
      });
    });
    players.push({ socket, playerID, credentials });
  }

  return {
    matches: () => state.G.matches,
    act() {
      const { socket, playerID, credentials } = seated(players, Number(state.ctx.currentPlayer));
      const { d1, d2 } = state.G;
      const move = d1 ? { type: "place", args: eitherOrder(d1, d2) } : { type: "roll", args: [] };
      const action = { type: "MAKE_MOVE", payload: { ...move, playerID, credentials } };
      socket.emit("update", action, state._stateID, matchID, playerID);
    },
  };
};

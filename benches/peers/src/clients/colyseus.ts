// Colyseus, through its own client, which decodes the patches.

import { Client, type Room } from "@colyseus/sdk";
import type { Position } from "../servers/colyseus.ts";
import { SEATS } from "../servers/rules.ts";
import { eitherOrder, fail, type Open, seated, whenAllSee } from "./table.ts";

export const open: Open = async (url, shown) => {
  const [client, seen] = [new Client(url), whenAllSee(shown)];
  const players: Room<unknown, Position>[] = [];

  for (let seat = 0; seat < SEATS; seat++) {
    const entered = seat ? client.joinById(seated(players, 0).roomId) : client.create("dice_board");
    const room = (await entered) as Room<unknown, Position>;
    room.reconnection.enabled = false;
    room.onLeave((code) => fail(`disconnected: ${code}`));
    if ((room.state as Partial<Position> | undefined)?.seq === undefined) {
      await new Promise((resolve) => {
        room.onStateChange.once(resolve);
      });
    }
    room.onStateChange((state) => {
      seen(state.seq);
    });
    players.push(room);
  }

  const host = seated(players, 0);
  return {
    matches: () => host.state.matches,
    act() {
      const { turn, d1, d2 } = host.state;
      const [row, col] = eitherOrder(d1, d2);
      if (d1) seated(players, turn).send("place", { row, col });
      else seated(players, turn).send("roll");
    },
  };
};

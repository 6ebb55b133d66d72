// The relay, whose players send two messages each in turn, as a roll and a placement would be.

import { once } from "node:events";
import WebSocket from "ws";
import { SEATS } from "../servers/rules.ts";
import { fail, type Open, seated, whenAllSee } from "./table.ts";

export const open: Open = async (url, shown, index) => {
  const seen = whenAllSee(shown);
  const players: WebSocket[] = [];

  for (let seat = 0; seat < SEATS; seat++) {
    const socket = new WebSocket(`${url}/room/${index}`, { perMessageDeflate: false });
    socket.on("close", (code) => fail(`disconnected: ${code}`));
    socket.on("message", (data: Buffer) => {
      seen((JSON.parse(data.toString()) as { seq: number }).seq);
    });
    await once(socket, "open");
    players.push(socket);
  }

  let sent = 0;
  return {
    matches: () => 0,
    act() {
      seated(players, (sent++ >> 1) % SEATS).send('{"type":"place","row":3,"col":4}');
    },
  };
};

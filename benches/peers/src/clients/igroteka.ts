// Igroteka's public protocol.

import { once } from "node:events";
import WebSocket from "ws";
import { SEATS } from "../servers/rules.ts";
import { fail, type Open, post, seated } from "./table.ts";

interface State {
  type: "state";
  version: number;
  turn: number;
  awaited: boolean;
  actions: unknown[];
}
type Frame = State | { type: "done"; version: number } | { type: "refused" | "closed" };

/** What a player keeps of a state. Whole frames would lengthen the garbage collector's pauses. */
function kept({ version, turn, awaited, actions }: State) {
  return { version, turn, awaited, action: actions[Math.floor(Math.random() * actions.length)] };
}

export const open: Open = async (url, shown, _index, query) => {
  const players: { socket: WebSocket; state?: ReturnType<typeof kept> }[] = [];
  let [code, sent, started] = ["", 0, 0];
  /** The version that shows the action in flight, once the server has said which it is. */
  let owed = Infinity;

  for (let seat = 0; seat < SEATS; seat++) {
    const { token } = await post<{ token: string }>(`${url}/api/guests`, { name: `p${seat}` });
    const entry = seat ? `rooms/${code}/join` : "rooms";
    ({ code } = await post<{ code: string }>(`${url}/api/${entry}`, {}, token));
    const socket = new WebSocket(`${url}/api/rooms/${code}/ws?${query}`, {
      perMessageDeflate: false,
      headers: { authorization: `Bearer ${token}` },
    });
    const player: (typeof players)[number] = { socket };
    players.push(player);
    socket.on("close", (why) => fail(`disconnected: ${why}`));
    socket.on("message", (data: Buffer) => {
      const frame = JSON.parse(data.toString()) as Frame;
      if (frame.type === "state") player.state = kept(frame);
      else if (frame.type === "done") owed = frame.version;
      else fail(`unexpected frame: ${data.toString()}`);
      if (players.every(({ state }) => state && state.version >= owed)) {
        owed = Infinity;
        shown();
      }
    });
    await once(socket, "message");
  }

  return {
    matches: () => Math.max(0, started - 1),
    act() {
      const { socket, state } = players.find((it) => it.state?.awaited) ?? seated(players, 0);
      const id = String(++sent);
      if (state?.awaited) {
        socket.send(JSON.stringify({ id, type: "act", turn: state.turn, action: state.action }));
      } else {
        started++;
        socket.send(JSON.stringify({ id, type: "start" }));
      }
    },
  };
};

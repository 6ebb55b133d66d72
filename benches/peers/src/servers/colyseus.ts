// Dice Board on Colyseus, with local presence and schema state. It sends a patch after each
// action, or with `--timer` every 50 ms, which is its default.

import { type Client, Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { AddressInfo } from "node:net";
import { cellAt, emptyBoard, matchesDice, SEATS, SIZE, wins } from "./rules.ts";

const IMMEDIATE = !process.argv.includes("--timer");
/** As long as Igroteka lets a client be silent before it pings. Its default is three seconds. */
const PING_MS = 10_000;

const State = schema(
  {
    board: t.array("uint8"),
    seats: t.array("string"),
    turn: t.uint8(),
    d1: t.uint8(),
    d2: t.uint8(),
    matches: t.uint32(),
    lastWinner: t.int8(),
    seq: t.uint32(),
  },
  "State",
);
export type Position = InstanceType<typeof State>;

const d6 = () => 1 + Math.floor(Math.random() * 6);

class DiceBoard extends Room<{ state: Position }> {
  override maxClients = SEATS;

  override onCreate(): void {
    this.state = new State({ turn: 0, d1: 0, d2: 0, matches: 0, lastWinner: -1, seq: 0 });
    this.state.board.push(...emptyBoard());
    this.onMessage("roll", (client) => {
      this.roll(client);
    });
    this.onMessage("place", (client, cell: { row: number; col: number }) => {
      this.place(client, cell.row, cell.col);
    });
    // With patches off, it would start a 60 Hz clock for each room. A slow timer is cheaper.
    if (IMMEDIATE) this.patchRate = 60_000;
  }

  override onJoin(client: Client): void {
    this.state.seats.push(client.sessionId);
  }

  private roll(client: Client): void {
    const { state } = this;
    if (state.seats[state.turn] !== client.sessionId || state.d1) return;
    state.d1 = d6();
    state.d2 = d6();
    this.applied();
  }

  private place(client: Client, row: number, col: number): void {
    const { state } = this;
    if (state.seats[state.turn] !== client.sessionId) return;
    if (!matchesDice(state.d1, state.d2, row, col)) return;
    state.board[cellAt(row, col)] = state.turn + 1;
    state.d1 = state.d2 = 0;
    const won = wins(state.board, row, col);
    if (won) {
      for (let cell = 0; cell < SIZE * SIZE; cell++) if (state.board[cell]) state.board[cell] = 0;
      state.matches++;
      state.lastWinner = state.turn;
    }
    if (won || row !== col) state.turn = (state.turn + 1) % SEATS;
    this.applied();
  }

  private applied(): void {
    this.state.seq++;
    if (IMMEDIATE) this.broadcastPatch();
  }
}

const transport = new WebSocketTransport({ pingInterval: PING_MS });
const server = new Server({ transport, greet: false });
server.define("dice_board", DiceBoard);
await server.listen(0, "127.0.0.1");
const bound = transport.server?.address() as AddressInfo;
console.log(`Listening on http://${bound.address}:${bound.port}`);

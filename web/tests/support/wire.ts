// A tap on a page's WebSockets, for losing, holding and altering what passes through.

import type { Page, WebSocketRoute } from "@playwright/test";

import { patched } from "../../src/net/patch.ts";
import type { Command, RoomInfo, ServerMessage, State } from "../../src/protocol.ts";

export type Sent = (Command & { id: string }) | { type: "ping" };

export interface Connection {
  page: WebSocketRoute;
  server: WebSocketRoute;
  /** A silent connection stays open and carries nothing either way. */
  silent: boolean;
}

export class Wire {
  readonly connections: Connection[] = [];
  /** All that the page has sent, lost or not. */
  readonly sent: Sent[] = [];
  /** The ids of the commands that the server has done or refused. */
  readonly answered = new Set<unknown>();
  /** The server's latest state, with its room and viewer. */
  state?: State;
  #down = false;
  loseSent: (frame: Sent) => boolean = () => false;
  loseReceived: (message: ServerMessage) => boolean = () => false;

  /** Call it before the page loads. */
  static async tap(page: Page): Promise<Wire> {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws/, (socket) => {
      wire.#connect(socket);
    });
    return wire;
  }

  /** The page's commands of one type. */
  commands<Type extends Command["type"]>(type: Type) {
    return this.sent.filter((frame): frame is Extract<Sent, { type: Type }> => frame.type === type);
  }

  /**
   * Shows the page a position that play would reach only rarely or by waiting, made from the
   * real one. From then on the server hears none of its moves, and the page none of its states.
   */
  stage(change: (state: State) => void) {
    if (!this.state) throw new Error("The server has sent no state yet");
    const state = structuredClone(this.state);
    state.events = [];
    if (state.described) state.described.told = [];
    change(state);
    this.loseSent = ({ type }) => type === "act";
    this.loseReceived = ({ type }) => type === "state";
    this.connections.at(-1)?.page.send(JSON.stringify(state));
  }

  /** Drops the page's sockets and refuses new ones, until `mend`. */
  async cut() {
    this.#down = true;
    for (const connection of this.connections.splice(0)) {
      connection.silent = true;
      await Promise.all([connection.page.close(), connection.server.close()]);
    }
  }

  mend() {
    this.#down = false;
  }

  #connect(page: WebSocketRoute) {
    if (this.#down) {
      void page.close();
      return;
    }
    const server = page.connectToServer();
    const connection = { page, server, silent: false };
    this.connections.push(connection);
    page.onMessage((text) => {
      const frame = JSON.parse(String(text)) as Sent;
      this.sent.push(frame);
      if (!connection.silent && !this.loseSent(frame)) server.send(text);
    });
    server.onMessage((text) => {
      const message = JSON.parse(String(text)) as ServerMessage;
      if (connection.silent) return;
      if ("id" in message) this.answered.add(message.id);
      if (message.type === "state") {
        const room = (message.described?.room ?? []).reduce(patched, this.state?.room) as RoomInfo;
        this.state = { room, you: this.state?.you, ...message };
      }
      if (!this.loseReceived(message)) page.send(text);
    });
    page.onClose(() => {
      if (!connection.silent) void server.close();
    });
  }
}

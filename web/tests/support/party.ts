// Friends who play over the protocol at full speed, until the real server reaches a wanted position.

import { EventEmitter, once } from "node:events";

import type { BrowserContextOptions } from "@playwright/test";
import { WebSocket } from "ws";

import type { Command, Entered, GameAction, GameId, GameView, Login } from "../../src/protocol.ts";
import type { MemberId, NewRoom, Seat, ServerMessage, State } from "../../src/protocol.ts";
import { chooser } from "./choices.ts";
import { expect, LAPTOP, test as base } from "./fixtures.ts";
import type { Visitor } from "./visitor.ts";
import { Wire } from "./wire.ts";

export const SIXTEEN =
  "Ann Boris Chen Dana Emil Fred Gita Hugo Ines Jon Kira Lev Mila Nina Oleg Pavel".split(" ");

export const LONG_NAMES = [
  "Александра Константинопольская",
  "Константин Преображенский",
  "Анастасия Рождественская",
  "Святослав Воскресенский-Задунайс",
  "Елизавета Благовещенская",
  "Владислав Добролюбов-Тянь-Шань",
];

/** One user's socket. It is a second connection of theirs once they also open a browser. */
export class Friend {
  state?: State;
  cookie = "";
  #token = "";
  #socket?: WebSocket;
  readonly #url: string;
  readonly #news = new EventEmitter();

  constructor(url: string) {
    this.#url = url;
  }

  get actions(): GameAction[] {
    return this.state?.actions ?? [];
  }

  get id(): MemberId {
    return this.state?.you?.member ?? -1;
  }

  get seat(): Seat {
    return this.state?.you?.seat ?? -1;
  }

  view<Game extends GameId>(game: Game) {
    const view = this.state?.view;
    if (view?.game !== game) throw new Error(`No match of ${game} is on`);
    return view as Extract<GameView, { game: Game }>;
  }

  async post<Reply>(path: string, body: object): Promise<Reply> {
    const response = await fetch(`${this.#url}/api/${path}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${this.#token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    this.cookie ||= response.headers.get("set-cookie")?.split(";")[0] ?? "";
    return (await response.json()) as Reply;
  }

  async logIn(name: string) {
    this.#token = (await this.post<Login>("guests", { name })).token;
  }

  async connect(code: string) {
    this.hangUp();
    this.state = undefined;
    const headers = { Authorization: `Bearer ${this.#token}` };
    this.#socket = new WebSocket(`${this.#url.replace("http", "ws")}/api/rooms/${code}/ws`, {
      headers,
    });
    this.#socket.on("error", () => undefined);
    this.#socket.on("message", (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ServerMessage;
      if (message.type === "state") {
        this.state = { room: this.state?.room, you: this.state?.you, ...message };
      }
      this.#news.emit("id" in message ? String(message.id) : message.type, message);
    });
    await this.catchUp(0);
  }

  hangUp() {
    this.#socket?.removeAllListeners("message").terminate();
  }

  async catchUp(version: number) {
    while ((this.state?.version ?? -1) < version) await once(this.#news, "state");
  }

  /** Returns the version that shows its effect. */
  async send(command: Command): Promise<number> {
    const id = crypto.randomUUID();
    this.#socket?.send(JSON.stringify({ id, ...command }));
    const [answer] = (await once(this.#news, id)) as [ServerMessage];
    if (answer.type !== "done") throw new Error(JSON.stringify({ command, answer }));
    return answer.version;
  }
}

export class Party {
  readonly code: string;
  readonly friends: [Friend, ...Friend[]];
  readonly #choose = chooser();

  constructor(code: string, friends: [Friend, ...Friend[]]) {
    [this.code, this.friends] = [code, friends];
  }

  get host(): Friend {
    return this.friends[0];
  }

  /** By their place in the list of names. */
  friend(at: number): Friend {
    const friend = this.friends[at];
    if (!friend) throw new Error(`There is no friend ${at}`);
    return friend;
  }

  /** Gives everyone an account, so that their matches are rated. */
  async register() {
    for (const [at, friend] of this.friends.entries()) {
      await friend.post("accounts", { email: `${at}@example.com`, password: "a long secret" });
    }
  }

  get awaited(): Friend {
    const awaited = this.friends.find(({ state }) => state?.awaited);
    if (!awaited) throw new Error("The match waits for none of these friends");
    return awaited;
  }

  /** Everyone has seen its effect by the time that this returns. */
  async send(friend: Friend, command: Command) {
    const version = await friend.send(command);
    for (const other of this.friends) await other.catchUp(version);
  }

  async act(friend: Friend, action: GameAction) {
    await this.send(friend, { type: "act", turn: friend.state?.turn ?? 0, action });
  }

  /** The first friend who passes the test. */
  who(test: (friend: Friend) => unknown): Friend {
    const friend = this.friends.find(test);
    if (!friend) throw new Error("There is no such friend");
    return friend;
  }

  /** Unless told which, any move, and a card rather than none. */
  async move(action?: GameAction) {
    const { awaited } = this;
    const moves = awaited.actions.filter(({ type }) => type !== "uno");
    const cards = moves.filter((move) => "card" in move);
    const choices = cards.length > 0 ? cards : moves;
    action ??= this.#choose(choices);
    if (!action) throw new Error("No move is on offer");
    await this.act(awaited, action);
  }

  /** Plays one match until `find` returns something for the awaited friend. `steer` may choose the moves. */
  async playUntil<Found>(
    find: (awaited: Friend) => Found | undefined | false,
    steer?: (awaited: Friend) => GameAction | undefined,
  ): Promise<Found> {
    if (this.host.state?.room?.phase !== "playing") await this.send(this.host, { type: "start" });
    while (!this.host.state?.result) {
      const found = find(this.awaited);
      if (found) return found;
      await this.move(steer?.(this.awaited));
    }
    throw new Error("This deal never reaches the position. Choose another with `server.dealFrom`.");
  }

  /** Everyone who has a move makes their first. */
  async moveAll(friends = this.friends.slice()) {
    for (const friend of friends) {
      const [action] = friend.actions;
      if (action) await this.act(friend, action);
    }
  }

  /** In a hall whose round has begun, everyone goes to their table. */
  async goToTables(): Promise<Party[]> {
    const tables = new Map<string, Party>();
    for (const friend of this.friends) {
      const code = friend.state?.you?.go_to ?? "";
      await friend.connect(code);
      const table = tables.get(code);
      if (table) table.friends.push(friend);
      else tables.set(code, new Party(code, [friend]));
    }
    return [...tables.values()];
  }

  async finish() {
    while (!this.host.state?.result) await this.move();
  }
}

interface Fixtures {
  /**
   * A room with these people in it, the first its host, and any surplus in the queue.
   * The clock is off unless `room` sets it.
   */
  party: (names: string[], room: NewRoom) => Promise<Party>;
  /** A friend's own browser in the room that they are in. */
  browse: (friend: Friend, options?: BrowserContextOptions) => Promise<Visitor & { wire: Wire }>;
  /** The big screen of a room in which a match is on. */
  television: (party: Party) => Promise<Visitor>;
}

export const test = base.extend<Fixtures>({
  party: async ({ server }, use) => {
    const everyone: Friend[] = [];
    const befriend = async (name = "") => {
      const friend = new Friend(server.url);
      everyone.push(friend);
      await friend.logIn(name);
      return friend;
    };
    await use(async ([first, ...others], room) => {
      const host = await befriend(first);
      const { code } = await host.post<Entered>("rooms", { clock: "off", ...room });
      const party = new Party(code, [host]);
      for (const name of others) {
        const guest = await befriend(name);
        await guest.post(`rooms/${code}/join`, { waiting: true });
        party.friends.push(guest);
      }
      for (const friend of party.friends) await friend.connect(code);
      return party;
    });
    for (const friend of everyone) friend.hangUp();
  },

  browse: async ({ server, visitor }, use) => {
    await use(async (friend, options) => {
      const player = await visitor("", options);
      const [name = "", value = ""] = friend.cookie.split("=");
      await player.page.context().addCookies([{ name, value, url: server.url }]);
      const wire = await Wire.tap(player.page);
      await player.page.goto(`r/${friend.state?.room?.code ?? ""}`);
      await player.connected();
      if (friend.state?.view) await expect(player.table.locator("ul").first()).toBeAttached();
      return Object.assign(player, { wire });
    });
  },

  television: async ({ visitor }, use) => {
    await use(async ({ code }) => {
      const screen = await visitor("", LAPTOP);
      await screen.page.goto(`tv/${code}`);
      await expect(screen.table.getByRole("heading").first()).toBeVisible();
      return screen;
    });
  },
});

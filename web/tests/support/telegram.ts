// Just enough of a Bot API for the bot to start and to answer one person. The bot itself is tested
// in Rust, against a strict fake.

import { createHmac } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export const BOT_ID = "4242";
export const TELEGRAM_ID = 7_000_000_001;
const TOKEN = `${BOT_ID}:test`;
const PERSON = { id: TELEGRAM_ID, is_bot: false, first_name: "Tim", language_code: "en" };
const CHAT = { id: PERSON.id, type: "private", first_name: "Tim" };
export const GROUP = { id: -100, type: "supergroup", title: "Friends" };
const BOT = { id: Number(BOT_ID), first_name: "Igroteka", username: "igroteka_test_bot" };

const now = () => Math.floor(Date.now() / 1000);
const message = (id: number, text = "") => ({ message_id: id, date: now(), chat: CHAT, text });

interface Sent {
  reply_markup?: { inline_keyboard?: { text: string; callback_data?: string }[][] };
}

export class Telegram {
  readonly #events = new EventEmitter();
  readonly #updates: object[] = [];
  readonly #sent: string[] = [];
  #lastId = 0;
  readonly #server = createServer((request, response) => {
    void this.#answer(request).then((result) => response.end(JSON.stringify({ ok: true, result })));
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
  }

  /** Those that point a server at it. */
  get flags(): string[] {
    const { port } = this.#server.address() as AddressInfo;
    return ["--telegram-token", TOKEN, "--telegram-api-url", `http://127.0.0.1:${String(port)}`];
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Tim writes to the bot. Returns the first match of `expected` in what it then sends. */
  async say(words: string, expected: RegExp, chat: object = CHAT): Promise<string> {
    const id = ++this.#lastId;
    this.#sent.length = 0;
    this.#updates.push({
      update_id: id,
      message: { ...message(id, words), chat, from: PERSON },
    });
    this.#events.emit("update");
    for (;;) {
      const found = expected.exec(this.#sent.join("\n"));
      if (found) return found[0];
      await once(this.#events, "sent");
    }
  }

  /** Tim presses a button that the bot has sent since he last wrote. */
  press(label: string) {
    const button = this.#sent
      .flatMap((body) => (JSON.parse(body) as Sent).reply_markup?.inline_keyboard?.flat() ?? [])
      .find((one) => one.text === label);
    if (!button) throw new Error(`The bot has sent no button "${label}"`);
    const press = {
      id: "1",
      chat_instance: "1",
      from: PERSON,
      message: message(this.#lastId),
      data: button.callback_data,
    };
    this.#updates.push({ update_id: ++this.#lastId, callback_query: press });
    this.#events.emit("update");
  }

  /** The fragment with which Telegram opens a Mini App for Tim. */
  launchFragment(): string {
    const fields = {
      auth_date: String(now()),
      user: JSON.stringify(PERSON),
    };
    const lines = Object.entries(fields).map(([name, value]) => `${name}=${value}`);
    const key = createHmac("sha256", "WebAppData").update(TOKEN).digest();
    const hash = createHmac("sha256", key).update(lines.join("\n")).digest("hex");
    const tgWebAppData = new URLSearchParams({ ...fields, hash }).toString();
    return `#${new URLSearchParams({ tgWebAppData }).toString()}`;
  }

  async #answer(request: IncomingMessage): Promise<unknown> {
    const [method = "", body] = [request.url?.split("/").pop(), await text(request)];
    if (method === "getMe") return BOT;
    if (method === "getMyCommands") return [];
    if (method === "getUpdates") {
      const { timeout } = JSON.parse(body) as { timeout?: number };
      if (timeout && this.#updates.length === 0) await once(this.#events, "update");
      return this.#updates.splice(0);
    }
    if (!/^(send|edit)/.test(method)) return true;
    this.#sent.push(body);
    this.#events.emit("sent");
    return message(++this.#lastId);
  }
}

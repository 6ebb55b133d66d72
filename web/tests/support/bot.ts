// Just enough of the Bot API for one person to write to the bot and press its buttons.

import type { ServerResponse } from "node:http";

import { expect } from "@playwright/test";

import { listen, sendJson } from "./loopback.ts";

export const BOT_ID = "424242";
export const BOT_URL = "https://t.me/igroteka_test_bot";
export const TELEGRAM_ID = 7_000_000_001;

const BOT = { id: +BOT_ID, is_bot: true, first_name: "Igroteka", username: "igroteka_test_bot" };
const ABILITIES = `can_join_groups can_read_all_group_messages can_connect_to_business can_manage_bots
  has_main_web_app has_topics_enabled allows_users_to_create_topics supports_inline_queries
  supports_guest_queries supports_join_request_queries`;
const ME = { ...BOT, ...Object.fromEntries(ABILITIES.split(/\s+/).map((name) => [name, false])) };
const FROM = { id: TELEGRAM_ID, is_bot: false, first_name: "Tanya", language_code: "en" };
const CHAT = { id: TELEGRAM_ID, type: "private", first_name: "Tanya" };

interface Call {
  offset?: number;
  text?: string;
  reply_markup?: { inline_keyboard?: { text: string; callback_data?: string; url?: string }[][] };
}

export async function startBot() {
  const updates: object[] = [];
  const said: Call[] = [];
  let poll: { offset: number; answer: ServerResponse } | undefined;
  let messages = 0;

  const message = (from: object, text = "") => {
    return { message_id: ++messages, date: Math.floor(Date.now() / 1000), chat: CHAT, from, text };
  };

  function deliver(...news: object[]) {
    updates.push(...news.map((update) => ({ ...update, update_id: updates.length })));
    if (!poll || poll.offset >= updates.length) return;
    sendJson(poll.answer, { ok: true, result: updates.slice(poll.offset) });
    poll = undefined;
  }

  const listener = await listen((asked, body, answer) => {
    const method = asked.url?.split("/").at(-1) ?? "";
    const call = (body.startsWith("{") ? JSON.parse(body) : {}) as Call;
    if (method === "getUpdates") {
      poll = { offset: call.offset ?? 0, answer };
      deliver();
    } else if (method === "getMe") sendJson(answer, { ok: true, result: ME });
    else if (/^(send|edit)/.test(method)) {
      said.push(call);
      sendJson(answer, { ok: true, result: message(BOT, call.text) });
    } else sendJson(answer, { ok: true, result: true });
  });

  return {
    ...listener,
    flags: [
      ...["--telegram-token", `${BOT_ID}:made-up`, "--telegram-api-url", listener.url],
      ...["--telegram-pace", "0"],
    ],
    /** Waits until the server's bot is asking for updates. */
    running: () => expect.poll(() => poll !== undefined).toBe(true),

    write(text: string) {
      deliver({ message: message(FROM, text) });
    },

    /** Waits for a button with this label, and presses it. */
    async press(label: string) {
      const find = () =>
        said
          .flatMap((call) => call.reply_markup?.inline_keyboard?.flat() ?? [])
          .findLast(({ text }) => text === label);
      await expect.poll(find).toBeDefined();
      const press = { id: "1", from: FROM, chat_instance: "1", message: message(BOT) };
      deliver({ callback_query: { ...press, data: find()?.callback_data } });
    },

    /** Waits for the bot to say something that fits, and returns that part. */
    async heard(pattern: RegExp): Promise<string> {
      const find = () => pattern.exec(said.map(({ text }) => text).join("\n"))?.[0];
      await expect.poll(find).toBeDefined();
      return find() ?? "";
    },
  };
}

// What the tests of accounts and history share.

import type { GameId, ServerMessage, TelegramLink } from "../../src/protocol.ts";
import { expect, test as base } from "./fixtures.ts";
import { startMailbox } from "./mailbox.ts";
import { startProvider } from "./provider.ts";
import { Telegram } from "./telegram.ts";
import type { Visitor } from "./visitor.ts";

export const PASSWORD = "correct horse";

/** A service that runs for the length of a test. */
function service<Service extends { close(): void }>(start: () => Promise<Service>) {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  return async ({}, use: (running: Service) => Promise<void>) => {
    const running = await start();
    await use(running);
    running.close();
  };
}

async function startBot() {
  const telegram = new Telegram();
  await telegram.start();
  return Object.assign(telegram, { close: telegram.stop.bind(telegram) });
}

export const test = base.extend<{
  mailbox: Awaited<ReturnType<typeof startMailbox>>;
  bot: Awaited<ReturnType<typeof startBot>>;
  provider: Awaited<ReturnType<typeof startProvider>>;
  /** Starts the server again, with these flags. */
  serve: (...flags: string[]) => Promise<void>;
}>({
  mailbox: service(startMailbox),
  bot: service(startBot),
  provider: service(startProvider),
  serve: async ({ server }, use) => {
    await use(async (...flags) => {
      await server.kill();
      await server.start(...flags);
    });
  },
});

export const link = ({ page }: Visitor, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true });
export const field = ({ page }: Visitor, label: string) => page.getByLabel(label, { exact: true });
export const matches = ({ page }: Visitor) => page.getByRole("link", { name: /Replay$/ });

export async function sees({ page }: Visitor, text: string | RegExp) {
  await expect(page.getByText(text).first()).toBeVisible();
}

export async function isOnPage({ page }: Visitor, heading: string) {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
}

/** The short way to a guest, for tests that are about what comes after. */
export async function becomeGuest({ page, name }: Visitor) {
  await expect(await page.request.post("api/guests", { data: { name } })).toBeOK();
}

export async function becomeAccount(visitor: Visitor, email: string) {
  await becomeGuest(visitor);
  const data = { email, password: PASSWORD };
  await expect(await visitor.page.request.post("api/accounts", { data })).toBeOK();
}

/** The short way to a linked Telegram. */
export async function linkTelegram({ page, name }: Visitor, bot: Telegram) {
  const { url } = (await (await page.request.post("api/account/telegram")).json()) as TelegramLink;
  await bot.say(`/start ${new URL(url).searchParams.get("start") ?? ""}`, /Yes, I am/);
  bot.press(`Yes, I am ${name}`);
  const account = async () => (await page.request.get("api/account")).json() as Promise<object>;
  await expect.poll(account).toMatchObject({ telegram: true });
}

export async function logIn(visitor: Visitor, email: string, password = PASSWORD) {
  await visitor.page.goto("account");
  await field(visitor, "Email").fill(email);
  await field(visitor, "Password").fill(password);
  await visitor.button("Log in").click();
}

/** Has the visitor's user finish matches against a bot, over the protocol and at full speed. */
export async function finishMatches({ page }: Visitor, game: GameId, count = 1) {
  const created = await page.request.post("api/rooms", { data: { game, clock: "off" } });
  const { code } = (await created.json()) as { code: string };
  await page.goto("join");
  await page.evaluate(
    ({ code, count }) =>
      new Promise<void>((done, failed) => {
        const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/ws`);
        const send = (command: object) => {
          socket.send(JSON.stringify({ id: crypto.randomUUID(), ...command }));
        };
        let playing = false;
        socket.onerror = failed;
        socket.onopen = () => {
          [{ type: "add_bot", bot: "greedy" }, { type: "start" }].forEach(send);
        };
        socket.onmessage = ({ data }) => {
          const state = JSON.parse(String(data)) as ServerMessage;
          if (state.type === "closed") done();
          if (state.type !== "state") return;
          if (playing && state.result) send({ type: --count > 0 ? "start" : "leave" });
          playing = state.view !== null && !state.result;
          const moves = state.actions.filter(({ type }) => type !== "uno");
          const action = moves[state.turn % moves.length];
          if (state.awaited) send({ type: "act", turn: state.turn, action });
        };
      }),
    { code, count },
  );
}

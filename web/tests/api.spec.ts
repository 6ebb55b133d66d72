// The API's documents, and the server's log, against what really happens. No browser takes part.

import { test as base } from "./support/accounts.ts";
import { Contract } from "./support/contract.ts";
import { expect } from "./support/fixtures.ts";
import { METRICS_TOKEN, Tour } from "./support/tour.ts";

const test = base.extend<{ toured: { api: Contract; secrets: string[] } }>({
  toured: async ({ server, serve, mailbox, bot, provider }, use) => {
    const watched = ["--log-level", "trace", "--log-format", "json", "--metrics-token"];
    await serve(...mailbox.flags, ...bot.flags, ...provider.flags, ...watched, METRICS_TOKEN);
    await bot.say("/help", /Create a room/);
    const api = await Contract.of(server.url);
    const tour = new Tour(api, mailbox, bot, server);
    await tour.take();
    await use({ api, secrets: tour.secrets });
  },
});

test("every reply and frame fits its schema, and a wrong one would not", ({ toured: { api } }) => {
  const missed = api.operations.map((it) => it.operationId).filter((id) => !api.called.has(id));
  expect(missed, "only Telegram may call the webhook").toEqual(["takeUpdate"]);
  expect(api.called.size, "the ids are unique").toBe(api.operations.length - 1);
  expect(new Set(api.frames.map(({ type }) => type))).toEqual(
    new Set(["state", "done", "refused", "pong", "closed"]),
  );

  const states = api.frames.filter((frame) => frame.type === "state");
  const state = states.find(({ view }) => view?.game === "durak");
  expect(api.faults("websocket", state)).toBe("");
  for (const wrong of [
    { ...state, turn: undefined },
    { ...state, view: { ...state?.view, hand: ["red_5"] } },
    { ...state, view: { ...state?.view, game: "uno" } },
    { type: "start" },
    { id: "a", type: "act", turn: 1, action: { type: "fly" } },
  ]) {
    expect(api.faults("websocket", wrong), JSON.stringify(wrong)).not.toBe("");
  }
});

test("the document says which routes need a login", async ({ server }) => {
  const api = await Contract.of(server.url);
  for (const { method, path, security } of api.operations) {
    if (path === "/metrics") continue;
    const reply = await fetch(server.url + path, {
      method: method.toUpperCase(),
      redirect: "manual",
    });
    const needsLogin = security.every((way) => Object.keys(way).length > 0);
    expect(reply.status === 401, `${method} ${path}`).toBe(needsLogin);
    expect(reply.status).not.toBe(405);
  }
});

test("the fullest log holds no token, email, card or talk", async ({ server, toured, bot }) => {
  await expect.poll(() => server.log).toContain('"route":"/metrics"');
  const { log } = server;
  const lines = log
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line) as object);
  for (const line of [
    { level: "TRACE", message: "command", kind: "act" },
    { level: "DEBUG", route: "/api/login", status: 401, refusal: "wrong_credentials" },
    { level: "WARN", message: "the mail server did not take a letter" },
  ]) {
    expect(lines).toContainEqual(expect.objectContaining(line));
  }

  const held = toured.api.frames.flatMap((frame): string[] =>
    frame.type === "state" && frame.view && "hand" in frame.view ? (frame.view.hand ?? []) : [],
  );
  expect(new Set(held).size).toBeGreaterThan(10);
  const words = new Set(log.split(/[^\w+]+/));
  expect(held.filter((card) => words.has(card))).toEqual([]);
  const secrets = [...toured.secrets, bot.flags[1] ?? "", "secretova"];
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
});

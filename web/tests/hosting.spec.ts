// The places where people really run it: a home network, behind a proxy, on a slow line.

import { LAN_HOST } from "./support/browser.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";
import { startProxy } from "./support/proxy.ts";
import { playToTheEnd } from "./support/visitor.ts";

const FIRST_LOAD_BYTES = 100_000;

test("plain HTTP on a home network is enough to invite and to play", async ({
  visitor,
  server,
}) => {
  const ann = await visitor("Ann", { baseURL: server.url.replace("127.0.0.1", LAN_HOST) });
  const room = await ann.createRoom();
  const has = await ann.page.evaluate(() => [
    isSecureContext,
    "clipboard" in navigator,
    "share" in navigator,
    "randomUUID" in crypto,
  ]);
  expect(has).toEqual([false, false, false, false]);

  await ann.button("Copy the invite link").click();
  await expect(ann.page.getByRole("alert")).toContainText("The link is copied.");
  const talk = ann.page.getByLabel("Say something");
  await talk.press("ControlOrMeta+v");
  await expect(talk).toHaveValue(room);

  await ann.addBots(1);
  await ann.start();
  await playToTheEnd(ann);
});

test("it works under a sub-path, and names a proxy that blocks the socket", async ({
  visitor,
  server,
}) => {
  const proxy = await startProxy(server.url, "/party");
  try {
    await server.kill();
    await server.start("--public-url", proxy.url);
    const ann = await visitor("Ann", { ...PHONE, baseURL: `${proxy.url}/` });
    const room = await ann.createRoom();
    expect(room).toMatch(/\/party\/r\/\w{6}$/);
    await expect(ann.page.getByLabel("Invite link")).toHaveValue(room);
    await ann.addBots(1);

    proxy.passesUpgrades = false;
    await ann.page.reload();
    await expect(ann.page.getByRole("heading")).toHaveText([/it must pass the Upgrade header on/]);

    proxy.passesUpgrades = true;
    await ann.connected();
    await ann.start();
    await playToTheEnd(ann);
    expect(proxy.strays).toEqual([]);
  } finally {
    proxy.close();
  }
});

test("a socket that a limit refuses says why, and comes back", async ({ visitor, server }) => {
  await server.kill();
  server.limited = true;
  // A proxy's plain connections are not counted, so only the socket meets the limit.
  await server.start("--sockets-per-address", "1", "--trusted-proxy", "127.0.0.1");
  const ann = await visitor("Ann");
  const room = await ann.createRoom();
  const tab = await ann.page.context().newPage();
  await tab.goto(room);
  await expect(tab.getByRole("heading")).toHaveText([/Too many connections are open\./]);
  await ann.page.close();
  await expect(tab.getByText("Connected", { exact: true })).toBeVisible({ timeout: 60_000 });
});

test("the way from the front page to a table is at most 100 KB, all from this host", async ({
  visitor,
  server,
}) => {
  // The heaviest case: Russian needs a second font, and browsers take no Brotli over plain HTTP.
  const baseURL = server.url.replace("127.0.0.1", LAN_HOST);
  const olya = await visitor("Оля", { ...PHONE, baseURL, locale: "ru-RU" });
  const { page } = olya;
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));

  await olya.createRoom();
  await olya.button("Добавить: Бот Авось").click();
  await olya.start();
  await expect(page.getByRole("table")).toBeVisible();

  const bytes = await page.evaluate(async () => {
    await document.fonts.ready;
    return performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .reduce((sum, entry) => sum + entry.transferSize, 0);
  });
  console.log(`First load: ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(FIRST_LOAD_BYTES / 4);
  expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_BYTES);
  expect([...origins]).toEqual([baseURL]);
});

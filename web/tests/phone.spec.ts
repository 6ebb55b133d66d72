// What a phone adds: installing the app, a screen that stays awake, and a notification of one's turn.

import type { Page } from "@playwright/test";

import { expect, LAPTOP, PHONE } from "./support/fixtures.ts";
import { test } from "./support/party.ts";
import { startProxy } from "./support/proxy.ts";

const SWITCH = { name: /^Notify me of my turn/ };

/** A headless browser has no screen to keep awake, and hides no tab. */
function fakeScreen() {
  const { dataset } = document.documentElement;
  const release = () => Promise.resolve(delete dataset.awake);
  const request = () => {
    dataset.awake = "yes";
    return Promise.resolve({ release });
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("the app can be installed from a sub-path", async ({ visitor, server }) => {
  const proxy = await startProxy(server.url, "/party");
  try {
    await server.kill();
    await server.start("--public-url", proxy.url);
    const { page } = await visitor("Ann", { ...PHONE, baseURL: `${proxy.url}/` });
    await page.goto("r/NOROOM");
    const found = await page.evaluate(async () => {
      const linked = (rel: string) =>
        document.querySelector<HTMLLinkElement>(`link[rel=${rel}]`)?.href ?? "";
      const manifest = (await (await fetch(linked("manifest"))).json()) as {
        start_url: string;
        icons: { src: string }[];
      };
      const urlOf = (path: string) => new URL(path, linked("manifest")).href;
      const icons = [...manifest.icons.map(({ src }) => urlOf(src)), linked("apple-touch-icon")];
      const widthOf = async (url: string) =>
        (await createImageBitmap(await (await fetch(url)).blob())).width;
      return { start: urlOf(manifest.start_url), widths: await Promise.all(icons.map(widthOf)) };
    });
    expect(found).toEqual({ start: `${proxy.url}/`, widths: [192, 512, 512, 180] });
    expect(proxy.strays).toEqual([]);
  } finally {
    proxy.close();
  }
});

test("the screen stays awake during a match, and on the big screen", async ({
  party,
  browse,
  visitor,
}) => {
  const table = await party(["Ann", "Bob"], { game: "dice_board" });
  const { page } = await browse(table.host);
  const root = page.locator("html");
  await page.evaluate(fakeScreen);
  await table.send(table.host, { type: "start" });
  await expect(root).toHaveAttribute("data-awake");
  await setHidden(page, true);
  await expect(root).not.toHaveAttribute("data-awake");
  await setHidden(page, false);
  await expect(root).toHaveAttribute("data-awake");

  const tv = await visitor("", LAPTOP);
  await tv.page.goto(`tv/${table.code}`);
  await expect(tv.table).toBeVisible();
  await setHidden(tv.page, true);
  await tv.page.evaluate(fakeScreen);
  await setHidden(tv.page, false);
  await table.finish();
  await expect(root).not.toHaveAttribute("data-awake");
  await expect(tv.page.locator("html")).toHaveAttribute("data-awake");
});

test("a hidden tab notifies of its turn, once that is asked for and allowed", async ({
  party,
  browse,
}) => {
  const table = await party(["Ann", "Bob"], { game: "dice_board" });
  await table.send(table.host, { type: "start" });
  const waiting = table.who(({ state }) => !state?.awaited);
  const player = await browse(waiting);
  const { page } = player;
  const toggle = page.getByRole("switch", SWITCH);
  const answer = (permission: string) =>
    page.evaluate(`Notification.requestPermission = async () => "${permission}"`);

  await player.button("Settings").click();
  await expect(toggle).not.toBeChecked();
  await answer("denied");
  await toggle.click();
  await expect(page.getByRole("dialog")).toContainText("has not allowed notifications");
  await expect(toggle).not.toBeChecked();

  await answer("granted");
  const [worker] = await Promise.all([
    page.context().waitForEvent("serviceworker"),
    toggle.click(),
  ]);
  await expect(toggle).toBeChecked();
  // A headless browser shows no notifications either.
  await worker.evaluate(`
    self.shown = [];
    registration.showNotification = async (title, options) => shown.push({ title, ...options });
    registration.getNotifications = async () => shown.map(() => ({ close: () => shown.pop() }));
    WindowClient.prototype.focus = async function () { self.focused = this.url; };
    undefined
  `);
  const shown = () => worker.evaluate("shown");

  await setHidden(page, true);
  while (!waiting.state?.awaited) await table.move();
  await expect
    .poll(shown)
    .toMatchObject([{ title: "Your turn", body: "Dice Board", tag: page.url() }]);

  await worker.evaluate(`
    dispatchEvent(Object.assign(new Event("notificationclick"), {
      notification: { ...shown[0], close() {} },
      waitUntil() {},
    }))
  `);
  await expect.poll(() => worker.evaluate("self.focused")).toBe(page.url());
  await setHidden(page, false);
  await expect.poll(shown).toEqual([]);
});

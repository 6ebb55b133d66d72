// The pages that lead to Telegram and back.

import { expect, test as base } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { Telegram } from "./support/telegram.ts";

const test = base.extend<{ telegram: Telegram }>({
  telegram: async ({ server }, use) => {
    const telegram = new Telegram();
    await server.kill();
    await telegram.start();
    await server.start(...telegram.flags);
    await telegram.say("/help", /Create a room/);
    await use(telegram);
    telegram.stop();
  },
});

const EXPORT = "Download it as JSON";
const CODE = /(?<=<code>)\w{6}/;

test("an invite offers the bot, a group and the host's own seat", async ({ telegram, visitor }) => {
  const [host, guest] = [await visitor("Ann"), await visitor("Bob")];
  const room = await host.createRoom();
  const bot = `https://t.me/igroteka_test_bot?start=${room.slice(-6)}`;
  const href = (name: string, page = host.page) =>
    page.getByRole("link", { name }).getAttribute("href");

  expect(new URL((await href("Telegram link")) ?? "").searchParams.get("url")).toBe(bot);
  expect(await href("Add to a group")).toBe(bot.replace("start=", "startgroup="));
  await expectAccessible(host.page);
  await guest.page.goto(room);
  expect(await href("Play in Telegram", guest.page)).toBe(bot);

  await host.button("Continue in Telegram").click();
  const payload = new URL((await href("Open Telegram")) ?? "").searchParams.get("start") ?? "";
  await expect(host.page.getByRole("dialog").getByAltText("QR")).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  await expectAccessible(host.page);
  await telegram.say(`/start ${payload}`, /Yes, I am Ann/);
});

test("a link from /web names its user, and works once", async ({ telegram, visitor, server }) => {
  const [laptop, stranger] = [await visitor("Laptop"), await visitor("Eve")];
  const room = `${server.url}/r/${await telegram.say("/new", CODE)}`;
  await laptop.join(room);
  const link = await telegram.say("/web", /http:[^\s"\\]+#[\w-]+/);

  await laptop.page.goto(link);
  await expect(laptop.page.getByRole("heading", { name: /Continue as .?Tim/ })).toBeVisible();
  await expect(laptop.page.getByText(/will stop being .?Laptop/)).toBeVisible();
  await expectAccessible(laptop.page);
  await laptop.button("Yes, that is me").click();
  await expect(laptop.page).toHaveURL(room);
  await laptop.addBots(1);
  await expect(laptop.tile("Laptop")).toHaveCount(0);

  await stranger.page.goto(link);
  await expect(stranger.page.getByRole("heading", { name: /has been used/ })).toBeVisible();
});

test("the Mini App plays with no cookie, and survives a reload", async ({ telegram, visitor }) => {
  const tim = await visitor("Tim");
  const address = `telegram?room=${await telegram.say("/new", CODE)}`;
  await tim.page.goto(address + telegram.launchFragment());
  await tim.addBots(1);
  await tim.page.reload();
  await tim.start();
  await expect(tim.moves.or(tim.ranking).first()).toBeVisible();
  expect(await tim.page.context().cookies()).toEqual([]);

  const forger = await visitor("Eve");
  await forger.page.goto(address + telegram.launchFragment().replace("Tim", "Eve"));
  await expect(forger.page.getByRole("heading", { name: /did not confirm/ })).toBeVisible();
});

test("a room made in the Mini App is still its host's after a reload", async ({
  telegram,
  visitor,
}) => {
  const tim = await visitor("Tim");
  await tim.page.goto(`telegram${telegram.launchFragment()}`);
  await tim.page.getByLabel("Your name").press("Enter");
  await tim.connected();
  await tim.page.reload();
  await tim.addBots(1);
  expect(await tim.page.context().cookies()).toEqual([]);
});

test("the Mini App has Telegram's Back button, links and downloader", async ({
  telegram,
  visitor,
  request,
}) => {
  const tim = await visitor("Tim");
  const { page } = tim;
  const told: Record<string, Record<string, unknown> | undefined> = {};
  await page.exposeFunction("tell", (type: string, data: string) => {
    told[type] = JSON.parse(data) as Record<string, unknown>;
  });
  await page.addInitScript("window.TelegramWebviewProxy = { postEvent: (...all) => tell(...all) }");
  const offersBack = (is_visible: boolean) =>
    expect.poll(() => told.web_app_setup_back_button).toEqual({ is_visible });
  const back = () => page.evaluate("Telegram.WebView.receiveEvent('back_button_pressed')");
  const code = (await (await visitor("Ann")).createRoom()).slice(-6);
  await page.goto(`telegram?room=${code}${telegram.launchFragment()}&tgWebAppVersion=8.0`);
  await page.getByLabel("Your name").press("Enter");

  await page.getByRole("link", { name: "Add to a group" }).click();
  await page.getByRole("link", { name: "Big screen" }).click();
  await expect
    .poll(() => told)
    .toMatchObject({
      web_app_setup_swipe_behavior: { allow_vertical_swipe: false },
      web_app_setup_back_button: { is_visible: false },
      web_app_open_tg_link: { path_full: `/igroteka_test_bot?startgroup=${code}` },
      web_app_open_link: { url: new URL(`tv/${code}`, page.url()).href },
    });

  await tim.button("Rules").click();
  await offersBack(true);
  await back();
  await expect(page.getByRole("dialog")).toBeHidden();
  await offersBack(false);

  await tim.button("Settings").click();
  await page.getByRole("link", { name: "Account" }).click();
  await expect(tim.button(EXPORT)).toBeVisible();
  await back();
  await expect(page).toHaveURL(`r/${code}`);

  await tim.button("Settings").click();
  await page.getByRole("link", { name: "Account" }).click();
  await page.reload();
  await tim.button(EXPORT).click();
  await expect.poll(() => told.web_app_request_file_download?.file_name).toBe("igroteka.json");
  const url = String(told.web_app_request_file_download?.url);
  expect((await request.head(url)).headers()).toMatchObject({
    "access-control-allow-origin": "https://web.telegram.org",
  });
  expect(await (await request.get(url)).json()).toMatchObject({ user: { name: "Tim" } });

  // The link logs nobody in, and a new one voids it.
  const data = { secret: url.split("/").at(-1) };
  expect((await request.post(new URL("../links/redeem", url).href, { data })).status()).toBe(410);
  await tim.button(EXPORT).click();
  await expect.poll(() => told.web_app_request_file_download?.url).not.toBe(url);
  expect((await request.get(url)).status()).toBe(410);

  await back();
  await expect(page.getByLabel("Your name")).toBeVisible();
  await offersBack(false);
});

test("in Telegram's frame the same holds, though no other page may be framed", async ({
  telegram,
  server,
  visitor,
}) => {
  await server.kill();
  await server.start(...telegram.flags, "--public-url", "https://games.example");
  const { page } = await visitor("Tim");
  // The browser is given both sites by the test, so nothing leaves this machine.
  await page.route("https://web.telegram.org/", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<iframe src="https://games.example/telegram${telegram.launchFragment()}" height="600">`,
    }),
  );
  await page.route("https://games.example/**", async (route) => {
    const url = route.request().url().replace("https://games.example", server.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.routeWebSocket(/games\.example/, () => undefined);
  await page.goto("https://web.telegram.org/");
  const [, frame] = page.frames();
  const opening = page.waitForResponse(/api\/rooms\/\w{6}$/);
  await frame?.getByLabel("Your name").press("Enter");
  const room = (await opening).url();

  const reopening = page.waitForResponse(room);
  await frame?.evaluate(() => {
    location.reload();
  });
  expect(await (await reopening).json()).toMatchObject({ you: { member: 1 } });

  const pressBack = () => {
    frames[0]?.postMessage(JSON.stringify({ eventType: "back_button_pressed" }), "*");
  };
  await frame?.waitForFunction("window.Telegram");
  await page.evaluate(pressBack);
  await frame?.getByLabel("Your name").waitFor();
});

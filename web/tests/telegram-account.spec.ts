// Logging in with Telegram, and linking it to an account.

import {
  becomeAccount,
  becomeGuest,
  field,
  finishMatches,
  isOnPage,
  link,
  linkTelegram,
  logIn,
  matches,
  PASSWORD,
  sees,
  test,
} from "./support/accounts.ts";
import { expect } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import type { Script } from "./support/provider.ts";
import { TELEGRAM_ID } from "./support/telegram.ts";
import type { Visitor } from "./support/visitor.ts";

const TANYA = { id: TELEGRAM_ID, name: "Tanya" };

async function logInWithTelegram(visitor: Visitor) {
  await visitor.page.goto("account");
  await link(visitor, "Log in with Telegram").click();
}

test("Telegram's id, as a number or a string, names the user, and its sub does not", async ({
  visitor,
  serve,
  bot,
  provider,
}) => {
  await serve(...bot.flags, ...provider.flags);
  const [tanya, laptop, other] = [await visitor("Guest"), await visitor(""), await visitor("")];
  await becomeGuest(tanya);
  await finishMatches(tanya, "dice_board");
  provider.script = { claims: { ...TANYA, sub: "111" } };
  await logInWithTelegram(tanya);
  await tanya.button("Yes, add them to my account").click();
  await sees(tanya, "The guest's matches and seats are yours now.");
  await sees(tanya, "It is your only way to log in.");
  await isOnPage(tanya, "Tanya");

  provider.script = { claims: { id: String(TELEGRAM_ID), name: "Renamed", sub: "222" } };
  await logInWithTelegram(laptop);
  await link(laptop, "History and replays").click();
  await expect(matches(laptop)).toHaveCount(1);

  provider.script = { claims: { id: 111, name: "Oleg", sub: String(TELEGRAM_ID) } };
  await logInWithTelegram(other);
  await isOnPage(other, "Oleg");

  await tanya.button("I'm new here").click();
  await field(tanya, "Email").fill("tanya@example.org");
  await field(tanya, "Password").fill(PASSWORD);
  await tanya.button("Create an account").click();
  await expect(tanya.button("Unlink Telegram")).toBeVisible();
});

test("a wrong issuer, audience, signature, state or expiry logs nobody in", async ({
  visitor,
  serve,
  bot,
  provider,
}) => {
  await serve(...bot.flags, ...provider.flags);
  const tanya = await visitor("");
  const faults: Record<string, Script> = {
    issuer: { claims: { ...TANYA, iss: "https://elsewhere.example" } },
    audience: { claims: { ...TANYA, aud: "171717" } },
    signature: { claims: TANYA, forged: true },
    state: { claims: TANYA, state: "someone-else's" },
    expiry: { claims: { ...TANYA, exp: Math.floor(Date.now() / 1000) - 600 } },
    "no id": { claims: { name: "Tanya", sub: String(TELEGRAM_ID) } },
  };
  for (const [fault, script] of Object.entries(faults)) {
    await test.step(fault, async () => {
      provider.script = script;
      await logInWithTelegram(tanya);
      await sees(tanya, "Telegram did not confirm the login. Try again.");
      await expect(tanya.page).toHaveURL("account");
      expect(await (await tanya.page.request.get("api/me")).json()).toMatchObject({ user: null });
    });
  }
  await expectAccessible(tanya.page);

  provider.script = { claims: TANYA };
  await logInWithTelegram(tanya);
  await isOnPage(tanya, "Tanya");
});

test("Telegram is linked in the bot's chat, the page notices, and it is unlinked", async ({
  visitor,
  serve,
  bot,
}) => {
  await serve(...bot.flags);
  await bot.say("/help", /Create a room/);
  const ann = await visitor("Ann");
  await becomeAccount(ann, "ann@example.org");
  await ann.page.goto("account");
  await ann.button("Link Telegram").click();
  const deepLink = new URL((await link(ann, "Open Telegram").getAttribute("href")) ?? "");
  await expectAccessible(ann.page);

  await bot.say(`/start ${deepLink.searchParams.get("start") ?? ""}`, /Yes, I am Ann/);
  bot.press("Yes, I am Ann");
  await ann.button("Unlink Telegram").click();
  await expect(ann.button("Link Telegram")).toBeVisible();
});

test("with no client secret, the bot's /web link logs in, and the guest is asked about", async ({
  visitor,
  serve,
  bot,
}) => {
  await serve(...bot.flags);
  await bot.say("/help", /Create a room/);
  const tanya = await visitor("Guest");
  await tanya.page.goto("account");
  await sees(tanya, "Send /web to the bot");
  await expect(link(tanya, "Open the bot")).toHaveAttribute(
    "href",
    "https://t.me/igroteka_test_bot",
  );
  await expect(link(tanya, "Log in with Telegram")).toHaveCount(0);

  await becomeGuest(tanya);
  await finishMatches(tanya, "dice_board");
  await tanya.page.goto(await bot.say("/web", /http:[^\s"\\]+#[\w-]+/));
  await tanya.button("Yes, that is me").click();
  await sees(tanya, "Was Guest you?");
  await tanya.button("Yes, add them to my account").click();
  await link(tanya, "Account").click();
  await isOnPage(tanya, "Tim");
  await link(tanya, "History and replays").click();
  await expect(matches(tanya)).toHaveCount(1);
});

test("in the Mini App, Telegram's user logs in to an account and is merged into it", async ({
  visitor,
  serve,
  bot,
}) => {
  await serve(...bot.flags);
  await bot.say("/help", /Create a room/);
  const [ann, phone] = [await visitor("Ann"), await visitor("Tim")];
  await becomeAccount(ann, "ann@example.org");
  await phone.page.goto(`telegram${bot.launchFragment()}`);
  await expect(field(phone, "Your name")).toHaveValue("Tim");
  await link(phone, "Account").click();
  await field(phone, "Email").fill("ann@example.org");
  await field(phone, "Password").fill(PASSWORD);
  await phone.button("Log in").click();
  await phone.button("Yes, add them to my account").click();
  await expect(phone.button("Unlink Telegram")).toBeVisible();
  await isOnPage(phone, "Ann");
});

test("logging out everywhere says that the bot's chat stays, and offers to unlink it", async ({
  visitor,
  serve,
  bot,
}) => {
  await serve(...bot.flags);
  await bot.say("/help", /Create a room/);
  const ann = await visitor("Ann");
  await becomeAccount(ann, "ann@example.org");
  await linkTelegram(ann, bot);
  await ann.page.goto("account");
  await ann.button("Log out everywhere").click();
  await sees(ann, "The bot's chat stays");
  await expectAccessible(ann.page);
  await ann.button("Log out and unlink Telegram").click();
  await sees(ann, "You are logged out.");
  await logIn(ann, "ann@example.org");
  await expect(ann.button("Link Telegram")).toBeVisible();
});

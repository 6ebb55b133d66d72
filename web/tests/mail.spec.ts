// The journeys that go through a letter.

import { once } from "node:events";
import { request } from "node:http";

import {
  becomeAccount,
  becomeGuest,
  field,
  isOnPage,
  link,
  linkTelegram,
  logIn,
  PASSWORD,
  sees,
  test,
} from "./support/accounts.ts";
import { expect } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";

const EMAIL = "ann@example.org";
const SPENT = "This link has expired or was already used";

test("an address is confirmed once, after a failing mail server", async ({
  visitor,
  serve,
  mailbox,
}) => {
  await serve(...mailbox.flags);
  const ann = await visitor("Ann");
  await becomeAccount(ann, EMAIL);
  expect((await mailbox.next()).to).toBe(EMAIL);

  mailbox.broken = true;
  await ann.page.goto("account");
  await sees(ann, "Not confirmed yet.");
  await ann.button("Send the letter again").click();
  await sees(ann, "The letter could not be sent.");

  mailbox.broken = false;
  await ann.page.goto("verify#made-up");
  await isOnPage(ann, SPENT);
  await ann.button("Send the letter again").click();
  const letter = await mailbox.next();
  await ann.page.goto(letter.link);
  await isOnPage(ann, "Your address is confirmed");
  await expect(ann.page).toHaveURL("verify");
  await expectAccessible(ann.page);
  await link(ann, "Go to your account").click();
  await sees(ann, /^Confirmed$/);

  await ann.page.goto(letter.link);
  await isOnPage(ann, SPENT);
  await sees(ann, "Your address is already confirmed");
});

test("a forgotten password is replaced by a link that works once", async ({
  visitor,
  serve,
  mailbox,
}) => {
  await serve(...mailbox.flags);
  const [ann, phone] = [await visitor("Ann"), await visitor("Annie")];
  await becomeAccount(ann, EMAIL);
  await mailbox.next();
  await phone.createRoom();

  await phone.page.goto("account");
  await field(phone, "Email").fill(EMAIL);
  await phone.button("Forgot the password?").click();
  await phone.button("Send me a link").click();
  await sees(phone, `If ${EMAIL} has an account`);
  const letter = await mailbox.next();

  await phone.page.goto(letter.link);
  await expect(phone.page).toHaveURL("reset");
  await phone.page.reload();
  await expect(field(phone, "Email")).toHaveValue(EMAIL);
  await expectAccessible(phone.page);
  await field(phone, "New password").fill("battery staple");
  await phone.button("Save and log in").click();
  await sees(phone, "Was Annie you?");
  await phone.button("Yes, add them to my account").click();
  await expect(link(phone, /^Back to your room/)).toBeVisible();
  await isOnPage(phone, "Ann");

  await ann.page.goto(letter.link);
  await isOnPage(ann, SPENT);
  await field(ann, "Email").fill(EMAIL);
  await ann.button("Send me a link").click();
  expect((await mailbox.next()).link).not.toBe(letter.link);
  await logIn(ann, EMAIL, "battery staple");
  await isOnPage(ann, "Ann");
});

test("a letter is in its reader's language, and links to the public URL whatever the Host", async ({
  visitor,
  server,
  serve,
  mailbox,
}) => {
  await serve(...mailbox.flags, "--public-url", "http://games.example");
  const olya = await visitor("Оля");
  await becomeGuest(olya);
  await olya.page.request.patch("api/me", { data: { lang: "ru" } });
  await olya.page.request.post("api/accounts", {
    data: { email: EMAIL, password: "длинный пароль" },
  });
  expect((await mailbox.next()).link).toMatch(/^http:\/\/games\.example\/verify#\S+$/);

  const headers = { Host: "forged.example", "X-Forwarded-Host": "forged.example" };
  const asking = request(`${server.url}/api/password-resets`, { method: "POST", headers });
  await once(asking.end(JSON.stringify({ email: EMAIL })), "response");
  asking.destroy();
  const letter = await mailbox.next();
  expect(letter.link).toMatch(/^http:\/\/games\.example\/reset#\S+$/);
  expect(letter.text).toContain("пароль");
});

test("the profile says that a letter failed, and a mistyped address is mended", async ({
  visitor,
  serve,
  mailbox,
}) => {
  await serve(...mailbox.flags);
  mailbox.broken = true;
  const ann = await visitor("Ann");
  await becomeGuest(ann);
  await ann.page.goto("account");
  await ann.button("I'm new here").click();
  await field(ann, "Email").fill("ann@exmaple.org");
  await field(ann, "Password").fill(PASSWORD);
  await ann.button("Create an account").click();
  await sees(ann, "our letter failed");

  mailbox.broken = false;
  const changeTo = async (email: string) => {
    await ann.button("Change the address").click();
    await field(ann, "New email").fill(email);
    await field(ann, "Password").fill(PASSWORD);
    await expectAccessible(ann.page);
    await ann.page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
    await sees(ann, "Open the link in the letter that we sent you.");
    const letter = await mailbox.next();
    expect(letter.to).toBe(email);
    return letter.link;
  };
  await ann.page.goto(await changeTo(EMAIL));
  await link(ann, "Go to your account").click();

  await changeTo("work@example.org");
  await sees(ann, /^ann@example.org$/);
  await sees(ann, /^Confirmed$/);
  await sees(ann, "New address: work@example.org");
});

test("a reset says that it unlinks Telegram, and offers to link again and to rename", async ({
  visitor,
  serve,
  mailbox,
  bot,
}) => {
  await serve(...mailbox.flags, ...bot.flags);
  await bot.say("/help", /Create a room/);
  const [squatter, owner] = [await visitor("Squatter"), await visitor("")];
  await becomeAccount(squatter, EMAIL);
  await mailbox.next();
  await linkTelegram(squatter, bot);

  await owner.page.request.post("api/password-resets", { data: { email: EMAIL } });
  await owner.page.goto((await mailbox.next()).link);
  await sees(owner, "Telegram is unlinked.");
  await field(owner, "New password").fill("battery staple");
  await owner.button("Save and log in").click();
  await sees(owner, "Telegram is unlinked, in case it was not yours.");
  await sees(owner, /^Confirmed$/);
  await expectAccessible(owner.page);

  await owner.button("Change the name").click();
  await owner.page.keyboard.type("Ann\n");
  await isOnPage(owner, "Ann");
  await owner.button("Link Telegram again").click();
  await expect(link(owner, "Open Telegram")).toBeFocused();
});

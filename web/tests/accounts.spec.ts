// Registering, logging in and out, merging a guest, and the profile.

import { text } from "node:stream/consumers";

import {
  becomeAccount,
  becomeGuest,
  field,
  finishMatches,
  isOnPage,
  link,
  logIn,
  matches,
  PASSWORD,
  sees,
  test,
} from "./support/accounts.ts";
import { expect, LAPTOP } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";

const EMAIL = "ann@example.org";

test("a visitor registers, logs out and logs in, on a server with no mail", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await ann.page.goto("./");
  await link(ann, "Account").click();
  await ann.button("Forgot the password?").click();
  await sees(ann, "igroteka reset-link");
  await ann.button("Close").click();
  await expect(ann.page.getByText("Telegram")).toHaveCount(0);

  await ann.button("I'm new here").click();
  await sees(ann, "This server sends no mail");
  await field(ann, "Your name").fill("<b>Ann</b>");
  await field(ann, "Email").fill(EMAIL);
  await field(ann, "Password").fill("short");
  await expectAccessible(ann.page);
  await ann.button("Create an account").click();
  await sees(ann, "A password needs 8 to 256 characters.");
  await expect(field(ann, "Email")).toHaveValue(EMAIL);
  await field(ann, "Password").fill(PASSWORD);
  await ann.button("Create an account").click();
  await sees(ann, "Your account is ready.");
  await isOnPage(ann, "<b>Ann</b>");
  await expectAccessible(ann.page);

  await ann.button("Log out").click();
  await expect(field(ann, "Your name")).toHaveValue("");
  await logIn(ann, EMAIL, "wrong horse");
  await sees(ann, "Wrong email or password.");
  await logIn(ann, " ANN@example.org ");
  await isOnPage(ann, "<b>Ann</b>");
});

test("a guest is warned before logging out, and registers keeping the seat", async ({
  visitor,
}) => {
  const ann = await visitor("Ann");
  const room = await ann.createRoom();
  await ann.button("Settings").click();
  await link(ann, "Account").click();
  await ann.button("Log out").click();
  await sees(ann, "You will lose your history");
  await ann.button("Stay").click();

  await ann.button("I'm new here").click();
  await field(ann, "Email").fill(EMAIL);
  await field(ann, "Password").fill(PASSWORD);
  await ann.button("Create an account").click();
  await sees(ann, "Your account is ready.");
  await link(ann, /^Back to your room/).click();
  await ann.connected();
  await expect(ann.page).toHaveURL(room);
});

test("a guest's matches join an account only when asked to", async ({ visitor }) => {
  const [ann, yes, no] = [await visitor("Ann"), await visitor("Annie"), await visitor("Boris")];
  await becomeAccount(ann, EMAIL);
  for (const guest of [yes, no]) {
    await becomeGuest(guest);
    await finishMatches(guest, "dice_board");
    await logIn(guest, EMAIL);
    await sees(guest, `a guest called ${guest.name} played in this browser and finished 1 match.`);
  }
  await expectAccessible(no.page);
  await no.button("No, leave them out").click();
  await expect(no.page.getByRole("dialog")).toHaveCount(0);

  // Closing the question is no answer, and it comes back.
  await yes.button("Close").click();
  await link(yes, "History and replays").click();
  await sees(yes, "No finished matches yet.");
  await yes.page.reload();
  await yes.button("Yes, add them to my account").click();
  await expect(matches(yes)).toHaveCount(1);
  await expect(yes.ranking).toContainText("Ann");
  await expect(yes.ranking).not.toContainText("Annie");
});

test("a new password and logging out everywhere end the other logins", async ({ visitor }) => {
  const [ann, phone] = [await visitor("Ann", LAPTOP), await visitor("Ann")];
  await becomeAccount(ann, EMAIL);
  await logIn(phone, EMAIL);
  await isOnPage(phone, "Ann");
  await phone.createRoom();

  await ann.page.goto("account");
  await ann.button("Change the password").click();
  await field(ann, "Current password").fill("wrong horse");
  await field(ann, "New password").fill("battery staple");
  await field(ann, "New password").press("Enter");
  await sees(ann, "Wrong password.");
  await field(ann, "Current password").fill(PASSWORD);
  await field(ann, "New password").press("Enter");
  await sees(ann, "The password is changed.");
  await isOnPage(phone, "You have been logged out.");

  await logIn(phone, EMAIL, "battery staple");
  await phone.button("Log out everywhere").click();
  await sees(phone, "You are logged out.");
  await ann.page.reload();
  await expect(ann.button("Log in")).toBeVisible();
});

test("a new name and language follow the account to another browser", async ({ visitor }) => {
  const [ann, phone] = [await visitor("Ann", LAPTOP), await visitor("Ann")];
  await becomeAccount(ann, EMAIL);
  await ann.page.goto("account");
  await field(ann, "Your name").fill("Аня");
  await ann.button("Save").click();
  await isOnPage(ann, "Аня");
  const saved = ann.page.waitForResponse((reply) => reply.request().method() === "PATCH");
  await ann.page.getByRole("main").getByRole("button", { name: "Русский" }).click();
  await saved;
  await sees(ann, "Сменить пароль");

  await logIn(phone, EMAIL);
  await sees(phone, "Вы вошли как Аня.");
  await expectAccessible(phone.page);
});

test("an account's data is downloaded, and then deleted with its password", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await becomeAccount(ann, EMAIL);
  await finishMatches(ann, "dice_board");
  await ann.page.goto("account");
  const download = ann.page.waitForEvent("download");
  await ann.button("Download it as JSON").click();
  const data: unknown = JSON.parse(await text(await (await download).createReadStream()));
  expect(data).toMatchObject({ email: { address: EMAIL }, matches: [{ game: "dice_board" }] });

  await ann.button("Delete the account").click();
  await ann.button("Delete for good").click();
  await sees(ann, "Wrong password.");
  await field(ann, "Password").fill(PASSWORD);
  await ann.button("Delete for good").click();
  await sees(ann, "The account is deleted.");
  await logIn(ann, EMAIL);
  await sees(ann, "Wrong email or password.");
});

// Getting into a room, and setting it up.

import { expect, LAPTOP, PHONE, test } from "./support/fixtures.ts";
import { expectNoOverflow } from "./support/looks.ts";
import { gather, playToTheEnd } from "./support/visitor.ts";

const codeOf = (room: string) => room.slice(-6);

test("an invite link is one field and one button", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  const room = await ann.createRoom();
  await expect(ann.page.getByLabel("Invite link")).toHaveValue(room);
  await expect(ann.page.getByText("--listen 0.0.0.0:8080")).toBeVisible();
  await ann.button("QR code").click();
  const qr = ann.page.getByRole("img", { name: "QR code" });
  await expect(qr).not.toHaveJSProperty("naturalWidth", 0);

  await boris.page.goto(room.toLowerCase());
  const main = boris.page.getByRole("main");
  await expect(main.getByRole("heading")).toHaveText(["Ann invites you to play"]);
  await expect(main.getByRole("textbox")).toHaveCount(1);
  await expect(main.getByRole("button")).toHaveCount(1);
  await boris.button("Join").click();
  await expect(main.getByRole("alert")).toHaveText("A name needs 1 to 32 characters.");
  await expect(main.getByRole("textbox")).toBeFocused();
  await main.getByRole("textbox").fill("Boris");
  await boris.button("Join").click();
  await expect(boris.tile("Ann")).toBeVisible();
  await expect(boris.page).toHaveURL(room);

  await boris.page.getByRole("link", { name: "Home" }).click();
  await boris.page.getByRole("link", { name: `Back to your room ${codeOf(room)}` }).click();
  await boris.connected();
});

test("the front page keeps a typed name, and a game's rules lead to its room", async ({
  visitor,
}) => {
  const ann = await visitor("Ann");
  const { page } = ann;
  await page.goto("./");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("link", { name: "Join with a code" }).click();
  await expect(page.getByLabel("Room code")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Ann");
  await page.goBack();
  await ann.button(/^Durak/).click();
  await page.getByRole("dialog").getByRole("button", { name: "Create a room" }).click();
  await expect(ann.tile("Ann")).toBeVisible();

  await ann.button("Change game").click();
  await expect(ann.button("Durak")).toHaveAttribute("aria-pressed", "true");
  await expect(ann.button("Durak")).toBeFocused();
  await expect(ann.button("Durak")).toBeInViewport({ ratio: 1 });
});

test("the join page takes a code as people type and paste it", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  const room = await ann.createRoom();
  const code = codeOf(room).toLowerCase();
  const submit = async (typed: string) => {
    await boris.page.goto("join");
    await boris.page.getByLabel("Room code").fill(typed);
    await boris.page.getByLabel("Your name").fill("Boris");
    await boris.button("Join").click();
  };

  for (const wrong of ["AAAAAA", "..", "50% ?#/", " "]) {
    await submit(wrong);
    await expect(boris.page.getByText("There is no such room.")).toBeVisible();
  }
  for (const typed of [` ${code.slice(0, 3)} - ${code.slice(3)} `, `Come! ${room}?from=chat`]) {
    await submit(typed);
    await expect(boris.page).toHaveURL(room);
  }
  await expect(ann.tile("Boris")).toHaveCount(1);
});

test("a dead link and an unknown address say where to go", async ({ visitor }) => {
  const { page } = await visitor("Ann");
  await page.goto("r/AAAAAA");
  await expect(page.getByRole("heading")).toHaveText([/There is no such room\./]);
  await page.goto("no/such/page");
  await expect(page.getByRole("heading")).toHaveText(["There is nothing at this address."]);
  await page.getByRole("link", { name: "Join with a code" }).click();
  await expect(page.getByLabel("Room code")).toBeFocused();
});

test("the host sets the room up, and guests see it", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann", LAPTOP), await visitor("Boris")];
  const room = await ann.createRoom();
  await ann.button("Start the match").click();
  await expect(ann.page.getByRole("alert")).toContainText("This game needs at least 2 players.");
  await boris.join(room);

  await ann.button("The cell is left empty").click();
  await ann.button("Strict").click();
  const settings = boris.page.getByRole("definition");
  await expect(settings).toContainText(["The cell is left empty", "30 seconds a move"]);
  await boris.button("How to play").click();
  await expect(boris.page.getByRole("dialog")).toContainText("Three in a row wins");
  await boris.page.keyboard.press("Escape");

  await ann.addBots(2);
  await ann.tile("Greedy bot 2").click();
  await ann.button("Remove the bot").click();
  await expect(boris.tile("Greedy bot")).toHaveCount(1);

  await boris.button("I'm ready").click();
  await expect(ann.tile("Boris")).toContainText("ready");
  await expect(ann.tile("Boris").getByRole("img", { name: "browser" })).toBeVisible();
  await boris.button("Ask to start").click();
  await ann.button("Not yet").click();
  await expect(boris.page.getByRole("log")).toContainText("Ann asks everyone to wait a little.");

  await boris.page.close();
  await expect(ann.tile("Boris")).toContainText("offline");
});

test("the host unseats, hands over and is kicked", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  await gather(ann, boris);
  await ann.tile("Boris").click();
  await ann.button("Move to the spectators").click();
  await ann.button("Move").click();
  await expect(ann.page.getByText("1 spectator:")).toBeVisible();
  await boris.button("Take a seat").click();

  await ann.tile("Boris").click();
  await ann.button("Make host").click();
  await ann.button("Hand over").click();
  await expect(ann.button("Ask to start")).toBeVisible();
  await boris.tile("Ann").click();
  await boris.button("Remove from the room").click();
  await boris.button("Remove").click();
  await expect(ann.page.getByRole("heading")).toHaveText([
    "The host has removed you from the room.",
  ]);
});

test("a full room offers a queue, and the first seat that comes free", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  const room = await ann.createRoom();
  await ann.addBots(5);
  await boris.page.goto("join");
  await boris.page.getByLabel("Room code").fill(codeOf(room));
  await boris.page.getByLabel("Your name").fill("Boris");
  await boris.button("Join").click();
  await expect(boris.page.getByText("Every seat is taken.")).toBeVisible();
  await boris.button("Wait for a seat").click();
  await boris.connected();

  await ann.tile("Greedy bot 5").click();
  await ann.button("Remove the bot").click();
  await expect(ann.tile("Boris")).toBeVisible();
});

test("hostile names and talk stay plain text, and break no layout", async ({ visitor }) => {
  const markup = await visitor(`<img src=x onerror=alert(1)>{$a}`);
  const wide = await visitor("Ш".repeat(32));
  const arabic = await visitor("\u202eمرحبا");
  await gather(markup, wide, arabic);
  await expect(wide.tile(markup.name)).toBeVisible();

  const talk = wide.page.getByLabel("Say something");
  const remark = `<script>alert(1)</script>${"W".repeat(170)}`;
  await talk.fill(remark.repeat(2));
  await talk.press("Enter");
  await expect(wide.page.getByRole("alert")).toHaveText("A message needs 1 to 200 characters.");
  await expect(talk).toHaveValue(remark.repeat(2));
  await talk.fill(remark);
  await talk.press("Enter");
  const log = markup.page.getByRole("log");
  await expect(log.getByText(remark, { exact: true })).toBeVisible();
  await expect(log).toContainText("\u2068مرحبا\u2069 takes a seat.");
  await expect(markup.page.locator("main img, main script")).toHaveCount(0);
  for (const { page } of [markup, wide]) await expectNoOverflow(page);

  await markup.start();
  await expect(wide.table.getByRole("list")).toContainText(markup.name);
  for (const { page } of [markup, wide, arabic]) await expectNoOverflow(page);
});

test("each player has their own language, and can change it and their name", async ({
  visitor,
}) => {
  const [ann, olya] = [await visitor("Ann"), await visitor("Оля", { ...PHONE, locale: "ru-RU" })];
  await gather(olya, ann);
  await expect(olya.page.locator("html")).toHaveAttribute("lang", "ru");
  await olya.button("Добавить: Бот Авось").click();
  await expect(olya.tile("Бот Авось")).toBeVisible();
  await expect(ann.tile("Random bot")).toBeVisible();

  await ann.button("Settings").click();
  await ann.button("Русский").click();
  await ann.page.getByLabel("Ваше имя").fill("Аня");
  await ann.button("Сохранить").click();
  await expect(olya.tile("Аня")).toBeVisible();
  await expect(ann.page.getByRole("log")).toContainText("Бот Авось садится за стол.");
  await ann.page.getByLabel("Написать всем").fill("я".repeat(201));
  await ann.button("Отправить").click();
  await expect(ann.page.getByRole("alert")).toContainText(/[а-я] 200 [а-я]/);
  await ann.page.reload();

  await olya.start();
  await playToTheEnd(olya, ann);
  await expect(ann.ranking.getByRole("img", { name: "1 победа" })).toHaveCount(1);
  await expect(ann.ranking.getByRole("img", { name: "0 побед" })).toHaveCount(2);
});

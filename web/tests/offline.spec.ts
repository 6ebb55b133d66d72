// What a player sees, and what is sent, around a lost connection.

import { handOf, movesSent } from "./support/cards.ts";
import { expect, LAPTOP } from "./support/fixtures.ts";
import { test } from "./support/party.ts";
import { gather, type Visitor } from "./support/visitor.ts";
import type { Wire } from "./support/wire.ts";

const TWO = ["Ann", "Boris"];
const CORNER = { position: { x: 21, y: 30 } };
type Tapped = Visitor & { wire: Wire };

async function goOffline(player: Tapped) {
  await player.setOffline(true);
  await player.wire.cut();
  await expect(player.page.getByText("Reconnecting…")).toBeVisible();
}

async function goOnline(player: Tapped) {
  player.wire.mend();
  await player.setOffline(false);
}

async function say({ page }: Visitor, text: string) {
  await page.getByLabel("Say something").fill(text);
  await page.getByLabel("Say something").press("Enter");
  await expect(page.getByRole("log")).toContainText(text);
}

test("a move made offline shows, and only the last that is not cancelled goes", async ({
  party,
  browse,
}) => {
  const table = await party(TWO, { game: "durak" });
  await table.send(table.host, { type: "start" });
  const hand = table.awaited.view("durak").hand ?? [];
  const player = await browse(table.awaited);
  const [cards, pending] = [handOf(player), player.page.locator("button[aria-busy=true]")];

  await goOffline(player);
  await cards.nth(0).click(CORNER);
  await expect(cards.nth(0)).toHaveAttribute("aria-busy", "true");
  await expect(player.page.getByText("Your move is waiting.")).toBeVisible();
  await player.button("Cancel").click();
  await expect(pending).toHaveCount(0);
  await goOnline(player);
  await player.connected();
  expect(movesSent(player.wire)).toEqual([]);

  await goOffline(player);
  for (const at of [1, 2]) await cards.nth(at).click(CORNER);
  await expect(cards.nth(2)).toHaveAttribute("aria-busy", "true");
  await expect(pending).toHaveCount(1);
  await player.page.screenshot({ path: test.info().outputPath("pending.png") });
  await goOnline(player);
  await expect(cards).toHaveCount(5);
  expect(movesSent(player.wire)).toEqual([{ type: "attack", card: hand[2] }]);
});

test("offline, Leave and then Stay leaves nothing", async ({ party, browse }) => {
  const table = await party(TWO, {});
  await table.send(table.host, { type: "start" });
  const player = await browse(table.awaited);
  await goOffline(player);
  await player.button("Settings").click();
  await player.button("Leave the room").click();
  await player.button("Leave").click();
  await player.button("Stay").click();
  await player.button("Close").click();
  await goOnline(player);
  await player.connected();
  await player.move();
  expect(player.wire.commands("leave")).toEqual([]);
});

test("offline under the strict clock, the time left shows and runs", async ({ party, browse }) => {
  const table = await party(TWO, { clock: "strict" });
  const ann = await browse(table.host);
  await ann.page.clock.install();
  await ann.page.reload();
  await ann.start();
  await goOffline(ann);
  const notice = ann.page.getByRole("status").filter({ hasText: "No connection." });
  await expect(notice).toHaveText(/Time left to get back into the match:\s*\d+ s/);
  await ann.page.screenshot({ path: test.info().outputPath("strict.png") });
  await ann.page.clock.fastForward(30_000);
  await expect(notice).toHaveText("No connection. Your time may have run out.");
});

test("talk outlives a reconnection and a restart, and is not doubled", async ({
  visitor,
  server,
}) => {
  const [ann, boris] = [await visitor("Ann", LAPTOP), await visitor("Boris", LAPTOP)];
  await gather(ann, boris);
  await say(boris, "first words");
  const remarks = ann.page.getByRole("log").getByText(/ words$/);
  await expect(remarks).toHaveText(["first words"]);
  // After a restart the server's history is the match's events, with no talk.
  await ann.start();

  await server.kill();
  for (const { page } of [ann, boris]) await expect(page.getByText("Reconnecting…")).toBeVisible();
  await server.start();
  for (const player of [ann, boris]) await player.connected();
  await say(boris, "second words");
  await expect(remarks).toHaveText(["first words", "second words"]);

  await ann.setOffline(true);
  await expect(ann.page.getByText("Reconnecting…")).toBeVisible();
  await say(boris, "third words");
  await ann.setOffline(false);
  await expect(remarks).toHaveText(["first words", "second words", "third words"]);
});

test("a draft outlives the deal, and typing goes on", async ({ party, browse }) => {
  const table = await party(TWO, {});
  const { page, table: cloth } = await browse(table.host, LAPTOP);
  await page.getByLabel("Say something").pressSequentially("good lu");
  await table.send(table.host, { type: "start" });
  await expect(cloth.getByRole("table")).toBeVisible();
  await page.keyboard.type("ck");
  await expect(page.getByLabel("Say something")).toHaveValue("good luck");
});

test("a phone's lobby shows that there is new talk, and leads to it", async ({ party, browse }) => {
  const { friends } = await party(TWO, {});
  const ann = await browse(friends[0]);
  await friends[1]?.send({ type: "say", text: "hello" });
  const sign = ann.button("Table talk: new messages");
  await expect(sign).toBeInViewport({ ratio: 1 });
  await ann.page.screenshot({ path: test.info().outputPath("talk.png") });
  await sign.click();
  await expect(ann.page.getByText("hello", { exact: true })).toBeInViewport();
  await expect(sign).toBeHidden();
});

for (const game of ["dice_board", "durak", "uno"]) {
  test(`offline as a room closes on ${game}, the result still shows`, async ({ party, browse }) => {
    const table = await party(TWO, { game, after_match: "close" });
    await table.send(table.host, { type: "start" });
    await table.move();
    const ann = await browse(table.host);
    await goOffline(ann);
    await table.finish();
    await goOnline(ann);
    const names = table.host.state?.result?.map(
      ({ seat }) => table.host.state?.room?.seats[seat]?.name ?? "",
    );
    await expect(ann.ranking.locator("bdi")).toHaveText(names ?? []);
    await expect(ann.page.getByText("The match is over")).toBeAttached();
  });
}

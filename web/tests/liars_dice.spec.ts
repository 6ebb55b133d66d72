// Liar's Dice, which has no table of its own.

import { movesSent } from "./support/cards.ts";
import { expect, LAPTOP, PHONE } from "./support/fixtures.ts";
import { expectAccessible, expectNoOverflow } from "./support/looks.ts";
import { LONG_NAMES, type Party, test } from "./support/party.ts";
import { awaitedOf, type Visitor } from "./support/visitor.ts";

const GAME = { game: "liars_dice" };
/** With the usual deal the second of them opens. */
const TWO = ["Boris", "Ann"];

const diceOf = ({ page }: Visitor) =>
  page.getByRole("list", { name: "Your hand" }).getByRole("img");
const shownTo = ({ page }: Visitor) => page.getByRole("list", { name: "Shown" });

/** Every round is the least bid and a call. */
async function callToTheEnd(table: Party) {
  while (!table.host.state?.result) {
    const { actions } = table.awaited;
    await table.move(actions.find(({ type }) => type === "call") ?? actions[0]);
  }
}

test("on a phone a bid is a count and then a face, and a call shows all the dice", async ({
  party,
  browse,
}) => {
  const table = await party(TWO, GAME);
  await table.send(table.host, { type: "start" });
  const ann = await browse(table.awaited, { ...PHONE, reducedMotion: "no-preference" });
  const dice = table.awaited.view("liars_dice").dice ?? [];
  await expect(diceOf(ann)).toHaveCount(5);
  expect(await diceOf(ann).evaluateAll((all) => all.map((die) => die.ariaLabel))).toEqual(
    dice.map((pips) => `die showing ${pips}`),
  );
  await expect(ann.button("Liar!")).toHaveCount(0);

  const counts = ann.table.getByRole("group", { name: "How many dice do you bid?" });
  await expect(counts.getByRole("button")).toHaveCount(10);
  await expect(ann.table.getByText("How many dice do you bid?")).toBeInViewport({ ratio: 0.99 });
  await ann.button("2").tap();
  await expect(ann.table.getByText("At least 2 of which face?")).toBeVisible();
  await ann.button("Back").tap();
  await ann.button("3").tap();
  await ann.move(ann.button("3 × 5"));
  expect(movesSent(ann.wire)).toEqual([{ type: "bid", count: 3, face: 5 }]);
  await expect(ann.table.getByText("Boris may raise or call")).toBeVisible();

  for (const friend of table.friends) await friend.catchUp(ann.wire.state?.version ?? 0);
  await table.move({ type: "bid", count: 10, face: 6 });
  await expect(ann.table.getByText("Nothing beats 10 sixes, so call it a lie.")).toBeVisible();
  await expect(ann.table.getByText("How many dice do you bid?")).toBeHidden();
  await ann.move(ann.button("Liar!"));
  await expect(shownTo(ann).getByRole("img")).toHaveCount(10);
  await expect(ann.table.getByText(/^10 sixes is a lie/)).toBeVisible();
  await expect(ann.page.getByRole("main").getByText(/^Ann says “Liar!”/)).toBeVisible();
  await expect(ann.table.getByRole("img", { name: "4 dice" })).toBeVisible();
  await ann.page.emulateMedia({ reducedMotion: "reduce" });
  await expectAccessible(ann.page);
});

test("shown dice outlast a quick bid, and then make way for it", async ({ party, browse }) => {
  const table = await party(TWO, GAME);
  await table.send(table.host, { type: "start" });
  const ann = await browse(table.awaited);
  await ann.stopClock();
  await ann.page.reload();
  await table.move({ type: "bid", count: 10, face: 6 });
  await expect(ann.table.getByText("Boris may raise or call")).toBeVisible();
  await table.move({ type: "call" });
  await expect(shownTo(ann)).toBeVisible();
  await table.move({ type: "bid", count: 1, face: 2 });
  await expect(ann.table.getByText("Boris may raise or call")).toBeVisible();
  await expect(shownTo(ann)).toBeVisible();
  await ann.page.clock.runFor(4500);
  await expect(ann.table.getByRole("list", { name: "Bid" })).toHaveText("1 two");
});

test("a match against a bot is played by keyboard alone, and is read out", async ({ visitor }) => {
  const ann = await visitor("Ann", LAPTOP);
  const { keyboard } = ann.page;
  await ann.createRoom();
  await ann.chooseGame("Liar's Dice");
  await expect(ann.page.getByRole("heading", { name: "Players 1/8" })).toBeVisible();
  await ann.addBots(1);
  await ann.button("Start the match").press("Enter");

  await expect(ann.button("1")).toBeFocused();
  await keyboard.press("ArrowRight");
  await keyboard.press("Enter");
  await expect(ann.button("2 × 2")).toBeFocused();
  await keyboard.press("Escape");
  await expect(ann.button("1")).toBeFocused();

  while (await awaitedOf(ann)) {
    const turn = await ann.turn();
    await expect(ann.moves.first()).toBeFocused();
    // The last control is the call or, for the opener, the highest count.
    await keyboard.press("ArrowLeft");
    const calls = await ann.button("Liar!").isVisible();
    await keyboard.press("Enter");
    if (!calls) {
      await expect(ann.button(/× 2$/)).toBeFocused();
      await keyboard.press("Enter");
    }
    await expect.poll(() => ann.turn(), { intervals: [15] }).toBeGreaterThan(turn);
  }
  await expect(ann.page.locator("[aria-live=polite]")).toContainText("wins!");
  await expect(ann.page.getByRole("heading", { name: /win/ })).toBeFocused();
});

test("eight players fit a phone, and the big screen shows dice only after a call", async ({
  party,
  browse,
  visitor,
}) => {
  const table = await party([...LONG_NAMES, "Оля", "Тимур"], GAME);
  await table.send(table.host, { type: "start" });
  const player = await browse(table.awaited, { ...PHONE, locale: "ru-RU" });
  const screen = await visitor("TV", LAPTOP);
  await screen.page.goto(`tv/${table.code}`);
  await expect(screen.table.getByRole("img", { name: "5 dice" })).toHaveCount(8);
  await expect(screen.table.getByRole("img", { name: /^die/ })).toHaveCount(0);

  await table.move({ type: "bid", count: 40, face: 6 });
  await table.move({ type: "call" });
  await expect(shownTo(screen).getByRole("img")).toHaveCount(40);
  await expect(screen.table.getByRole("button")).toHaveCount(0);
  const shown = player.table.getByRole("group", { name: "На столе" }).getByRole("img");
  await expect(shown).toHaveCount(40);
  const parts = [shown.first(), shown.last(), player.table.getByText(/ложь/), player.moves.first()];
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    await player.page.setViewportSize(viewport);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    await expectNoOverflow(player.page);
  }
});

test("the history leads to a replay with the dice of the time", async ({ party, browse }) => {
  const table = await party(TWO, GAME);
  await table.send(table.host, { type: "start" });
  const opener = table.awaited;
  const firstRoll = opener.view("liars_dice").dice ?? [];
  await callToTheEnd(table);
  const ann = await browse(opener);
  await ann.page.goto("history");
  await ann.page.getByRole("link", { name: /Replay$/ }).click();

  const told = ann.page.getByRole("status");
  await expect(told).toContainText(`Your dice: ${firstRoll.join(" ")}.`);
  await expect(diceOf(ann)).toHaveCount(5);
  await ann.page.getByRole("slider").fill("2");
  await expect(told).toContainText("Boris says “Liar!”");
  await expect(shownTo(ann).getByRole("img")).toHaveCount(10);
  await ann.button("Next move").click();
  await expect(shownTo(ann)).toHaveCount(0);
  await expect(ann.moves).toHaveCount(0);
});

test("a forfeit leaves the players on a phone's table", async ({ party, browse }) => {
  const table = await party(TWO, GAME);
  await table.send(table.host, { type: "start" });
  const boris = await browse(table.host);
  await table.friend(1).send({ type: "leave" });
  await expect(boris.ranking).toBeVisible();
  await expect(boris.table.getByText("Ann", { exact: true })).toBeInViewport();
});

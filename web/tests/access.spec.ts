// Screen readers, keyboards, and eyes that see no colour.

import { handOf, movesSent } from "./support/cards.ts";
import { expect, LAPTOP, PHONE } from "./support/fixtures.ts";
import { expectAccessible, leastGreyDifference } from "./support/looks.ts";
import { test } from "./support/party.ts";
import { awaitedOf, gather, inTurn, playToTheEnd } from "./support/visitor.ts";
import { Wire } from "./support/wire.ts";

test("axe finds nothing on the way in, by day or by night", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann", LAPTOP), await visitor("Boris")];
  const room = await ann.createRoom();
  for (const address of ["./", "join", "r/AAAAAA", room]) {
    await boris.page.goto(address);
    await expect(boris.page.getByRole("heading", { level: 1 })).toBeVisible();
    await expectAccessible(boris.page);
  }
  await boris.join(room);
  await boris.button("I'm ready").click();
  await ann.addBots(1);
  for (const { page } of [ann, boris]) await expectAccessible(page);
  for (const dialog of ["Rules", "Settings"]) {
    await boris.button(dialog).click();
    await expectAccessible(boris.page);
    await boris.page.keyboard.press("Escape");
    await expect(boris.button(dialog)).toBeFocused();
  }
});

test("axe finds nothing at the table or in the result", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann", LAPTOP), await visitor("Boris", PHONE)];
  await gather(ann, boris);
  await ann.button("Off").click();
  await ann.start();
  const [mover] = await inTurn(ann, boris);
  await mover.move();
  for (const { page } of [ann, boris]) await expectAccessible(page);
  await playToTheEnd(ann, boris);
  for (const { page } of [ann, boris]) await expectAccessible(page);
});

test("a match is played with the Enter key alone, and is read out", async ({ visitor }) => {
  const ann = await visitor("Ann", LAPTOP);
  await ann.createRoom();
  await ann.addBots(1);
  await ann.button("Start the match").press("Enter");

  while (await awaitedOf(ann)) {
    const turn = await ann.turn();
    await expect(ann.moves.first()).toBeFocused();
    await ann.page.keyboard.press("Enter");
    await expect.poll(() => ann.turn(), { intervals: [15] }).toBeGreaterThan(turn);
  }
  await expect(ann.page.locator("[aria-live=polite]")).toContainText("has three in a row!");
  await expect(ann.page.getByRole("heading", { name: /win/ })).toBeFocused();
});

test("the six chips differ in greyscale", async ({ visitor }) => {
  const ann = await visitor("Ann");
  const wire = await Wire.tap(ann.page);
  await ann.createRoom();
  await ann.addBots(5);
  await ann.start();
  await awaitedOf(ann);
  wire.stage((state) => {
    if (state.view?.game !== "dice_board") throw new Error("Not dice_board");
    // All on cells of one shade, so that only the chips differ.
    const board = "0.1.2..3.4.5".padEnd(36, ".");
    Object.assign(state.view, { board, offered: [], last: null, line: [] });
    state.result = undefined;
  });

  const chips = ann.table.getByRole("cell").locator("svg");
  await expect.poll(async () => (await ann.board())[11]).toBe("Greedy bot 5");
  await expect(chips).toHaveCount(6);
  const pictures = [];
  for (const chip of await chips.all()) pictures.push(await chip.screenshot());
  expect(await leastGreyDifference(ann.page, pictures)).toBeGreaterThan(0.08);
});

test("the table goes on changing after the browser has translated it", async ({
  party,
  browse,
}) => {
  const table = await party(["Ann", "Boris"], { game: "durak" });
  await table.send(table.host, { type: "start" });
  const player = await browse(table.awaited);
  // What Chrome's translator does to each piece of text.
  await player.page.getByRole("main").evaluate((main) => {
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((it) => it.textContent?.trim())) {
      const copy = Object.assign(document.createElement("font" as string), {
        textContent: text.textContent,
      });
      text.parentNode?.replaceChild(copy, text);
    }
  });
  await table.move();
  await expect(player.table.getByText(/is defending$/)).toBeVisible();
  await expect(player.table.getByRole("img", { name: "5 cards" })).toHaveText("5");
});

test("arrows go along a hand, and U calls uno but not while typing", async ({ party, browse }) => {
  const table = await party(["Ann", "Boris"], { game: "uno" });
  await table.playUntil((friend) => {
    const { hand = [], decision } = friend.view("uno");
    return decision?.type === "play" && hand.length > 2;
  });
  const player = await browse(table.awaited, LAPTOP);
  const [cards, { keyboard }] = [handOf(player), player.page];
  await player.page.getByLabel("Say something").press("u");
  await cards.first().focus();
  await keyboard.press("ArrowRight");
  await expect(cards.nth(1)).toBeFocused();
  for (const card of [cards.first(), cards.last()]) {
    await keyboard.press("ArrowLeft");
    await expect(card).toBeFocused();
  }
  expect(movesSent(player.wire)).toEqual([]);
  await keyboard.press("u");
  await expect.poll(() => movesSent(player.wire)).toEqual([{ type: "uno" }]);
});

test("arrows go between the cells on offer", async ({ party, browse }) => {
  const table = await party(["Ann", "Boris"], {});
  await table.playUntil(({ actions }) => actions.length === 2);
  const { page, moves } = await browse(table.awaited, LAPTOP);
  await moves.first().focus();
  await page.keyboard.press("ArrowDown");
  await expect(moves.last()).toBeFocused();
});

test("the lobby keeps the focus as its controls come and go", async ({ visitor }) => {
  const ann = await visitor("Ann", LAPTOP);
  await ann.createRoom();
  await expect(ann.page.getByRole("heading", { name: /^Players/ })).toBeFocused();
  await ann.addBots(4);
  await ann.button("Add: Greedy bot").press("Enter");
  await expect(ann.button("Add: Greedy bot")).toBeDisabled();
  await expect(ann.button("Add: Greedy bot")).toBeFocused();
  await ann.tile("Greedy bot 5").press("Enter");
  await ann.button("Remove the bot").press("Enter");
  await expect(ann.tile("Greedy bot")).toHaveCount(4);
  await expect(ann.tile("Ann")).toBeFocused();
});

// UNO with stacking, free draws and longer games.

import type { Replay } from "../src/protocol.ts";
import { handOf, movesSent } from "./support/cards.ts";
import { expect } from "./support/fixtures.ts";
import { expectAccessible, expectApart } from "./support/looks.ts";
import { type Friend, SIXTEEN, test } from "./support/party.ts";
import { CLASSIC, pressOn, WILD } from "./support/presets.ts";

const [THREE, TEN] = [SIXTEEN.slice(0, 3), SIXTEEN.slice(0, 10)];
const canPlay = ({ actions }: Friend) => actions.some(({ type }) => type === "play");

for (const preset of ["Classic", "Wild"]) {
  test(`a phone plays ${preset} against bots`, async ({ visitor }) => {
    const ann = await visitor("Ann");
    await ann.createRoom();
    await ann.chooseGame("UNO");
    await ann.chooseGame(preset);
    await ann.addBots(3);
    await ann.start();
    await pressOn(ann, 60);
    expect(await ann.turn()).toBeGreaterThan(20);
  });
}

test("a stack shows its size, grows by a card, and is taken whole", async ({ party, browse }) => {
  const table = await party(TEN, { game: "uno", options: { ...WILD, goal: "500" } });
  const stack = await table.playUntil((friend) => {
    const { decision, stack, hand = [], top } = friend.view("uno");
    const adds = top.endsWith("_+2") && hand.some((card) => card.endsWith("_+2"));
    return decision?.type === "stack" && adds && hand.length > 2 && stack;
  });
  const adder = await browse(table.awaited);
  await expect(adder.table.getByRole("img", { name: `Stack: +${stack}` })).toBeVisible();
  await expect(adder.button(`Take ${stack}`)).not.toContainClass("primary");
  await adder.move();
  await expect(adder.table.getByRole("img", { name: `Stack: +${stack + 2}` })).toBeVisible();

  for (const friend of table.friends) await friend.catchUp(adder.wire.state?.version ?? 0);
  const held = table.awaited.view("uno").hand?.length ?? NaN;
  const taker = await browse(table.awaited);
  await expectAccessible(taker.page);
  await taker.move(taker.button(`Take ${stack + 2}`));
  await expect(handOf(taker)).toHaveCount(held + stack + 2);
  await expect(taker.table.getByRole("img", { name: /^Stack/ })).toHaveCount(0);
});

test("a card is drawn by choice, and kept", async ({ party, browse }) => {
  const table = await party(THREE, { game: "uno", options: CLASSIC });
  await table.playUntil((it) => it.view("uno").decision?.type === "play" && canPlay(it));
  const player = await browse(table.awaited);
  await expect(player.button("Draw")).not.toContainClass("primary");
  await player.move(player.button("Draw"));
  await player.move(player.button("Pass"));
  expect(movesSent(player.wire)).toEqual([{ type: "draw" }, { type: "pass" }]);
});

test("ten see every score, and a deal's result hides nothing needed", async ({ party, browse }) => {
  const table = await party(TEN, { game: "uno", options: CLASSIC });
  const last = await table.playUntil((friend) => {
    const card = friend.actions.find(({ type }) => type === "play");
    return friend.view("uno").hand?.length === 1 && card;
  });
  const player = await browse(table.awaited);
  await expect(player.table.getByText("Deal 1, to 500")).toBeInViewport({ ratio: 1 });
  await expect(player.table.getByRole("img", { name: "0 points" })).toHaveCount(10);
  await player.stopClock();
  await table.move(last);

  const result = player.page.locator("[data-deal-result]");
  const score = Math.max(...table.host.view("uno").players.map(({ score = 0 }) => score));
  await expect(result).toContainText(`You win the deal +${score}`);
  await expect(result.locator("li")).toHaveCount(10);
  await expectApart(result, player.table.getByRole("img", { name: /^Top card/ }));
  await player.page.clock.runFor(6500);
  await expect(result).toHaveCount(0);
  await expect(player.table.getByText("Deal 2, to 500")).toBeVisible();
  await expect(player.table.getByRole("img", { name: `${score} point` })).toBeVisible();
});

test("a game to points is ranked by score", async ({ party, browse }) => {
  const table = await party(SIXTEEN.slice(0, 5), { game: "uno", options: { goal: "200" } });
  await table.send(table.host, { type: "start" });
  await table.finish();
  const player = await browse(table.host);
  const scores = table.host.view("uno").players.map(({ score = 0 }) => score);
  await expect(player.ranking.getByRole("listitem")).toContainText(
    scores.toSorted((one, other) => other - one).map((score) => `${score} point`),
  );
});

test("one who is out sees their place while the rest play on", async ({ party, browse }) => {
  const table = await party(THREE, { game: "uno", options: { goal: "places" } });
  const out = await table.playUntil(() =>
    table.friends.find((friend) => friend.view("uno").hand?.length === 0),
  );
  await expect((await browse(out)).table.getByText("You went out: place 1")).toBeVisible();
  await expect((await browse(table.awaited)).table.getByText("place 1")).toBeVisible();
});

test("a replay shows a deal's result at its move only", async ({ party, browse }) => {
  const table = await party(TEN, { game: "uno", options: CLASSIC });
  await table.send(table.host, { type: "start" });
  await table.finish();
  const { page } = await browse(table.host);
  await page.goto("history");
  const fetched = page.waitForResponse(/api\/matches/);
  await page.getByRole("link", { name: /Replay$/ }).click();
  const { steps } = (await (await fetched).json()) as Replay;
  const at = steps.findIndex(({ events }) => events.some(({ type }) => type === "redealt"));

  const result = page.locator("[data-deal-result]");
  await page.getByRole("slider").fill(String(at - 1));
  await expect(page.getByRole("img", { name: "0 points" })).toHaveCount(10);
  await page.getByRole("slider").fill(String(at));
  await expect(result).toContainText("the deal");
  await expect(page.getByText("Deal 2, to 500")).toBeVisible();
  await page.getByRole("slider").fill(String(at + 1));
  await expect(result).toHaveCount(0);
});

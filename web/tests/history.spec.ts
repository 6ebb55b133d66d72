// The history, and stepping through a replay.

import type { Replay } from "../src/protocol.ts";
import {
  becomeGuest,
  finishMatches,
  isOnPage,
  link,
  matches,
  sees,
  test,
} from "./support/accounts.ts";
import { expect, LAPTOP, PHONE } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { playToTheEnd } from "./support/visitor.ts";

test("the result leads to a replay that ends on the same board, for its players only", async ({
  visitor,
}) => {
  const [ann, boris] = [await visitor("Ann", LAPTOP), await visitor("Boris")];
  await ann.createRoom();
  await ann.addBots(1);
  await ann.start();
  await playToTheEnd(ann);
  const cells = ann.page.locator("[role=cell][aria-label]");
  const board = () => cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  const final = await board();

  await link(ann, "History and replays").click();
  await expect(ann.ranking).toContainText("Greedy bot");
  const chips = ann.page.getByRole("img", { name: "The final position" }).locator("svg");
  await expect(chips).toHaveCount(final.filter((owner) => /Ann|bot/.test(owner ?? "")).length);
  await matches(ann).click();
  await sees(ann, "The start");
  expect(new Set(await board()).size).toBe(1);

  const slider = ann.page.getByRole("slider");
  await ann.page.keyboard.press("ArrowRight");
  await sees(ann, /^Move 1 of \d+$/);
  await expect(ann.page.getByRole("status")).toContainText("rolls");
  await ann.button("Next move").click();
  await slider.press("ArrowRight");
  await expect(slider).toHaveValue("3");
  await ann.button("Previous move").click();
  await expect(slider).toHaveValue("2");
  await ann.button("To the end").click();
  await expect.poll(board).toEqual(final);
  await expect(ann.page.getByRole("status")).toContainText("has three in a row!");
  await expectAccessible(ann.page);

  await slider.fill(String(Number(await slider.getAttribute("max")) - 2));
  await ann.button("Play").click();
  await expect(ann.button("To the end")).toBeDisabled();
  await expect(ann.button("Play")).toBeVisible();
  await ann.button("To the start").click();
  await expect(slider).toHaveValue("0");

  await boris.page.goto("history");
  await sees(boris, "log in to see yours");
  await becomeGuest(boris);
  await boris.page.goto(ann.page.url());
  await isOnPage(boris, "There is no such match in your history.");
});

test("the history has totals, a filter that survives a replay, and older pages", async ({
  visitor,
}) => {
  const ann = await visitor("Ann");
  await becomeGuest(ann);
  await finishMatches(ann, "durak");
  await finishMatches(ann, "dice_board", 20);
  await ann.page.goto("history");
  await expect(ann.button(/^All games/)).toContainText("21 matches");
  await expect(matches(ann)).toHaveCount(20);
  await ann.button("Show older matches").click();
  await expect(matches(ann)).toHaveCount(21);
  await expect(ann.button("Show older matches")).toHaveCount(0);
  const wins = await matches(ann).filter({ hasText: "You won" }).count();
  await expect(ann.button(/^All games/)).toContainText(`· ${wins} win`);

  const filters = ann.page.getByRole("group", { name: "Games" }).getByRole("button");
  await expect(filters).toHaveText([/All games/, /Dice Board/, /Durak/]);
  await ann.page.goto("history?game=uno");
  await expect(ann.button(/^UNO/)).toHaveAttribute("aria-pressed", "true");
  await sees(ann, "No finished matches yet.");
  await ann.button(/^Durak/).click();
  await matches(ann).click();
  await isOnPage(ann, "Durak");
  await ann.page.goBack();
  await expect(matches(ann)).toHaveCount(1);
  await expectAccessible(ann.page);
});

for (const game of ["durak", "uno"] as const) {
  test(`a replay of ${game} shows the hand of the time, in Russian on a phone`, async ({
    visitor,
  }) => {
    const olya = await visitor("Оля", { ...PHONE, locale: "ru-RU" });
    const { page } = olya;
    await becomeGuest(olya);
    await finishMatches(olya, game);
    await page.goto("history");
    const fetched = page.waitForResponse(/api\/matches/);
    await link(olya, /Повтор$/).click();
    const { steps } = (await (await fetched).json()) as Replay;

    const hand = page.getByRole("list", { name: "Ваши карты" }).getByRole("button");
    for (const at of [steps.length - 1, 0, 1, 2, Math.floor(steps.length / 2)]) {
      await page.getByRole("slider").fill(String(at));
      const view = steps[at]?.view;
      await expect(hand).toHaveCount(view && "hand" in view ? (view.hand?.length ?? -1) : -1);
      await expect(page.getByRole("status", { name: "Этот ход" })).toContainText(/[а-я]/);
    }
    await expect(olya.moves).toHaveCount(0);
    await expectAccessible(page);
  });
}

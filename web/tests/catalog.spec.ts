// Choosing a game, and its rules.

import { expect, LAPTOP } from "./support/fixtures.ts";
import { SIXTEEN, test } from "./support/party.ts";
import type { Visitor } from "./support/visitor.ts";

const cardsOf = ({ page }: Visitor) =>
  page.getByRole("group", { name: "Games" }).getByRole("button");

test("the front page says for how many, how long and what kind", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await ann.page.goto("./");
  await expect(ann.button(/^UNO/)).toContainText(/Cards.*2–10 players · 5–20 min/s);
});

test("a game that keeps its own time offers no clock", async ({ party, browse }) => {
  const ann = await browse((await party(SIXTEEN.slice(0, 5), {})).host, LAPTOP);
  await expect(ann.button("Strict")).toBeVisible();
  await ann.chooseGame("Mafia");
  await expect(ann.page.getByText("have their own time limits")).toBeVisible();
  await expect(ann.button("Strict")).toBeHidden();
});

test("games that fit come first, but none moves under the pointer", async ({ party, browse }) => {
  const table = await party(SIXTEEN.slice(0, 7), {});
  const ann = await browse(table.host, LAPTOP);
  await expect(cardsOf(ann).first()).toHaveAccessibleName("UNO");
  await expect(ann.button("Durak")).toHaveAccessibleDescription(/1 would wait their turn/);

  await ann.button("UNO").hover();
  await table.friend(6).send({ type: "leave" });
  await expect(ann.button("Durak")).not.toHaveAccessibleDescription(/would wait/);
  await expect(cardsOf(ann).first()).toHaveAccessibleName("UNO");
  await ann.page.mouse.move(0, 0);
  await expect(cardsOf(ann).first()).toHaveAccessibleName("Dice Board");
});

test("on a touch screen the order waits until the games are out of sight", async ({
  party,
  browse,
}) => {
  const table = await party(SIXTEEN.slice(0, 7), {});
  const ann = await browse(table.host);
  await ann.button("Change game").tap();
  await ann.chooseGame("Durak");
  await table.friend(6).send({ type: "leave" });
  await expect(ann.button("Durak")).not.toHaveAccessibleDescription(/would wait/);
  await expect(cardsOf(ann).first()).toHaveAccessibleName("UNO");
  await ann.page.evaluate(() => {
    scrollTo(0, 0);
  });
  await expect(cardsOf(ann).first()).toHaveAccessibleName("Dice Board");
});

test("a preset is one tap, and a game keeps its options", async ({ party, browse }) => {
  const table = await party(["Ann", "Boris"], { game: "uno" });
  const [ann, boris] = [await browse(table.host), await browse(table.friend(1))];
  await expect(ann.button("House rules")).toHaveAttribute("aria-pressed", "true");
  await expect(ann.button("Draw one card")).toBeHidden();
  await ann.button("Classic").click();
  await expect(boris.page.getByRole("definition")).toContainText(["Classic", "Draw one card"]);

  await ann.chooseGame("Durak");
  await ann.chooseGame("UNO");
  await expect(ann.button("Classic")).toHaveAttribute("aria-pressed", "true");
  await ann.page.getByText("Your own rules").click();
  await ann.page.getByRole("button", { name: /^Draw until/ }).click();
  await expect(ann.button("Classic")).toHaveAttribute("aria-pressed", "false");
  await ann.page.reload();
  await expect(ann.button("Draw one card")).toBeVisible();
});

// Clues on a phone and on the big screen.

import { movesSent } from "./support/cards.ts";
import { expect } from "./support/fixtures.ts";
import { brokenWords, expectAccessible } from "./support/looks.ts";
import { type Party, SIXTEEN, test } from "./support/party.ts";

const FOUR = SIXTEEN.slice(0, 4);

/** The first two lead red and blue, and the others follow in the same order. */
async function pickTeams(table: Party, friends = table.friends.slice()) {
  for (const friend of friends) {
    const team = friend.seat % 2 ? "blue" : "red";
    await table.act(friend, { type: "join", team, captain: friend.seat < 2 });
  }
}

test("a captain looks at the key, and mends a refused clue", async ({ party, browse }) => {
  const table = await party(FOUR, { game: "clues" });
  await table.send(table.host, { type: "start" });
  const ann = await browse(table.host);
  await ann.button("♥ Red captain").tap();
  await expect(ann.table.getByRole("group", { name: "Red team" })).toContainText("You captain");
  await pickTeams(table, table.friends.slice(1));
  if (!table.host.state?.awaited) await table.move({ type: "pass" });

  const words = ann.table.getByRole("list", { name: "Words" }).getByRole("listitem");
  const owned = words.filter({ hasText: /[♥♦○✖]/ });
  await expect(words).toHaveCount(25);
  await expect(owned).toHaveCount(0);
  await ann.button("Captain's key").tap();
  await expect(owned).toHaveCount(25);
  await expect(words.filter({ hasText: "✖ danger" })).toHaveText([/the losing word/]);
  await expectAccessible(ann.page);
  await ann.button("Captain's key").tap();
  await expect(owned).toHaveCount(0);

  const clue = ann.table.getByRole("textbox");
  await clue.fill("zigzag");
  await clue.press("Enter");
  await expect(ann.page.getByRole("alert")).toContainText("ocean 2");
  await expect(clue).toHaveValue("zigzag");
  await clue.fill("zigzag 2");
  await clue.press("Enter");
  await expect(ann.table.getByRole("heading", { level: 2 })).toHaveText("♥ Red: “zigzag” 2");
});

test("a mended clue takes the refusal away, and a long one moves no word", async ({
  party,
  browse,
}) => {
  const table = await party(FOUR, { game: "clues" });
  await table.send(table.host, { type: "start" });
  await pickTeams(table);
  const captain = await browse(table.awaited);
  // Or the refusal would go by itself.
  await captain.stopClock();
  await captain.page.reload();
  const words = captain.table.getByRole("list", { name: "Words" });
  const clue = captain.table.getByRole("textbox");
  const refusal = captain.page.getByRole("alert").getByText("ocean 2");

  await clue.fill("достопримечательность");
  await clue.press("Enter");
  await expect(refusal).toBeVisible();
  const top = (await words.boundingBox())?.y;
  await clue.fill("достопримечательность 2");
  await clue.press("Enter");
  await expect(captain.table.getByRole("heading", { level: 2 })).toContainText("ность” 2");
  await expect(refusal).toBeHidden();
  expect(await brokenWords(captain.page)).toEqual([]);
  expect((await words.boundingBox())?.y).toBe(top);
});

test("all see who points, and the key only at the end", async ({ party, browse, television }) => {
  const table = await party(FOUR, { game: "clues" });
  await table.send(table.host, { type: "start" });
  await pickTeams(table);
  await table.move({ type: "clue", text: "zigzag 2" });
  const guesser = table.awaited;
  const [phone, tv] = await Promise.all([browse(guesser), television(table)]);
  const trap = table.host.view("clues").key?.indexOf("trap") ?? -1;
  const words = tv.table.getByRole("list", { name: "Words" }).getByRole("listitem");

  await phone.button("End the turn").tap();
  await phone.button("Cancel").tap();
  expect(movesSent(phone.wire)).toEqual([]);

  await phone.moves.nth(trap).tap();
  const pointers = words.nth(trap).getByRole("img");
  await expect(pointers).toHaveAccessibleName(`chosen by ${FOUR[guesser.seat] ?? ""}`);
  expect(await tv.table.innerHTML()).not.toMatch(/✖|○|trap|losing|danger/);

  await phone.button(/^Uncover “/).tap();
  await expect(tv.table).toContainText("uncovered the losing word.");
  await expect(words.filter({ hasText: /[♥♦○✖]/ })).toHaveCount(25);
  await expect(words.nth(trap)).toContainText("✖ picked");
  await expect(phone.button("Ranking")).toHaveAttribute("aria-expanded", "false");
  await expectAccessible(phone.page);
});

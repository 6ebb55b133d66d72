// Spy on a phone and on the big screen.

import { movesSent } from "./support/cards.ts";
import { expect } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { SIXTEEN, test } from "./support/party.ts";

test("the spy hides, is caught, and confirms a guess", async ({ party, browse, television }) => {
  const table = await party(SIXTEEN.slice(0, 3), { game: "spy" });
  await table.send(table.host, { type: "start" });
  const spy = table.who((friend) => friend.view("spy").place === null);
  const others = table.friends.filter((friend) => friend !== spy);
  const [phone, tv] = await Promise.all([browse(spy), television(table)]);
  const places = phone.table.getByRole("list", { name: "Places" }).getByRole("button");
  const dialog = phone.page.getByRole("dialog");

  const names = (await places.allTextContents()).map((name) => name.trim());
  expect(names).toHaveLength(24);
  expect(names).toEqual(names.toSorted((one, other) => one.localeCompare(other, "en")));
  await places.first().tap();
  await expect(places.first()).toHaveAttribute("aria-pressed", "true");
  expect(await phone.page.content()).not.toMatch(/You are the spy|Guess the place/);

  await phone.button("My card").tap();
  await phone.button("Guess the place").tap();
  await expectAccessible(phone.page);
  await places.last().tap();
  await expect(dialog).toContainText("This ends the match.");
  await phone.button("Cancel").tap();
  expect(movesSent(phone.wire)).toEqual([]);

  for (const friend of others) await table.act(friend, { type: "ready" });
  await expect(phone.button("Guess the place")).toBeHidden();
  await phone.moves.first().tap();
  await expect(tv.table).toContainText("1 of 3 have voted.");
  expect(await tv.table.innerHTML()).not.toMatch(/chosen by|→|The place|the spy</);

  for (const friend of others) await table.act(friend, { type: "vote", seat: spy.seat });
  await expect(tv.plate(SIXTEEN[spy.seat] ?? "")).toContainText("the spy");
  await places.last().tap();
  await dialog.getByRole("button", { name: "Guess the place" }).tap();
  await expect(tv.table).toContainText(`The spy was ${SIXTEEN[spy.seat] ?? ""}.`);
  expect(movesSent(phone.wire).map(({ type }) => type)).toEqual(["vote", "guess"]);
});

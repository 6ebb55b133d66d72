// The rules describe the options in force, and only those.

import type { Catalog } from "../src/protocol.ts";
import { expect, PHONE } from "./support/fixtures.ts";
import { test } from "./support/party.ts";

test("the front page gives the default rules, and a room its own", async ({ visitor }) => {
  const ann = await visitor("Ann");
  const dialog = ann.page.getByRole("dialog");
  await ann.page.goto("./");
  await ann.button(/^Durak/).click();
  await expect(dialog).toContainText("a deck of 36");
  await expect(dialog.getByRole("listitem")).toHaveCount(7);
  await expect(dialog).not.toContainText("throw in");

  await ann.createRoom();
  await ann.chooseGame("Durak");
  await ann.chooseGame("Transfer");
  await ann.button("How to play").click();
  await expect(dialog).toContainText("everyone else has 8 seconds to throw in");
  await expect(dialog).toContainText("pass the attack on");
  await expect(dialog).not.toContainText("The host attacks first");
});

for (const locale of ["en-GB", "ru-RU"]) {
  test(`each choice of each game has rules of its own in ${locale}`, async ({
    server,
    party,
    browse,
  }) => {
    const { games } = (await (await fetch(`${server.url}/api/games`)).json()) as Catalog;
    for (const { id, options } of games.filter(({ options }) => options.length > 0)) {
      const table = await party(["Ann"], { game: id });
      const { page } = await browse(table.host, { ...PHONE, locale });
      await page.getByRole("button", { name: /^(How to play|Как играть)$/ }).click();
      const rules = page.getByRole("dialog").getByRole("list");
      await expect(rules).toBeVisible();
      for (const { key, choices } of options) {
        for (const choice of choices.slice(1)) {
          const before = await rules.textContent();
          await table.send(table.host, { type: "configure", options: { [key]: choice } });
          await expect.poll(() => rules.textContent(), `${id}: ${key}`).not.toBe(before);
          await expect(rules.getByRole("listitem").filter({ hasNotText: /\S/ })).toHaveCount(0);
        }
      }
      await page.close();
    }
  });
}

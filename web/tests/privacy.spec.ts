// A browser that keeps no cookies, a deleted user's words, and who is seen on the leaderboards.

import { becomeAccount, sees, test } from "./support/accounts.ts";
import { expect, LAPTOP } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { gather } from "./support/visitor.ts";

test("with cookies blocked a seat lasts as long as the tab, which says so", async ({ visitor }) => {
  const [host, bob] = [await visitor("Ann"), await visitor("Bob")];
  const room = await host.createRoom();
  await bob.page.route("**/api/guests", async (route) => {
    const json: unknown = await (await route.fetch()).json();
    await bob.page.context().clearCookies();
    await route.fulfill({ json });
  });

  await bob.join(room);
  await sees(bob, "Cookies are blocked");
  await bob.page.reload();
  await bob.connected();
  await expect(host.tile("Bob")).toHaveCount(1);
  expect(await bob.page.context().cookies()).toEqual([]);
});

test("a deleted user's talk leaves the pages that are open", async ({ visitor }) => {
  const [ann, zelda] = [await visitor("Ann", LAPTOP), await visitor("Zelda", LAPTOP)];
  await gather(ann, zelda);
  await zelda.page.getByLabel("Say something").fill("my secret");
  await zelda.page.keyboard.press("Enter");
  await sees(ann, "my secret");
  await ann.start();
  await expect(ann.page.getByText(/goes first/).first()).toBeVisible();
  await expect(await zelda.page.request.post("api/account/delete")).toBeOK();
  await expect(ann.ranking).toContainText("Deleted user");
  await expect(ann.page.getByText(/my secret|Zelda/)).toHaveCount(0);
});

test("a player chooses to be seen by strangers on the leaderboard", async ({ visitor }) => {
  const [ann, bob] = [await visitor("Ann"), await visitor("Bob", LAPTOP)];
  const stranger = await visitor("");
  for (const player of [ann, bob]) await becomeAccount(player, `${player.name}@example.org`);
  await gather(ann, bob);
  await ann.start();
  await bob.button("Settings").click();
  await bob.button("Leave the room").click();
  await bob.button("Leave").click();
  await expect(ann.ranking).toBeVisible();

  await stranger.page.goto("ratings");
  await sees(stranger, "Nobody is here yet.");
  await ann.page.goto("ratings");
  await expect(ann.page.getByRole("rowheader")).toHaveText(["Ann", "Bob"]);
  await ann.button("Everyone").click();
  await sees(ann, "Everyone can see your name");
  await expectAccessible(ann.page);
  await stranger.page.reload();
  await expect(stranger.page.getByRole("rowheader")).toHaveText(["Ann"]);
});

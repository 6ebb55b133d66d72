// The browser's seat in tests/e2e/evening.rs, which starts the server and the other players.

import { expect, test } from "@playwright/test";

import { LAPTOP } from "../tests/support/fixtures.ts";
import { chooser } from "../tests/support/choices.ts";
import { Visitor } from "../tests/support/visitor.ts";

test.use({ ...LAPTOP, locale: "en-GB", contextOptions: { reducedMotion: "reduce" } });

test("a browser plays whatever the host starts, until good night", async ({ page }) => {
  test.setTimeout(900_000);
  const guest = new Visitor("Browser", page);
  await guest.join(process.env.ROOM_URL ?? "");

  const choose = chooser();
  const playUntilGoodNight = async () => {
    const offered = await guest.moves.count();
    if (offered > 0 && (await page.title()).startsWith("●")) {
      const move = guest.moves.nth(choose([...Array(offered).keys()]) ?? 0);
      // Someone else's jump-in can take the move away first.
      await move.click({ position: { x: 21, y: 22 }, timeout: 1000 }).catch(() => undefined);
    }
    return page.getByText("good night").count();
  };
  await expect.poll(playUntilGoodNight, { intervals: [20], timeout: 0 }).toBeGreaterThan(0);
  await expect(guest.ranking.getByRole("listitem")).toHaveCount(4);
});

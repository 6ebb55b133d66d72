// A whole match of every game, in which one player taps and the others play over the protocol.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";

import { CATALOG } from "../src/catalog.ts";
import type { GameId } from "../src/protocol.ts";
import { chooser } from "../tests/support/choices.ts";
import { expect } from "../tests/support/fixtures.ts";
import { type Party, SIXTEEN, test as base } from "../tests/support/party.ts";
import { type Engine, SCREEN, withBrowser } from "./engines.ts";
import { Phone } from "./phone.ts";

export interface Options {
  engine: Engine;
}

const NAME = "Zoe";
const CLUE = "zigzag 2";
/** The table is pictured before each of this many first moves, so the last picture is of a match under way. */
const MOVES_PICTURED = 3;

const test = base.extend<Options & { phone: Phone }>({
  engine: ["chromium", { option: true }],
  phone: ({ engine }, use, info) =>
    withBrowser(engine, async (driver) => {
      const phone = new Phone(driver);
      await use(phone);
      if (info.status !== "passed")
        await writeFile(info.outputPath("failed.png"), await phone.picture());
    }),
});

/** Whether one of them had a move to make. */
async function moveFriend(table: Party): Promise<boolean> {
  const friend = table.friends.find(({ state }) => state?.awaited);
  if (!friend) return false;
  // Without the call of "uno", nobody would ever go out.
  const calling = friend.actions.find((action) => "uno" in action && action.uno);
  await table.move(friend.state?.inputs.length ? { type: "clue", text: CLUE } : calling);
  return true;
}

for (const game of Object.keys(CATALOG) as GameId[]) {
  test(game, async ({ server, party, phone, engine }, { project }) => {
    const picture = async (moment: string) => {
      await writeFile(
        join(project.outputDir, `${engine}-${game}-${moment}.png`),
        await phone.picture(),
      );
    };
    // Two players who draw until they can play may go on for hundreds of moves.
    const options = game === "uno" ? { draw: "one" } : undefined;
    const table = await party(SIXTEEN.slice(0, CATALOG[game].min - 1), { game, options });
    const { host } = table;
    await phone.join(server.url, table.code, NAME);
    expect(await phone.width()).toBe(SCREEN.width);
    await picture("lobby");
    await table.send(host, { type: "start" });

    const choose = chooser();
    let moves = 0;
    while (!host.state?.result) {
      if (await moveFriend(table)) continue;
      const { version = 0, turn = 0 } = host.state ?? {};
      await phone.sees(`[data-turn="${turn}"] [data-move]`);
      if (moves++ < MOVES_PICTURED) await picture("table");

      // A move may take several taps, and the guard drops one that comes too soon after another.
      const tap = async () => {
        if (host.state?.version === version) await phone.tapMove(choose, CLUE);
        return host.state?.version;
      };
      await expect
        .poll(tap, { message: "a tap moves the match on", intervals: [100] })
        .not.toBe(version);
      for (const friend of table.friends) await friend.catchUp(host.state?.version ?? 0);
      expect(await phone.problems()).toEqual([]);
    }

    await phone.sees("main .result button");
    await picture("result");
    expect(moves, "moves made by tapping").toBeGreaterThan(0);
    expect(await phone.problems()).toEqual([]);
    console.log(`${engine}, ${game}: ${moves} moves by tapping`);
  });
}

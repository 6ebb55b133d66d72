// Retakes docs/images/party.png: real matches of Mafia, Spy and Clues, each on a phone.

import { expect, PHONE } from "../tests/support/fixtures.ts";
import { SIXTEEN, test } from "../tests/support/party.ts";
import { framed, saveRow, SHARP } from "./frames.ts";

const SCREEN = { ...SHARP, ...PHONE };
const WIDTH = 240;

test("party.png", async ({ party, browse, page }) => {
  const mafia = await party(SIXTEEN.slice(0, 10), { game: "mafia" });
  await mafia.playUntil((friend) => friend.view("mafia").phase === "vote");
  for (const friend of mafia.friends.slice(3)) {
    await mafia.act(friend, { type: "vote", seat: friend.seat % 3 ? 1 : 2 });
  }
  const voter = await browse(mafia.host, SCREEN);

  const spy = await party(SIXTEEN.slice(0, 6), { game: "spy" });
  await spy.send(spy.host, { type: "start" });
  const insider = spy.who((friend) => friend.view("spy").place !== null);
  const asker = await browse(insider, { ...SCREEN, colorScheme: "dark" });
  await asker.button("My card").tap();
  await expect(asker.table).toContainText("The place:");

  const clues = await party(SIXTEEN.slice(0, 6), { game: "clues" });
  await clues.playUntil((friend) => friend.view("clues").phase === "clue");
  const captain = await browse(clues.awaited, SCREEN);
  await captain.button("Captain's key").tap();

  const screens = [];
  for (const player of [voter, asker, captain]) screens.push(await framed(player, WIDTH));
  await saveRow(page, "party.png", screens);
});

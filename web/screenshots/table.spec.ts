// Retakes docs/images/table.png: three real matches, on a laptop and two phones.

import { expect, PHONE, test } from "../tests/support/fixtures.ts";
import { awaitedOf, type Visitor } from "../tests/support/visitor.ts";
import { framed, saveRow, SHARP } from "./frames.ts";

/** Plays against bots until the table is worth a picture. */
async function pose(player: Visitor, game: string, bots: number, ready: () => Promise<boolean>) {
  await player.createRoom();
  await player.chooseGame(game);
  if (game === "UNO") {
    await player.page.getByText("Your own rules").click();
    await player.button("Everyone waits their turn").click();
  }
  await player.addBots(bots);
  await player.start();
  while ((await awaitedOf(player)) && !(await ready())) await player.move();
  expect(await ready(), `this deal of ${game} is never worth a picture`).toBe(true);
}

test("table.png", async ({ server, visitor, page }) => {
  await server.dealFrom(3);
  const fox = await visitor("Fox", { ...SHARP, viewport: { width: 1100, height: 680 } });
  const owl = await visitor("Owl", { ...SHARP, ...PHONE, colorScheme: "dark" });
  const elk = await visitor("Elk", { ...SHARP, ...PHONE });
  const cardsOf = ({ page }: Visitor) => page.getByLabel("Your cards").getByRole("button").count();

  await pose(fox, "Durak", 3, async () => {
    const pairs = await fox.page.getByLabel("Cards on the table").getByRole("listitem").count();
    return pairs >= 3 && (await cardsOf(fox)) >= 4 && (await fox.moves.count()) > 1;
  });
  const durak = await framed(fox, 816, "laptop");
  await pose(owl, "UNO", 3, async () => {
    const playing = await owl.table.getByText("Play a card.").isVisible();
    return playing && (await cardsOf(owl)) === 6 && (await owl.moves.count()) >= 3;
  });
  const uno = await framed(owl, 240);
  await pose(elk, "Dice Board", 2, async () => {
    const chips = (await elk.board()).filter((owner) => owner !== "empty").length;
    return chips >= 8 && (await elk.moves.count()) === 2;
  });
  const dice = await framed(elk, 240);

  await saveRow(page, "table.png", [dice, durak, uno]);
});

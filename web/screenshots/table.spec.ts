// Retakes docs/images/table.png: three real matches, on a laptop and two phones.

import { join } from "node:path";

import { expect, PHONE, test } from "../tests/support/fixtures.ts";
import { awaitedOf, type Visitor } from "../tests/support/visitor.ts";

const PATH = join(import.meta.dirname, "../../docs/images/table.png");
const SHARP = { deviceScaleFactor: 2 };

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
  await player.page.mouse.move(0, 0);
  return `data:image/png;base64,${(await player.page.screenshot()).toString("base64")}`;
}

test("table.png", async ({ server, visitor, page }) => {
  await server.dealFrom(3);
  const fox = await visitor("Fox", { ...SHARP, viewport: { width: 1100, height: 680 } });
  const owl = await visitor("Owl", { ...SHARP, ...PHONE, colorScheme: "dark" });
  const elk = await visitor("Elk", { ...SHARP, ...PHONE });
  const cardsOf = ({ page }: Visitor) => page.getByLabel("Your cards").getByRole("button").count();

  const durak = await pose(fox, "Durak", 3, async () => {
    const pairs = await fox.page.getByLabel("Cards on the table").getByRole("listitem").count();
    return pairs >= 3 && (await cardsOf(fox)) >= 4 && (await fox.moves.count()) > 1;
  });
  const uno = await pose(owl, "UNO", 3, async () => {
    const playing = await owl.table.getByText("Play a card.").isVisible();
    return playing && (await cardsOf(owl)) === 6 && (await owl.moves.count()) >= 3;
  });
  const dice = await pose(elk, "Dice Board", 3, async () => {
    const chips = (await elk.board()).filter((owner) => owner !== "empty").length;
    return chips >= 11 && (await elk.moves.count()) === 2;
  });

  await page.setViewportSize({ width: 1400, height: 540 });
  await page.setContent(`
    <style>
      body { display: flex; align-items: end; gap: 20px; height: 540px; margin: 0; padding: 0 4px; }
      img { border: solid #2b2a28; border-width: 8px; border-radius: 26px; background: #2b2a28; }
      .laptop { border-width: 12px 12px 20px; border-radius: 18px; }
    </style>
    <img src="${dice}" width="240" />
    <img src="${durak}" width="816" class="laptop" />
    <img src="${uno}" width="240" />`);
  await page.screenshot({ path: PATH, omitBackground: true });
});

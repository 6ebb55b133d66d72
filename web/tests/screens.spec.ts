// The smallest screens, in Russian, with six long names. Each leaves a picture in test-results.

import type { Locator, Page } from "@playwright/test";

import { expect, PHONE } from "./support/fixtures.ts";
import { brokenWords, expectApart, expectNoOverflow } from "./support/looks.ts";
import { LONG_NAMES, test } from "./support/party.ts";

const RUSSIAN = { ...PHONE, locale: "ru-RU" };
const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 560 },
  { width: 740, height: 360 },
];

async function atEverySize(page: Page, name: string, check: () => Promise<void>) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await check();
    await expectNoOverflow(page);
    await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}.png`) });
  }
}

/** Whole on the screen with no scrolling. */
async function expectInSight(things: Locator) {
  await expect(things.first()).toBeVisible();
  for (const thing of await things.all()) await expect(thing).toBeInViewport({ ratio: 0.99 });
}

for (const [game, count] of [
  ["durak", 4],
  ["durak", 6],
  ["uno", 6],
  ["dice_board", 6],
] as const) {
  test(`the result of ${count} at ${game} is all in sight, beside the position`, async ({
    party,
    browse,
  }) => {
    const table = await party(LONG_NAMES.slice(0, count), { game });
    // Accounts, so that the rows have ratings to hold too.
    for (const [at, friend] of table.friends.entries()) {
      await friend.post("accounts", { email: `${at}@example.com`, password: "a long secret" });
    }
    await table.send(table.host, { type: "start" });
    await table.finish();
    const last = table.host.state?.result?.at(-1)?.seat;
    const loser = table.friends.find(({ state }) => state?.you?.seat === last) ?? table.host;
    const { page, ranking, table: cloth } = await browse(loser, RUSSIAN);
    const result = page.getByRole("region", { name: /Побежда|победили/ });

    await atEverySize(page, "result", async () => {
      await expect(ranking.getByRole("listitem")).toHaveCount(count);
      await expectInSight(ranking.getByRole("listitem").or(result.getByRole("button")));
      await expectInSight(cloth.getByRole("table").or(cloth.locator("[data-spot=deck]")));
      await expectApart(cloth, result);
      await expect(result.getByText(/предварительный рейтинг/)).toHaveCount(count > 4 ? 0 : 1);
      expect(await brokenWords(page)).toEqual([]);
    });
  });
}

for (const game of ["dice_board", "durak", "uno", "liars_dice"] as const) {
  test(`a finished match of ${game} leaves no move buttons on a tall phone`, async ({
    party,
    browse,
  }) => {
    const table = await party(LONG_NAMES.slice(0, 2), { game });
    await table.send(table.host, { type: "start" });
    const player = await browse(table.awaited, { ...PHONE, viewport: { width: 390, height: 900 } });
    const buttons = player.table.locator(".button");
    await expect(buttons.first()).toBeVisible();
    await table.finish();
    await expect(player.ranking).toBeVisible();
    await expect(buttons).toHaveCount(0);
  });
}

for (const [choice, count] of [
  ["swap", 5],
  ["challenge", 2],
] as const) {
  test(`every answer to a ${choice} is in reach among six`, async ({ party, browse }) => {
    const table = await party(LONG_NAMES, { game: "uno" });
    await table.playUntil((friend) => friend.view("uno").decision?.type === choice);
    const { page, moves, table: cloth } = await browse(table.awaited, RUSSIAN);
    await atEverySize(page, choice, async () => {
      await expect(moves).toHaveCount(count);
      await expectInSight(moves.or(cloth.getByRole("group")));
    });
  });
}

test("a failed challenge shows its verdict and the six cards", async ({ party, browse }) => {
  const table = await party(LONG_NAMES, { game: "uno" });
  await table.playUntil((friend) => {
    const { decision, deck } = friend.view("uno");
    if (decision?.type !== "challenge" || deck < 6) return;
    const player = table.friends.find(({ state }) => state?.you?.seat === decision.by);
    return player?.view("uno").hand?.every((card) => !card.startsWith(decision.on));
  });
  const player = await browse(table.awaited, RUSSIAN);
  await player.stopClock();
  await player.page.reload();
  await player.button("Оспорить").click();
  await atEverySize(player.page, "verdict", async () => {
    await expectInSight(player.table.getByText("Всё честно! Вы берёте 6 карт"));
    await expect(player.page.getByText("Вы пропускаете ход")).toBeHidden();
    await expectInSight(player.page.getByRole("main").getByText(/оспарива/));
  });
});

test("a spectator's notice leaves the event line in sight", async ({ party, visitor }) => {
  const table = await party(LONG_NAMES, { game: "durak" });
  await table.send(table.host, { type: "start" });
  const late = await visitor("Лев", RUSSIAN);
  await late.join(`r/${table.code}`);
  await table.move();
  await table.host.send({ type: "say", text: "Ну и карты" });
  const main = late.page.getByRole("main");
  await atEverySize(late.page, "watching", async () => {
    await expectInSight(main.getByText("Ваш номер в очереди: 1."));
    await expectInSight(main.getByText("Ну и карты"));
  });
});

test("the first one out at Durak sees their place, and can leave unwarned", async ({
  party,
  browse,
}) => {
  const table = await party(LONG_NAMES, { game: "durak" });
  const first = await table.playUntil(() =>
    table.friends
      .slice(1)
      .find((it) => it.view("durak").players[it.state?.you?.seat ?? 0]?.place === 1),
  );
  const player = await browse(first, RUSSIAN);
  await atEverySize(player.page, "out", () =>
    expectInSight(player.page.getByText("Вы вышли: 1-е место")),
  );
  await player.button("Настройки").click();
  await player.button("Выйти из комнаты").click();
  await expect(player.button("Создать комнату")).toBeVisible();
});

test("the question before a removal fits", async ({ party, browse }) => {
  const table = await party(LONG_NAMES, {});
  await table.send(table.host, { type: "start" });
  const host = await browse(table.host, RUSSIAN);
  await host.button("Игроки").click();
  await host.tile("Святослав").click();
  await host.button("Пересадить к зрителям").click();
  await atEverySize(host.page, "question", () =>
    expectInSight(host.button(/^(Пересадить|Отмена)$/)),
  );
});

test("an invitation keeps a long surname whole", async ({ party, visitor }) => {
  const table = await party(LONG_NAMES.slice(0, 1), {});
  const { page } = await visitor("", RUSSIAN);
  await page.goto(`r/${table.code}`);
  await expect(page.getByRole("heading")).toContainText("Константинопольская");
  await atEverySize(page, "invitation", async () => {
    expect(await brokenWords(page)).toEqual([]);
  });
});

test("the event line cuts a long name cleanly", async ({ party, browse }) => {
  const table = await party([LONG_NAMES[3] ?? "", LONG_NAMES[0] ?? ""], { game: "durak" });
  await table.send(table.host, { type: "start" });
  const { page } = await browse(table.host, RUSSIAN);
  const line = page.getByRole("main").getByText(/^Ходит Святослав/);
  await expect(line).toHaveText("Ходит Святослав…, отбивается Александра…");
});

test("a name that is cut short keeps its namesake's number", async ({ party, browse }) => {
  const table = await party(["Ш".repeat(32), "Ш".repeat(32)], { game: "durak" });
  await table.send(table.host, { type: "start" });
  const { page } = await browse(table.host, RUSSIAN);
  await expect(page.getByRole("main").getByText(/^Ходит Ш.*, отбивается/)).toContainText("Ш… (2)");
});

test("the widest name leaves room to say what its owner is doing", async ({ party, browse }) => {
  const table = await party(["Ш".repeat(32), "W".repeat(32)], { game: "liars_dice" });
  await table.send(table.host, { type: "start" });
  const waiting = table.who((friend) => friend !== table.awaited);
  const player = await browse(waiting, RUSSIAN);
  const line = player.table.getByText(/делает первую ставку$/);
  await atEverySize(player.page, "widest", async () => {
    await expectInSight(line);
    // Letters may stick out of their line by a pixel or two.
    expect(await line.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(5);
  });
  // The two names look alike, so the second has a number.
  const name = table.awaited === table.host ? `${"Ш".repeat(10)}…` : `${"W".repeat(10)}… (2)`;
  await expect(line).toHaveText(`${name} делает первую ставку`);
  await table.move({ type: "bid", count: 2, face: 3 });
  await expect(player.table.getByText(/ ставит$/)).toHaveText(`${name} ставит`);
});

// Sixteen in a room and ten at a table, in Russian. Each leaves pictures in test-results.

import type { Locator } from "@playwright/test";

import { expect, LAPTOP, PHONE, TALL_PHONE } from "./support/fixtures.ts";
import { expectApart, expectNoOverflow } from "./support/looks.ts";
import { LONG_NAMES, test } from "./support/party.ts";
import type { Visitor } from "./support/visitor.ts";

const NAMES = [
  ..."Аня Борис Вера Глеб Даша Егор Женя Зоя Илья Катя Лев Маша Никита".split(" "),
  ...LONG_NAMES.slice(0, 3),
].sort((one, other) => one.localeCompare(other, "ru"));
const RUSSIAN = { ...PHONE, locale: "ru-RU" };
const TV = { viewport: { width: 1920, height: 1080 }, locale: "ru-RU" };
const SIZES = [
  { width: 320, height: 568 },
  PHONE.viewport,
  TALL_PHONE.viewport,
  { width: 740, height: 360 },
  LAPTOP.viewport,
];

async function picture({ page }: Visitor, name: string, fullPage = false) {
  await expectNoOverflow(page);
  const path = test.info().outputPath(`${name}-${page.viewportSize()?.width ?? 0}.png`);
  await page.screenshot({ path, fullPage });
}

async function expectInSight(things: Locator, count: number) {
  await expect(things).toHaveCount(count);
  for (const thing of await things.all()) await expect(thing).toBeInViewport({ ratio: 0.99 });
}

for (const [game, seats] of [
  ["uno", 10],
  ["durak", 6],
] as const) {
  test(`${seats} seated and the rest of sixteen in the queue`, async ({
    party,
    browse,
    visitor,
  }) => {
    const table = await party(NAMES, { game, rotate: true });
    const [host, screen] = [await browse(table.host, RUSSIAN), await visitor("TV", TV)];
    await screen.page.goto(`tv/${table.code}`);
    const look = async (name: string) => {
      const queue = host.page.getByRole("list", { name: "Очередь" }).getByRole("listitem");
      await expect(queue).toHaveCount(16 - seats);
      for (const { viewport } of [PHONE, LAPTOP]) {
        await host.page.setViewportSize(viewport);
        await picture(host, name, true);
      }
      await expectInSight(screen.page.getByRole("listitem"), 16);
      await picture(screen, name);
    };
    await look("lobby");

    await table.send(table.host, { type: "start" });
    await table.finish();
    for (const size of SIZES) {
      await host.page.setViewportSize(size);
      await expectInSight(host.button(/^(Ещё партию|Сменить игру|Счёт вечера.*)$/), 3);
      await picture(host, "result");
    }
    await picture(screen, "result");
    await host.button("Сменить игру").click();
    await look("evening");
  });
}

test("ten at UNO are all in sight, apart from each other and from the piles", async ({
  party,
  browse,
  visitor,
}) => {
  const table = await party(NAMES.slice(0, 12), { game: "uno" });
  await table.playUntil((friend) => friend.view("uno").decision?.type === "swap");
  const player = await browse(table.awaited, RUSSIAN);
  for (const size of SIZES) {
    await player.page.setViewportSize(size);
    await expectInSight(player.moves, 9);
    await picture(player, "swap");
  }
  await table.move();

  const [watcher, screen] = [await browse(table.friend(11), RUSSIAN), await visitor("TV", TV)];
  await screen.page.goto(`tv/${table.code}`);
  const expectClear = async (viewer: Visitor, name: string) => {
    await expectInSight(viewer.table.locator("[data-spot^=seat]"), 10);
    const seats = await viewer.table.locator("li:has([data-spot^=seat])").all();
    for (const [at, seat] of seats.entries()) {
      await expectApart(seat, viewer.table.locator("[data-spot=deck]"));
      for (const other of seats.slice(at + 1, at + 2)) {
        await expectApart(seat.locator("[data-spot]"), other.locator("[data-spot]"));
      }
    }
    await picture(viewer, name);
  };
  for (const size of SIZES) {
    for (const { page } of [player, watcher]) await page.setViewportSize(size);
    await expectClear(player, "table");
    await expectClear(watcher, "watching");
  }
  await expectClear(screen, "table");

  const host = await browse(table.host, { ...RUSSIAN, colorScheme: "dark" });
  await host.button("Пульт ведущего").click();
  await expectInSight(host.button(/^(Пауза|Прервать партию)$/), 2);
  await picture(host, "tools");
  await host.button("Пауза").click();
  await expectInSight(host.button("Продолжить"), 1);
  await expect(screen.page.getByRole("region", { name: "Пауза" })).toBeVisible();
  for (const viewer of [host, player, screen]) await picture(viewer, "pause");
});

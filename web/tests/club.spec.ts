// Tournaments, ratings, and watching on a big screen.

import { expect, LAPTOP } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { LONG_NAMES, test } from "./support/party.ts";
import { gather, type Visitor } from "./support/visitor.ts";

async function register({ page, name }: Visitor) {
  const data = { email: `${name}@example.com`, password: "a long secret" };
  const headers = { Origin: new URL(page.url()).origin };
  expect((await page.request.post("api/accounts", { data, headers })).ok()).toBe(true);
}

/** Moves whenever asked, at whichever table, until the page names a champion. */
async function compete({ page, moves }: Visitor) {
  const champion = page.getByRole("heading", { name: /wins the tournament!/ });
  while (!(await champion.isVisible())) {
    await expect(moves.or(champion).first()).toBeVisible();
    // The move may be gone by now, with its table.
    await moves.evaluateAll((all: HTMLElement[]) => all[0]?.click());
  }
}

test("a tournament takes its players to their tables and on to a champion", async ({ visitor }) => {
  const [ann, late] = [await visitor("Ann"), await visitor("Late", LAPTOP)];
  await ann.page.goto("./");
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.button("Tournament").click();
  await ann.connected();
  const hall = ann.page.url();
  await ann.button("Start the tournament").click();
  await expect(ann.page.getByText("needs at least 4 entrants")).toHaveCount(2);
  await ann.addBots(7);
  await ann.button("For points").click();
  await ann.page.getByRole("group", { name: "Rounds" }).getByText("2").click();
  await expect(ann.page.getByText("2 rounds for points at tables of up to 4")).toBeVisible();
  await expectAccessible(ann.page);

  await ann.button("Start the tournament").click();
  await expect(ann.moves.first()).toBeVisible();
  await ann.button("Tournament").click();
  await expect(ann.page.getByRole("dialog").getByRole("row")).toHaveCount(9);
  await ann.button("Close").click();

  await late.join(hall);
  await expect(late.page.getByText("Round 1 is on.")).toBeVisible();
  await expectAccessible(late.page);
  await late.page.getByRole("button", { name: /^Watch: Table/ }).click();
  await expect(late.table).toContainText("Ann");
  await expect(ann.page.getByRole("img", { name: "1 spectator" })).toBeVisible();
  const screen = await late.page.context().newPage();
  await screen.goto(late.page.url().replace("/r/", "/tv/"));
  await expect(screen.getByText(/^Round 1, table \d$/)).toBeVisible();
  await screen.close();
  await late.button("To the tournament").click();
  await expect(late.page).toHaveURL(hall);

  await compete(ann);
  await expect(ann.page).toHaveURL(hall);
  await expect(ann.page.getByText(/You finish in place \d/)).toBeVisible();
  await expect(late.page.getByRole("heading", { name: /wins the tournament!/ })).toBeVisible();
  await expectAccessible(ann.page);
});

test("a rated match shows its change, on the result, the leaderboard and a chart", async ({
  visitor,
}) => {
  const [ann, bob] = [await visitor("Ann"), await visitor("Bob")];
  await gather(ann, bob);
  for (const player of [ann, bob]) {
    await register(player);
    await player.page.reload();
    await player.connected();
  }
  await ann.start();
  await bob.button("Settings").click();
  await bob.button("Leave the room").click();
  await bob.button("Leave").click();
  await expect(ann.ranking.getByRole("listitem")).toHaveText([/1658\?\s+\+158/, /1342\?\s+−158/]);
  await expect(ann.page.getByText("? marks a provisional rating")).toBeVisible();
  await expectAccessible(ann.page);

  await bob.page.getByRole("link", { name: "Ratings" }).click();
  await expect(bob.page.getByRole("row")).toHaveText([/Rating/, /Ann\s*1658\?/, /Bob\s*1342\?/]);
  await expect(
    bob.page.getByRole("img", { name: "The rating went from 1500 to 1342" }),
  ).toBeVisible();
  await expectAccessible(bob.page);
  await bob.button("Русский").click();
  await bob.button("Дурак").click();
  await expect(bob.page.getByText("Здесь пока никого.")).toBeVisible();
});

test("the host's own browser shows no hand on the big screen", async ({ visitor }) => {
  const ann = await visitor("Ann", LAPTOP);
  const room = await ann.createRoom();
  await ann.chooseGame("Durak");
  await ann.addBots(1);
  const opened = ann.page.context().waitForEvent("page");
  await ann.page.getByRole("link", { name: "Big screen" }).click();
  const screen = await opened;
  await expect(screen.getByText(room.slice(-6), { exact: true })).toBeVisible();
  await expect(screen.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(screen);

  await ann.start();
  await expect(ann.page.getByLabel("Your cards")).toBeVisible();
  await expect(screen.locator("[data-turn]")).toContainText("Ann");
  await expect(screen.getByLabel("Your cards")).toHaveCount(0);

  await ann.button("Players").click();
  await ann.button("Forbid watching").click();
  await expect(screen.getByRole("heading")).toHaveText(["The host no longer allows watching."]);
  await ann.button("Allow watching").click();
  await expect(screen.locator("[data-turn]")).toContainText("Ann");
});

test("a mistyped code on the big screen is no such room", async ({ visitor }) => {
  const { page } = await visitor("TV", LAPTOP);
  await page.goto("tv/AAAAAA");
  await expect(page.getByRole("heading")).toHaveText([/There is no such room\./]);
});

test("the big screen shows all 16 entrants in turn", async ({ party, visitor }) => {
  const names = Array.from(
    { length: 16 },
    (_, at) => `${at + 1} ${LONG_NAMES[at % 6]?.slice(0, 28) ?? ""}`,
  );
  const hall = await party(names, { tournament: { format: "points" }, clock: "relaxed" });
  await hall.send(hall.host, { type: "start" });
  const { page } = await visitor("TV", { ...LAPTOP, locale: "ru-RU" });
  await page.clock.install();
  await page.goto(`tv/${hall.code}`);
  const rows = page.locator("tbody").getByRole("rowheader");
  await expect(rows).toHaveCount(16);

  const seen = new Set<string | null>();
  const look = async () => {
    const whole = await rows.evaluateAll((all) =>
      all
        .filter((row) => {
          const { x, top, bottom } = row.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) =>
            row.contains(document.elementFromPoint(x + 9, y)),
          );
        })
        .map((row) => row.textContent),
    );
    for (const name of whole) seen.add(name);
    await page.screenshot({ path: test.info().outputPath(`tv-${seen.size}.png`) });
    await page.clock.fastForward(6000);
    return seen.size;
  };
  await expect.poll(look).toBe(16);
});

test("an entrant who reads the history between rounds is called to the next table", async ({
  party,
  browse,
}) => {
  const tournament = { format: "points", table_size: 2, rounds: 2 } as const;
  const hall = await party(["Ann", "Boris", "Chen", "Dana"], { tournament, clock: "relaxed" });
  const ann = await browse(hall.host);
  await hall.send(hall.host, { type: "start" });
  const [own, other] = await hall.goToTables();
  await expect(ann.table).toBeVisible();
  await own?.finish();
  await expect(ann.page.getByText("You will be taken to your table")).toBeVisible();

  await ann.page.goto("history");
  await expect(ann.page.getByRole("heading", { name: "History and replays" })).toBeVisible();
  const call = ann.page.getByRole("link", { name: "To the table" });
  await expect(call).toBeHidden();
  await other?.finish();
  await expect(call).toBeInViewport({ ratio: 1 });
  await expectAccessible(ann.page);
  await ann.page.screenshot({ path: test.info().outputPath("call.png") });
  await call.click();
  await expect(ann.table).toContainText("You");
  await expect(call).toBeHidden();
});

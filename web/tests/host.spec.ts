// The host's tools.

import { expect, LAPTOP } from "./support/fixtures.ts";
import { Hands } from "./support/hands.ts";
import { expectAccessible } from "./support/looks.ts";
import { test } from "./support/party.ts";

const TWO = ["Ann", "Boris"];
const THREE = [...TWO, "Chen"];

for (const game of ["dice_board", "uno", "liars_dice"]) {
  test(`a pause in ${game} shows everywhere and outlives a crash`, async ({
    party,
    browse,
    visitor,
    server,
  }) => {
    const table = await party(TWO, { game, clock: "relaxed" });
    await table.send(table.host, { type: "start" });
    const [ann, boris] = [await browse(table.host), await browse(table.friend(1), LAPTOP)];
    const screen = await visitor("TV", LAPTOP);
    await screen.page.goto(`tv/${table.code}`);
    await ann.button("Host's tools").click();
    await ann.button("Pause").click();
    await expect(ann.page.getByRole("dialog")).toBeHidden();

    await server.kill();
    await expect(boris.page.getByText("Reconnecting…")).toBeVisible();
    await server.start();
    for (const player of [ann, boris]) await player.connected();
    for (const { page, moves } of [ann, boris, screen]) {
      await expect(page.getByRole("region", { name: "Paused" })).toContainText("Ann pauses");
      await expect(moves).toHaveCount(0);
      await expect(page).not.toHaveTitle(/Your turn/);
    }
    await expect(boris.button("Resume")).toBeDisabled();
    await boris.page.getByLabel("Say something").fill("pizza!");
    await boris.button("Send").click();
    await expect(ann.page.getByRole("main").getByText("Boris: pizza!")).toBeVisible();
    await expectAccessible(boris.page);

    await ann.button("Resume").click();
    for (const { page } of [ann, boris, screen]) {
      await expect(page.getByRole("region", { name: "Paused" })).toBeHidden();
    }
  });
}

test("once the host's time is up, a player may resume", async ({ party, browse }) => {
  const table = await party(TWO, {});
  await table.send(table.host, { type: "start" });
  await table.send(table.host, { type: "pause" });
  const boris = await browse(table.friend(1));
  await expect(boris.page.getByText(/any player in [45]:\d\d/)).toBeVisible();
  boris.wire.stage((state) => (state.host_clock = { left_ms: 0, total_ms: 300_000 }));
  await boris.button("Resume").click();
  await expect.poll(() => boris.wire.commands("resume")).not.toEqual([]);
});

test("an unrated match stops at the host's word", async ({ party, browse }) => {
  const table = await party(TWO, {});
  await table.send(table.host, { type: "start" });
  const ann = await browse(table.host);
  await ann.button("Host's tools").click();
  await expectAccessible(ann.page);
  await ann.button("Stop the match").click();
  await ann.button("Stop").click();
  await expect(ann.page.getByRole("log")).toContainText("The match is stopped with no result.");
  await expect(ann.page.getByRole("dialog")).toBeHidden();
});

test("a rated match stops once all agree, and is played on meanwhile", async ({
  party,
  browse,
}) => {
  const table = await party(THREE, {});
  await table.register();
  await table.send(table.host, { type: "start" });
  const [ann, boris] = [await browse(table.host), await browse(table.friend(1))];
  const cloth = await boris.table.boundingBox();
  const ask = async () => {
    await ann.button("Host's tools").click();
    await ann.button("Stop the match").click();
    await ann.button("Ask them").click();
    await expect(ann.page.getByText(/^Yet to agree to stop: (Boris|Chen), /)).toBeVisible();
  };

  await ask();
  await expect(boris.page.getByText("Stop with no result?")).toBeVisible();
  expect(await boris.table.boundingBox()).toEqual(cloth);
  await expectAccessible(boris.page);
  await table.move();
  await boris.button("Play on").click();
  await expect(ann.page.getByRole("main").getByText("Boris wants to play on.")).toBeVisible();

  await ask();
  await ann.button("Withdraw").click();
  await expect(boris.button("Stop")).toBeHidden();

  await ask();
  await boris.button("Stop").click();
  await expect(ann.page.getByText("Yet to agree to stop: Chen")).toBeVisible();
  await table.friend(2).send({ type: "stop" });
  await expect(ann.button("Start the match")).toBeVisible();
});

test("a stand-in is refused for one who is here, and offered for one who is gone", async ({
  party,
  browse,
}) => {
  const table = await party(TWO, {});
  await table.playUntil((awaited) => awaited !== table.host);
  const ann = await browse(table.host);
  await ann.button("Host's tools").click();
  await ann.button("Let a bot play: Boris").click();
  await expect(ann.page.getByRole("alert")).toContainText("They are here.");
  await ann.button("Close").click();

  table.friend(1).hangUp();
  await expect(ann.page.getByText("Boris is offline.")).toBeVisible();
  await ann.button("Let a bot play").click();
  await expect(ann.table.getByRole("img", { name: "a bot stands in" })).toBeVisible();
  await expect(ann.moves.first()).toBeVisible();
});

test("a stand-in is offered for one who keeps the table waiting", async ({ party, browse }) => {
  const table = await party(TWO, {});
  await table.playUntil((awaited) => awaited !== table.host);
  const ann = await browse(table.host);
  await ann.stopClock();
  await ann.page.reload();
  await ann.connected();
  await expect(ann.button("Let a bot play")).toBeHidden();
  await expect(async () => {
    await ann.page.clock.runFor(2000);
    expect(await ann.page.getByText("The table is waiting for Boris.").isVisible()).toBe(true);
  }).toPass({ intervals: [30] });
});

test("a speaker who has gone is removed from the talk, and let back through a locked door", async ({
  party,
  browse,
  visitor,
}) => {
  const table = await party(TWO, {});
  const [ann, lev] = [await browse(table.host, LAPTOP), await visitor("Lev")];
  const room = `r/${table.code}`;
  await lev.join(room);
  await lev.tile("Lev").click();
  await lev.button("Give up my seat and watch").click();
  await lev.page.getByLabel("Say something").fill("boo");
  await lev.button("Send").click();
  await expect(ann.page.getByRole("log")).toContainText("boo");
  await lev.page.goto("about:blank");
  await expect(ann.page.getByText(/Closed the page:\s*Lev/)).toBeVisible();
  await ann.page.getByRole("log").getByRole("button", { name: "Lev" }).click();
  await ann.button("Remove from the room").click();
  await ann.button("Remove").click();
  await ann.page.getByRole("switch", { name: "Closed to newcomers" }).click();
  await expect(ann.page.getByRole("log")).toContainText("now closed to newcomers");
  await expectAccessible(ann.page);

  const mila = await visitor("Mila");
  await mila.page.goto(room);
  await expect(mila.page.getByRole("heading")).toHaveText([/closed this room to newcomers/]);
  await lev.page.goto(room);
  await lev.button("Try again").click();
  await expect(lev.page.getByRole("alert")).toHaveText("The host has not let you in yet.");

  await ann.button("Let back in: Lev").click();
  await expect(ann.page.getByRole("alert")).toContainText("Lev can come back");
  await lev.button("Try again").click();
  await lev.button("Join").click();
  await expect(ann.tile("Lev")).toContainText("here");

  await table.host.send({ type: "kick", member: table.host.state?.room?.members[2]?.id ?? 0 });
  await expect(lev.button("Try again")).toBeVisible();
});

test("any press answers a request to start, and still does its own work", async ({
  party,
  browse,
}) => {
  const table = await party(TWO, {});
  const [ann, boris] = [await browse(table.host), await browse(table.friend(1))];
  const ask = async () => {
    await boris.button("Ask to start").click();
    for (const { page } of [ann, boris]) await expect(page.getByRole("timer")).toHaveText(/\d+ s/);
    await expect(ann.page).toHaveTitle(/^● /);
  };
  const log = boris.page.getByRole("log");

  await ask();
  await expectAccessible(ann.page);
  await new Hands(ann.page).tap(ann.button("QR code"));
  await expect(ann.page.getByRole("dialog")).toBeVisible();
  await expect(log.getByText("Ann is here")).toHaveCount(1);
  await ask();
  await ann.page.keyboard.press("Escape");
  await expect(log.getByText("Ann is here")).toHaveCount(2);
  await ask();
  await new Hands(ann.page).tap(ann.button("Not yet"));
  await expect(log).toContainText("Ann asks everyone to wait a little.");
  await expect(log.getByText("Ann is here")).toHaveCount(2);
});

test("the host sets the clock's length and the number of seats", async ({ party, browse }) => {
  const table = await party(TWO, { game: "uno", clock: "relaxed", seconds: 25 });
  const [ann, boris] = [await browse(table.host), await browse(table.friend(1))];
  await ann.page.getByText("More settings").click();
  await expect(ann.button("25")).toHaveAttribute("aria-pressed", "true");
  await ann.button("120").click();
  await expect(boris.page.getByText("120 seconds a move")).toBeVisible();
  await ann.button("4").click();
  await expect(boris.page.getByRole("heading", { name: "Players 2/4" })).toBeVisible();
});

test("the tools open with no network, and a pause is sent once it is back", async ({
  party,
  browse,
}) => {
  const table = await party(TWO, {});
  await table.send(table.host, { type: "start" });
  await table.send(table.host, { type: "pause" });
  const ann = await browse(table.host);
  await ann.button("Resume").click();
  await expect(ann.button("Resume")).toBeHidden();
  await ann.setOffline(true);
  await ann.wire.cut();
  await ann.button("Host's tools").click();
  await ann.button("Pause").click();
  ann.wire.mend();
  await ann.setOffline(false);
  await expect(ann.page.getByRole("region", { name: "Paused" })).toBeVisible();
});

test("a dialog that was not fetched says so offline, and opens when it can", async ({
  visitor,
}) => {
  const ann = await visitor("Ann");
  await ann.createRoom();
  await expect(ann.button("The cell is left empty")).toBeVisible();
  await ann.setOffline(true);
  await expect(ann.page.getByText("Reconnecting…")).toBeVisible();
  await ann.button("Settings").click();
  await expect(ann.page.getByRole("dialog")).toContainText("The server does not answer.");
  await ann.setOffline(false);
  await expect(ann.button("Leave the room")).toBeVisible();
});

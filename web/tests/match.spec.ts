// Whole matches, as friends play them.

import { expect, LAPTOP, PHONE, TALL_PHONE, test } from "./support/fixtures.ts";
import { expectApart } from "./support/looks.ts";
import { awaitedOf, gather, inTurn, playToTheEnd, Visitor } from "./support/visitor.ts";

test("friends on phones and a laptop play a match and a rematch", async ({ visitor }) => {
  test.slow();
  const host = await visitor("Ann", LAPTOP);
  const boris = await visitor("Boris");
  const everyone = [host, boris, await visitor("Chen"), await visitor("Dana")];
  await gather(host, ...everyone.slice(1));
  await host.start();

  for (const matches of [1, 2]) {
    await playToTheEnd(...everyone);
    const winner = await host.ranking.locator("bdi").first().innerText();
    const board = await host.board();
    expect(board.filter((owner) => owner === winner).length).toBeGreaterThanOrEqual(3);
    for (const player of everyone) {
      const headline = player.name === winner ? "You win!" : `${winner} wins`;
      await expect(player.page.getByRole("heading", { name: headline })).toBeVisible();
      await expect(player.ranking.getByRole("listitem")).toHaveCount(4);
      expect(await player.board()).toEqual(board);
    }
    await expect(host.page.getByRole("log")).toContainText(`${winner} has three in a row!`);
    const wins = await boris.ranking.getByRole("img", { name: /wins?$/ }).allInnerTexts();
    expect(wins.reduce((sum, score) => sum + Number(score), 0)).toBe(matches);

    await host.button(matches === 1 ? "Play again" : "Change game").click();
    for (const player of everyone) await expect(player.ranking).toBeHidden();
  }
  await expect(boris.page.getByText("Waiting for Ann to start.")).toBeVisible();
});

test("a match against bots plays out with every animation on", async ({ visitor }) => {
  const host = await visitor("Ann", { ...PHONE, reducedMotion: "no-preference" });
  await host.createRoom();
  await host.addBots(2);
  await host.start();
  await playToTheEnd(host);
  await expect(host.ranking.getByRole("listitem")).toHaveCount(3);
  // The result slides in late, and must still be announced.
  await expect(host.page.getByRole("heading", { name: /win/ })).toBeFocused();
});

test("the result leaves the board in sight, on a tall phone and on the big screen", async ({
  visitor,
}) => {
  const [ann, screen] = [await visitor("Ann", TALL_PHONE), await visitor("TV", LAPTOP)];
  const room = await ann.createRoom();
  await ann.addBots(2);
  await ann.start();
  await playToTheEnd(ann);
  await expectApart(ann.table.getByRole("table"), ann.page.getByRole("region", { name: /win/ }));

  await screen.page.goto(room.replace("/r/", "/tv/"));
  await expectApart(
    screen.table.getByRole("table"),
    screen.page.getByRole("heading", { name: /wins/ }),
  );
  await expect(screen.page.getByText(room.replace("http://", ""), { exact: true })).toBeVisible();
});

test("a reload and a crash of the server keep the seat, the board and the dice", async ({
  visitor,
  server,
}) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  await gather(ann, boris);
  await ann.start();
  const [opener] = await inTurn(ann, boris);
  await opener.move();
  await opener.move();
  const [mover] = await inTurn(ann, boris);
  await mover.move();
  await expect(mover.table.getByText("Pick a cell.")).toBeVisible();
  const position = () => mover.table.getByRole("table").ariaSnapshot();
  const dice = () => mover.table.getByRole("img", { name: /dice/ }).getAttribute("aria-label");
  const before = [await position(), await dice()];

  await mover.page.reload();
  await expect(mover.moves.first()).toBeVisible();
  expect([await position(), await dice()]).toEqual(before);

  await server.kill();
  for (const { page } of [ann, boris]) await expect(page.getByText("Reconnecting…")).toBeVisible();
  await server.start();
  for (const player of [ann, boris]) await player.connected();
  expect([await position(), await dice()]).toEqual(before);
  await playToTheEnd(ann, boris);
});

test("two tabs of one user show one seat, and either can move", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  const room = await gather(ann, boris);
  await ann.start();
  const [mover, other] = await inTurn(ann, boris);
  const twin = new Visitor(mover.name, await mover.page.context().newPage());
  await twin.page.goto(room);

  await twin.move();
  await expect(mover.table.getByText("Pick a cell.")).toBeVisible();
  await mover.move();
  for (const tab of [twin, other]) await expect.poll(() => tab.board()).toContain(mover.name);
  await expect(other.table.getByRole("listitem")).toHaveCount(2);
});

test("a latecomer watches, and is seated when the match ends", async ({ visitor }) => {
  const [ann, boris, late] = [await visitor("Ann"), await visitor("Boris"), await visitor("Lev")];
  const room = await gather(ann, boris);
  await ann.start();

  await late.page.goto(room);
  await expect(late.page.getByText("A match is on. You can watch it, and wait for")).toBeVisible();
  await late.join(room);
  await late.page.reload();
  await expect(late.page.getByText("You will get a free seat after this match.")).toBeVisible();
  await expect(late.table.getByRole("table")).toBeVisible();
  await expect(late.table.getByRole("button")).toHaveCount(0);

  await playToTheEnd(ann, boris);
  await expect(late.button("I'm ready")).toBeVisible();
  await ann.button("Play again").click();
  await expect(late.table.getByRole("listitem")).toHaveCount(3);
});

test("a room that closes after its match keeps showing the result", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await ann.createRoom();
  await ann.addBots(1);
  await ann.page.getByText("More settings").click();
  await ann.button("The room closes").click();
  await ann.start();
  await playToTheEnd(ann);

  await expect(ann.page.getByText("The room has closed.")).toBeVisible();
  await expect(ann.ranking).toBeVisible();
  await expect(ann.button("Play again")).toBeHidden();
});

test("leaving mid-match asks first, and hands the other player the win", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  await gather(ann, boris);
  await ann.start();
  await ann.button("Settings").click();
  await ann.button("Leave the room").click();
  await expect(ann.page.getByText("You will be out of this match")).toBeVisible();
  await ann.button("Leave").click();

  await expect(ann.button("Create a room")).toBeVisible();
  await expect(boris.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(boris.button("Play again")).toBeVisible();
});

test("a turn is told by the title and by a sound that can be muted", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  await ann.page.addInitScript(() => {
    window.OscillatorNode = class extends OscillatorNode {
      override start(when?: number) {
        document.documentElement.dataset.notes = String(this.frequency.value);
        super.start(when);
      }
    };
  });
  await gather(ann, boris);
  await ann.start();
  const root = ann.page.locator("html");
  await expect(root).toHaveAttribute("data-notes", /\d/);
  const [mover, other] = await inTurn(ann, boris);
  await expect(mover.page).toHaveTitle("● Your turn · Igroteka");
  await expect(other.page).not.toHaveTitle(/Your turn/);

  await ann.button("Sound").click();
  await ann.page.reload();
  await expect(ann.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await ann.table.click({ position: { x: 30, y: 30 } });
  await (await awaitedOf(ann, boris))?.move();
  await expect(ann.table.getByRole("img", { name: /The dice show/ })).toBeVisible();
  await expect(root).not.toHaveAttribute("data-notes");
});

// Networks misbehave, and the page mends it by itself.

import { expect, test } from "./support/fixtures.ts";
import { gather, inTurn, type Visitor } from "./support/visitor.ts";
import { Wire } from "./support/wire.ts";

const BEAT_MS = 2500;
const FIRST_RETRY_MS = 250;

/** A fresh match of two, each with a tapped wire and a clock that only the test moves. */
async function duel(visitor: (name: string) => Promise<Visitor>) {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  const [annWire, borisWire] = [await Wire.tap(ann.page), await Wire.tap(boris.page)];
  for (const player of [ann, boris]) await player.stopClock();
  await gather(ann, boris);
  await ann.start();
  const [mover, other] = await inTurn(ann, boris);
  const wireOf = (player: Visitor) => (player === ann ? annWire : borisWire);
  return { mover, other, wireOf };
}

async function rollsInLog(player: Visitor) {
  await player.button("Table talk").click();
  return player.page.getByRole("log").getByText(/ rolls \d and \d/);
}

test("a tab frozen for a minute wakes to the right table and deadline", async ({ visitor }) => {
  const { mover, other: sleeper, wireOf } = await duel(visitor);
  const wire = wireOf(sleeper);
  await mover.move();
  await expect(sleeper.page.getByText(`${mover.name} is picking a cell`)).toBeVisible();
  for (const connection of wire.connections) connection.silent = true;
  await mover.move();
  await sleeper.page.evaluate(() => (document.body.dataset.sameLoad = "yes"));

  await sleeper.page.clock.fastForward(60_000);
  await expect.poll(() => sleeper.board()).toEqual(await mover.board());
  const seconds = Math.ceil((wire.state?.clock?.left_ms ?? NaN) / 1000);
  await expect(sleeper.page.getByRole("timer")).toHaveText(String(seconds));
  await expect(sleeper.page.locator("body")).toHaveAttribute("data-same-load", "yes");
});

test("a silent link is noticed within 10 s, and its late close changes nothing", async ({
  visitor,
}) => {
  const { mover, other, wireOf } = await duel(visitor);
  const wire = wireOf(mover);
  const dead = wire.connections.slice();
  for (const connection of dead) connection.silent = true;

  await mover.page.clock.runFor(10_000);
  await expect.poll(() => wire.connections.length).toBe(dead.length + 1);
  await mover.connected();

  for (const { page, server } of dead) await Promise.all([server.close(), page.close()]);
  await mover.move();
  await expect(other.page.getByText(`${mover.name} is picking a cell`)).toBeVisible();
  await expect(other.table.getByRole("img", { name: "offline" })).toBeHidden();
  expect(wire.connections).toHaveLength(dead.length + 1);
  expect(wire.commands("activate").map(({ id }) => id)).toHaveLength(1);
});

for (const lost of ["move", "answer"] as const) {
  for (const link of ["stays up", "closes with 1013"] as const) {
    test(`a lost ${lost} counts once when the link ${link}`, async ({ visitor }) => {
      const { mover, other, wireOf } = await duel(visitor);
      const wire = wireOf(mover);
      const turn = await other.turn();
      if (lost === "move") wire.loseSent = ({ type }) => type === "act";
      else wire.loseReceived = ({ type }) => type !== "pong";

      await mover.button("Roll the dice").click();
      await expect.poll(() => wire.commands("act").length).toBeGreaterThan(0);
      if (lost === "answer") await expect.poll(() => other.turn()).toBe(turn + 1);
      const [first] = wire.commands("act");
      const answers: string[] = [];
      wire.loseSent = () => false;
      wire.loseReceived = (message) => {
        if ("id" in message && message.id === first?.id) answers.push(message.type);
        return false;
      };

      if (link === "stays up") {
        await mover.page.clock.runFor(2 * BEAT_MS);
      } else {
        await wire.connections.at(-1)?.page.close({ code: 1013 });
        await expect(mover.page.getByText("Reconnecting…")).toBeVisible();
        await mover.page.clock.runFor(FIRST_RETRY_MS);
      }
      await expect.poll(() => answers[0]).toBe("done");

      expect(wire.commands("act").length).toBeGreaterThan(1);
      for (const resent of wire.commands("act")) expect(resent).toEqual(first);
      await expect(await rollsInLog(other)).toHaveCount(1);
      expect(await other.turn()).toBe(turn + 1);
    });
  }
}

test("a double tap sends one move", async ({ visitor }) => {
  const { mover, wireOf } = await duel(visitor);
  await mover.button("Roll the dice").evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(mover.table.getByText("Pick a cell.")).toBeVisible();
  const ids = wireOf(mover)
    .commands("act")
    .map(({ id }) => id);
  expect(new Set(ids).size).toBe(1);
});

test("a player takes the seat back from a stand-in, and the alerts from Telegram", async ({
  visitor,
}) => {
  const { mover, wireOf } = await duel(visitor);
  const wire = wireOf(mover);
  const activations = () => new Set(wire.commands("activate").map(({ id }) => id)).size;

  wire.stage(({ room }) => room?.seats.forEach((seat) => (seat.status = "stand_in")));
  await mover.button("I'm back").click();
  await expect.poll(activations).toBe(2);
  // An answered command makes way for the same one again.
  await expect.poll(() => wire.answered.has(wire.commands("activate").at(-1)?.id)).toBe(true);

  wire.stage(({ room }) => room?.members.forEach(({ channels }) => channels.unshift("telegram")));
  await mover.button("Play here").click();
  await expect.poll(activations).toBe(3);
});

test("someone removed while offline is told so on coming back", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann"), await visitor("Boris")];
  const wire = await Wire.tap(boris.page);
  await gather(ann, boris);
  wire.loseReceived = () => true;
  await ann.tile("Boris").click();
  await ann.button("Remove from the room").click();
  await ann.button("Remove").click();
  await expect(boris.page.getByText("The host has removed you from this room.")).toBeVisible();
});

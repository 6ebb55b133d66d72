// Mafia on a phone and on the big screen.

import type { MafiaRole } from "../src/protocol.ts";
import { movesSent } from "./support/cards.ts";
import { expect } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { type Friend, type Party, SIXTEEN, test } from "./support/party.ts";
import type { Visitor } from "./support/visitor.ts";

const nameOf = ({ seat }: Friend) => SIXTEEN[seat] ?? "";

function withRole({ friends }: Party, role: MafiaRole): [Friend, ...Friend[]] {
  const [first, ...others] = friends.filter((friend) => friend.view("mafia").role === role);
  if (!first) throw new Error(`Nobody is the ${role}`);
  return [first, ...others];
}

/** All that a neighbour could read, but for the clock and whose phone it is. */
async function glanceAt({ page }: Visitor): Promise<string> {
  const read = await page.getByRole("main").ariaSnapshot();
  return read.replace(/- timer.*| you\b/g, "");
}

test("only the open card tells the mafia from a doctor", async ({ party, browse, television }) => {
  const table = await party(SIXTEEN, { game: "mafia" });
  await table.send(table.host, { type: "start" });
  const [[boss, partner = boss], [doctor]] = [withRole(table, "mafia"), withRole(table, "doctor")];
  const [phone, other, tv] = await Promise.all([browse(boss), browse(doctor), television(table)]);
  await table.send(partner, { type: "say", to: "team", text: "the doctor first" });
  await table.act(partner, { type: "name", seat: doctor.seat });
  for (const { table } of [phone, tv]) await expect(table).toContainText("1 of 16 have chosen.");
  for (const { page } of [phone, tv]) {
    expect(await page.content()).not.toMatch(/You are the|With you|the doctor first/);
  }

  for (const player of [phone, other]) {
    await player.button("My role").tap();
    await player.plate(nameOf(partner)).getByRole("button").tap();
    expect(movesSent(player.wire)).toEqual([]);
    await player.button("Confirm").tap();
    await expect(player.table).toContainText("Your choice is made.");
    await player.button("My role").tap();
  }
  for (const player of [phone, other]) {
    await expect(player.table).toContainText("3 of 16 have chosen.");
  }
  expect(await glanceAt(phone)).toBe(await glanceAt(other));
  await other.button("Table talk").tap();
  await expect(other.page.getByRole("dialog")).toContainText("The town sleeps until morning.");

  await phone.button("My role").tap();
  await expect(phone.table).toContainText("You are the mafia.");
  await expect(phone.plate(nameOf(partner))).toContainText("mafia");
  await expect(phone.plate(nameOf(doctor))).toHaveText(/1\s*$/);
  for (const move of await phone.moves.all()) await expect(move).toBeInViewport({ ratio: 0.99 });
  await phone.button("Table talk").tap();
  await expect(phone.page.getByRole("log")).toContainText("the doctor first");
  await phone.page.getByLabel("Say something to your team").fill("agreed");
  await phone.button("Send").tap();
  await expect.poll(() => partner.state?.events).toMatchObject([{ text: "agreed" }]);
  await phone.button("Close").tap();

  await phone.button("My role").tap();
  await expect(phone.page.locator("body")).not.toContainText(/You are the|agreed/);
  await phone.button("My role").tap();
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(phone.button("My role")).toHaveAttribute("aria-expanded", "false");
});

test("votes land, and the end and the replay tell all", async ({ party, browse, television }) => {
  const table = await party(SIXTEEN.slice(0, 5), { game: "mafia" });
  await table.send(table.host, { type: "start" });
  const [[mafia], [detective]] = [withRole(table, "mafia"), withRole(table, "detective")];
  const [phone, tv] = await Promise.all([browse(detective), television(table)]);
  const others = table.friends.filter((friend) => friend !== detective);

  await phone.button("My role").tap();
  await table.act(detective, { type: "name", seat: mafia.seat });
  for (const friend of others) await table.act(friend, { type: "pass" });
  await expect(phone.table).toContainText("Nobody died in the night.");
  await expect(phone.table).not.toContainText("You are the detective.");
  await phone.button("My role").tap();
  await expect(phone.table).toContainText(`Mafia: ${nameOf(mafia)}.`);
  await expectAccessible(phone.page);

  await table.moveAll(others.slice(0, 2));
  await phone.button("Ready to vote").tap();
  await phone.plate(nameOf(mafia)).getByRole("button").tap();
  const voters = tv.plate(nameOf(mafia)).getByRole("img");
  await expect(voters).toHaveAccessibleName(`chosen by ${nameOf(detective)}`);
  for (const friend of others) await table.act(friend, { type: "vote", seat: mafia.seat });

  await expect(phone.page.getByRole("heading", { name: /^The town wins.*You win/ })).toBeVisible();
  for (const screen of [phone, tv]) {
    const story = screen.table.getByRole("list", { name: "How it went" });
    await expect(story).toContainText(`The detective checked ${nameOf(mafia)}.`);
    await expect(story.getByRole("listitem").first()).toBeInViewport();
  }

  await phone.openReplay();
  await phone.button("My role").tap();
  const main = phone.page.getByRole("main");
  await expect(main).toContainText("You are the detective.");
  await expect(main).not.toContainText(`Mafia: ${nameOf(mafia)}.`);
  await phone.button("To the end").tap();
  await expect(main).toContainText(`The town voted ${nameOf(mafia)} (mafia) out.`);
});

test("the lobby offers bots, and the lengths of a day in order", async ({ party, browse }) => {
  const table = await party(["Ann"], { game: "mafia" });
  const ann = await browse(table.host);
  await expect(ann.page.getByText("5 players. Invite friends or add bots.")).toBeVisible();
  const days = ann.page.getByRole("group", { name: "A day lasts" }).getByRole("button");
  await expect(days).toHaveText(["1 minute", "3 minutes", "5 minutes"]);
  await ann.chooseGame("Spy");
  await expect(ann.page.getByText("3 players. Invite more friends.")).toBeVisible();
});

// More people than seats: the queue, giving way, and the evening's table.

import { expect, LAPTOP } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { SIXTEEN, test } from "./support/party.ts";
import type { Visitor } from "./support/visitor.ts";

const queueOf = ({ page }: Visitor) => page.getByRole("list", { name: "Queue" }).locator("bdi");

test("an invited guest waits or watches, and the room keeps their place", async ({
  party,
  browse,
  visitor,
}) => {
  const table = await party(SIXTEEN.slice(0, 3), { capacity: 2 });
  const [ann, lev] = [await browse(table.host), await visitor("Lev")];
  await lev.page.goto(`r/${table.code}`);
  await expect(lev.page.getByText("In the queue: 1.")).toBeVisible();
  await lev.page.getByLabel("Your name").fill("Lev");
  await lev.button("Just watch").click();
  await expect(ann.page.getByText(/1 spectator:\s*Lev/)).toBeVisible();

  await lev.button("Wait for a seat").click();
  await expect(lev.page.getByText("You are number 2 in the queue.")).toBeVisible();
  await expect(queueOf(ann)).toHaveText(["Chen", "Lev"]);
  await expect(ann.page.getByText(/\d spectators?:/)).toBeHidden();
  for (const { page } of [ann, lev]) await expectAccessible(page);

  await lev.page.close();
  await table.friend(2).send({ type: "queue", waiting: false });
  await table.friend(1).send({ type: "leave" });
  await expect(ann.tile("Lev")).toContainText("offline");
});

test("a smaller game queues the surplus, and the list stays under the finger", async ({
  party,
  browse,
}) => {
  const ann = await browse((await party(SIXTEEN.slice(0, 10), { game: "uno" })).host);
  await ann.button("Change game").click();
  await ann.button("Durak").evaluate((card) => {
    card.scrollIntoView({ block: "center", behavior: "instant" });
  });
  const { y = 0 } = (await ann.button("Durak").boundingBox()) ?? {};
  await ann.chooseGame("Durak");
  await expect(queueOf(ann)).toHaveText(SIXTEEN.slice(6, 10));
  expect((await ann.button("Durak").boundingBox())?.y).toBeCloseTo(y, -0.5);

  await ann.chooseGame("UNO");
  await expect(ann.page.getByRole("heading", { name: "Players 10/10" })).toBeAttached();
});

test("the fool gives way, a host who does so stays host, and the evening is counted", async ({
  party,
  browse,
  visitor,
}) => {
  const table = await party(SIXTEEN.slice(0, 3), { game: "durak", capacity: 2 });
  const ann = await browse(table.host);
  await ann.page.getByRole("switch", { name: "The last-placed give way" }).click();
  await expect(ann.page.getByRole("switch", { name: "The last-placed" })).toBeChecked();
  await table.send(table.host, { type: "start" });
  await table.finish();

  const room = table.host.state?.room;
  const fool = table.friends.find(({ id }) => id === room?.queue[0]?.id) ?? table.host;
  const [winner, foolsName] = [room?.members[0]?.name ?? "", room?.queue[0]?.name ?? ""];
  const [loser, chen] = [await browse(fool), await browse(table.friend(2))];
  await expect(loser.page.getByText(/You give up your seat\. You are number 1/)).toBeVisible();
  await expect(loser.ranking.getByRole("img", { name: "0 wins" })).toBeVisible();
  await expect(chen.page.getByText("You have a seat in the next match.")).toBeVisible();
  await chen.button(/^This evening/).click();
  const rows = [
    new RegExp(`1\\s*${winner}\\s*1\\s*0`),
    /Chen/,
    new RegExp(`${foolsName}\\s*0\\s*1`),
  ];
  const rowsOf = ({ page }: Visitor) =>
    page.getByRole("table", { name: "This evening" }).locator("tbody tr");
  await expect(rowsOf(chen)).toHaveText(rows);
  await expectAccessible(chen.page);
  const screen = await visitor("TV", LAPTOP);
  await screen.page.goto(`tv/${table.code}`);
  await expect(rowsOf(screen)).toHaveText(rows);

  if (fool !== table.host) await table.send(table.host, { type: "make_host", member: fool.id });
  await loser.button("Change game").click();
  await expect(loser.button("Durak")).toBeInViewport({ ratio: 1 });
  await expect(rowsOf(loser)).toHaveText(rows);
  await expect(loser.button("Take a seat")).toBeHidden();
  await loser.start();
  await expect(loser.button("Host's tools")).toBeVisible();
  await expect(loser.page.getByText("You are number 1 in the queue.")).toBeVisible();
});

test("the last person at the table is told what leaving will do", async ({ party, browse }) => {
  const table = await party(["Ann", "Boris"], {});
  await table.send(table.friend(1), { type: "unseat", member: table.friend(1).id });
  await table.send(table.host, { type: "add_bot", bot: "random" });
  await table.send(table.host, { type: "start" });
  const [ann, boris] = [await browse(table.host), await browse(table.friend(1))];
  await ann.button("Settings").click();
  await ann.button("Leave the room").click();
  const question = ann.page.getByRole("dialog", { name: /^Leave/ });
  await expect(question).toContainText("the room will close");

  await boris.button("Play the next match").click();
  await expect(question).toContainText("The first in the queue becomes the host.");
  await expect(question).toContainText("the match will end with no result");
  await ann.button("Leave").click();
  await expect(boris.button("Start the match")).toBeVisible();
});

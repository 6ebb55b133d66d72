// The generic table and the room, with what only the test game has: crowds, text, teams and draws.

import type { GameAction, Scene } from "../src/protocol.ts";
import { handOf, movesSent } from "./support/cards.ts";
import { expect, LAPTOP, PHONE } from "./support/fixtures.ts";
import { expectAccessible, leastGreyDifference } from "./support/looks.ts";
import { type Friend, type Party, SIXTEEN, test } from "./support/party.ts";

const GAME = { game: "test_game" };
const FOUR = SIXTEEN.slice(0, 4);
/** The test game is left out of the protocol's types. */
const PASS = { type: "pass" } as GameAction;

function isAgent({ state }: Friend): boolean {
  return (state?.view as unknown as { agents: number[] }).agents.length > 0;
}

async function reachVote(table: Party) {
  await table.send(table.host, { type: "start" });
  await table.moveAll();
  await table.move(PASS);
}

test("sixteen on a phone get ready at once, write a hint and vote", async ({ party, browse }) => {
  const table = await party(SIXTEEN, GAME);
  const ann = await browse(table.host, { ...PHONE, deviceScaleFactor: 2 });
  await expect(ann.page.getByRole("heading", { name: "Players 16/16" })).toBeVisible();
  await expect(ann.button(/^Add: /)).toHaveCount(0);
  await ann.start();

  const seats = ann.table.getByRole("list", { name: "Players" }).getByRole("listitem");
  const awaited = seats.and(ann.page.locator("[aria-current=true]"));
  await expect(awaited).toHaveCount(16);
  for (const seat of await seats.all()) await expect(seat).toBeInViewport({ ratio: 0.99 });
  await ann.button("Ready").tap();
  await expect(awaited).toHaveCount(15);
  await table.moveAll(table.friends.slice(1));

  const hint = ann.table.getByRole("textbox", { name: "your hint" });
  await hint.fill("far too long for a hint");
  await hint.press("Enter");
  await expect(ann.page.getByRole("alert")).toContainText("Use at most 20 characters.");
  await expect(hint).toHaveValue("far too long for a hint");
  await hint.fill("<b>sea</b> 👨‍👩‍👧");
  await expect(ann.table.getByText("12/20")).toBeVisible();
  await hint.press("Enter");
  await expect(ann.table.getByRole("list", { name: "Hint" })).toHaveText("<b>sea</b> 👨‍👩‍👧");

  await expect(ann.page.locator("[aria-live=polite]")).toContainText("Vote somebody out.");
  // The limit runs although the room's clock is off.
  await expect(ann.page.getByRole("timer")).toBeVisible();
  await expect(ann.moves).toHaveCount(16);
  for (const move of await ann.moves.all()) await expect(move).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(ann.page);
  await ann.button("Pavel").tap();
  await expect(ann.table.getByText("Everyone is voting")).toBeVisible();
  expect(movesSent(ann.wire).at(-1)).toEqual({ type: "vote", seat: 15 });

  const marks = [];
  for (const mark of await seats.locator(".mark svg").all()) marks.push(await mark.screenshot());
  expect(marks).toHaveLength(16);
  expect(await leastGreyDifference(ann.page, marks)).toBeGreaterThan(0.05);

  await table.moveAll(table.friends.slice(1));
  await expect(ann.ranking.getByRole("listitem")).toHaveCount(16);
  await expect(ann.button("Play again")).toBeInViewport({ ratio: 1 });
});

test("only a team talks during the vote, and a draw has no winner", async ({ party, browse }) => {
  const table = await party(FOUR, GAME);
  await reachVote(table);
  const agent = await browse(table.friends.find(isAgent) ?? table.host, LAPTOP);
  const other = await browse(table.friends.find((it) => !isAgent(it)) ?? table.host, LAPTOP);
  await expect(other.page.getByLabel("You cannot talk just now")).toBeDisabled();
  const field = agent.page.getByLabel("Say something to your team");
  await field.fill("psst");
  await field.press("Enter");
  await expect(agent.page.getByRole("log")).toContainText(/in secret\s*psst/);
  await field.fill("a secret half typed");

  for (const friend of table.friends) {
    await table.send(friend, { type: "act", turn: friend.state?.turn ?? 0, action: PASS });
  }
  for (const { page } of [agent, other]) {
    await expect(page.getByRole("heading", { name: "A draw" })).toBeVisible();
    await expect(page.getByLabel("Say something")).toHaveValue("");
  }
  await expect(other.page.getByRole("log")).not.toContainText("psst");
  await other.page.goto("history");
  await expect(other.page.getByRole("link", { name: /^A draw/ })).toBeVisible();
});

test("a hint goes with its author's account", async ({ party, browse }) => {
  const table = await party(FOUR, GAME);
  await table.send(table.host, { type: "start" });
  await table.moveAll();
  const boris = await browse(table.friends[1] ?? table.host, LAPTOP);
  await table.move({ type: "hint", text: "walrus" } as unknown as GameAction);
  await expect(boris.page.getByRole("log")).toContainText("Ann hints: walrus");

  const ann = await browse(table.host);
  await ann.page.goto("account");
  await ann.button("Delete the account").click();
  await ann.button("Delete for good").click();
  await expect(boris.page.getByRole("log")).toContainText("hints: [erased]");
  await expect(boris.page.locator("body")).not.toContainText("walrus");
});

test("a move that a piece carries has no button, on a grid or in a hand", async ({
  party,
  browse,
}) => {
  const table = await party(FOUR, GAME);
  await reachVote(table);
  const ann = await browse(table.host);
  const label = { id: "test_game-hint" };
  const queen = { type: "playing_card", rank: "Q", suit: "spades" } as const;
  const scene: Scene = {
    prompt: { id: "test_game-prompt-vote" },
    seats: FOUR.map(() => ({ holding: { cards: 2 } })),
    zones: [
      { type: "order", seats: [0, 1, 2, 3], clockwise: false },
      {
        type: "row",
        label,
        aside: true,
        pieces: [{ face: queen, cover: { type: "deck", count: 9 } }],
      },
      {
        type: "grid",
        label,
        columns: 2,
        rulers: true,
        line: [],
        cells: [
          { face: { type: "chip", seat: 1 }, tone: "marked" },
          { face: { type: "empty" }, action: 0 },
        ],
      },
      {
        type: "hand",
        pieces: [
          { face: { type: "colour_card", colour: "red", symbol: { plus: 2 } } },
          { face: queen, action: 1 },
        ],
      },
    ],
    controls: [
      { per_row: 3, controls: [0, 1, 2].map((action) => ({ type: "button", label, action })) },
    ],
  };
  ann.wire.stage((state) => (state.described = { scene, told: [] }));

  await expect(
    ann.table.getByRole("img", { name: "Order of play: Dana, Chen, Boris, Ann" }),
  ).toBeVisible();
  await expect(
    ann.table.getByRole("img", { name: "queen of spades, under 9 in the deck" }),
  ).toBeVisible();
  await expect(
    ann.table.getByRole("img", { name: "row 1, column 1: Boris, the latest move" }),
  ).toBeVisible();
  await expect(handOf(ann)).toHaveCount(2);
  await expect(ann.moves).toHaveCount(3);
  for (const name of ["row 1, column 2: empty", "queen of spades", "Hint"])
    await ann.button(name).tap();
  await expect.poll(() => movesSent(ann.wire)).toEqual(table.host.actions.slice(0, 3));
  await expectAccessible(ann.page);
});

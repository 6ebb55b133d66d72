// One tap does one thing, and what cannot be undone is asked about first.

import type { GameAction, UnoCard } from "../src/protocol.ts";
import { handOf, movesSent } from "./support/cards.ts";
import { expect, LAPTOP, PHONE } from "./support/fixtures.ts";
import { Hands } from "./support/hands.ts";
import { expectAccessible } from "./support/looks.ts";
import { type Friend, test } from "./support/party.ts";
import type { Visitor } from "./support/visitor.ts";

const TWO = ["Ann", "Boris"];
const UNO = { game: "uno", options: { seven_zero: "off" } };
const FORFEIT = "If this ends the match while that player is present and moving, you forfeit it.";

/** The place in the hand of a playable card that has cards on both sides, in a hand of one fan. */
function innerCard(friend: Friend, wanted: (card: UnoCard, next?: UnoCard) => boolean) {
  const hand = friend.view("uno").hand ?? [];
  const at = hand.findIndex(
    (card, index) =>
      index > 0 &&
      index < hand.length - 2 &&
      wanted(card, hand[index + 1]) &&
      friend.actions.some((action) => "card" in action && action.card === card),
  );
  return at > 0 && hand.length <= 9 && at;
}

/** The server's answer reaches the page between the two taps. */
async function doubleTapCard(player: Visitor, at: number, ms: number) {
  const [hands, turn] = [new Hands(player.page), await player.turn()];
  await hands.tap(handOf(player).nth(at));
  await expect.poll(() => player.turn()).toBeGreaterThan(turn);
  await hands.again(ms);
}

for (const ms of [150, 370]) {
  test(`a double tap of ${ms} ms plays one of two twins`, async ({ server, party, browse }) => {
    await server.dealFrom(7);
    const table = await party(TWO, UNO);
    const at = await table.playUntil((friend) =>
      innerCard(friend, (card, next) => card === next && /_\d/.test(card)),
    );
    const player = await browse(table.awaited);
    await doubleTapCard(player, at, ms);
    await expect(player.page.getByText("You can jump in!")).toBeVisible();
    expect(movesSent(player.wire)).toHaveLength(1);

    // A moment later the same tap is meant.
    await player.move();
    expect(movesSent(player.wire)).toHaveLength(2);
  });
}

test("a double tap on a skip between two plays only the skip", async ({ party, browse }) => {
  const table = await party(TWO, UNO);
  const at = await table.playUntil((friend) => innerCard(friend, (card) => card.endsWith("skip")));
  const player = await browse(table.awaited, { ...PHONE, reducedMotion: "no-preference" });
  await doubleTapCard(player, at, 250);
  expect(movesSent(player.wire)).toHaveLength(1);
});

test("a double tap on the defence that ends a bout leads no attack", async ({
  server,
  party,
  browse,
}) => {
  await server.dealFrom(19);
  const table = await party(TWO, { game: "durak" });
  const at = await table.playUntil(
    (friend) => {
      const { hand = [], table: bout, limit, players } = friend.view("durak");
      const defence = friend.actions.find((action) => action.type === "defend");
      const goesOn = hand.length > 2 && hand.length <= 9 && players.every(({ cards }) => cards > 0);
      return bout.length === limit && goesOn && defence && { index: hand.indexOf(defence.card) };
    },
    // Large hands make full bouts.
    (friend) => {
      const { hand = [], table: bout, deck } = friend.view("durak");
      const takes = deck > 0 && bout.length === 1 && hand.length < 12;
      return takes ? friend.actions.find(({ type }) => type === "take") : undefined;
    },
  );
  const player = await browse(table.awaited);
  await doubleTapCard(player, at.index, 250);
  await expect(player.page.getByText(/^Attack \w+ with any card/)).toBeVisible();
  expect(movesSent(player.wire)).toHaveLength(1);
});

for (const how of ["pressed twice", "held"]) {
  test(`Enter ${how} on a wild names no colour`, async ({ party, browse }) => {
    const table = await party(TWO, UNO);
    await table.playUntil((friend) => {
      const { hand = [], decision } = friend.view("uno");
      return decision?.type === "play" && hand.length > 2 && hand.includes("wild");
    });
    const player = await browse(table.awaited, LAPTOP);
    const [hands, { keyboard }] = [new Hands(player.page), player.page];
    await player.button("wild").first().focus();
    await (how === "held" ? keyboard.down("Enter") : hands.enter());
    await expect(player.button("red")).toBeFocused();
    await (how === "held" ? keyboard.down("Enter") : hands.again(370));
    await keyboard.up("Enter");
    await expect(player.button("red")).toBeFocused();
    expect(movesSent(player.wire)).toEqual([{ type: "play", card: "wild" }]);

    // After an arrow it is a choice, however quick.
    await keyboard.press("ArrowRight");
    await hands.again(1);
    await expect
      .poll(() => movesSent(player.wire)[1])
      .toEqual({ type: "colour", colour: "yellow" });
  });
}

test("a jump-in on another's card, and the call after it, are not delayed", async ({
  party,
  browse,
}) => {
  const table = await party([...TWO, "Chen"], UNO);
  const { jumper, play, at } = await table.playUntil((friend) => {
    // Not the next player, so that the twin really goes out of turn.
    const { current, clockwise } = friend.view("uno");
    const seat = (current + (clockwise ? 2 : 1)) % 3;
    const jumper = table.friends.find(({ state }) => state?.you?.seat === seat) ?? friend;
    const hand = jumper.view("uno").hand ?? [];
    const play = friend.actions.find(
      (action) => action.type === "play" && /_\d/.test(action.card) && hand.includes(action.card),
    );
    const fits = hand.length > 2 && hand.length <= 9 && friend.view("uno").hand?.length !== 1;
    const early = jumper.actions.some(({ type }) => type === "play");
    return fits && !early && play?.type === "play" && { jumper, play, at: hand.indexOf(play.card) };
  });
  const player = await browse(jumper);
  const hands = new Hands(player.page);
  await hands.tap(handOf(player).nth(at));
  await expect(player.page.getByRole("alert")).toContainText("It is not your turn.");
  await table.move(play);
  await expect(handOf(player).nth(at)).toHaveAttribute("data-move");
  await hands.again(150);
  await hands.again(100, player.button("UNO!"));
  const jump: GameAction = { type: "play", card: play.card };
  await expect.poll(() => movesSent(player.wire)).toEqual([jump, jump, { type: "uno" }]);
});

test("a double tap on a name only opens it, and on ready stays ready", async ({
  party,
  browse,
}) => {
  const { friends } = await party(["Ann", "Boris", "Chen", "Dana", "Emil", "Fred"], {});
  const ann = await browse(friends[0]);
  const hands = new Hands(ann.page);
  for (const name of ["Boris", "Dana", "Fred"]) {
    await hands.tap(ann.tile(name));
    await expect(ann.button("Make host")).toBeVisible();
    await hands.again(250);
    await expect(ann.page.getByRole("dialog", { name, exact: true })).toBeVisible();
    await ann.button("Close").click();
  }
  await expect(ann.page.getByRole("heading", { name: "Players 6/6" })).toBeVisible();

  const boris = await browse(friends[1] ?? friends[0]);
  const his = new Hands(boris.page);
  await his.tap(boris.button("I'm ready"));
  await expect(boris.button("I'm ready")).toHaveAttribute("aria-pressed", "true");
  await his.again(370);
  expect(boris.wire.commands("ready").filter(({ ready }) => !ready)).toEqual([]);
});

test("two quick taps add two bots", async ({ party, browse }) => {
  const ann = await browse((await party(["Ann"], {})).host);
  const hands = new Hands(ann.page);
  await hands.tap(ann.button("Add: Greedy bot"));
  await hands.again(150);
  await expect(ann.tile("Greedy bot")).toHaveCount(2);
});

test("a removal mid-match asks, in the same words for every target", async ({ party, browse }) => {
  const table = await party(["Ann", "Boris", "Chen"], {});
  await table.send(table.host, { type: "add_bot", bot: "random" });
  await table.send(table.host, { type: "start" });
  table.friends[2]?.hangUp();
  const ann = await browse(table.host);
  await ann.button("Players").click();
  for (const [name, order, warning] of [
    ["Boris", "Remove from the room", FORFEIT],
    ["Chen", "Remove from the room", FORFEIT],
    ["Boris", "Move to the spectators", FORFEIT],
    ["Random bot", "Remove the bot", FORFEIT],
    ["Boris", "Make host", "Only they can give the room back"],
    ["Ann", "Give up my seat and watch", "You will be out of this match"],
  ] as const) {
    await ann.tile(name).click();
    await ann.button(order).click();
    await expect(ann.page.getByText(warning)).toBeVisible();
    await ann.button(/^(Cancel|Stay)$/).click();
    await expect(ann.tile(name)).toBeFocused();
  }
  expect(ann.wire.sent.filter(({ type }) => /kick|unseat|make_host/.test(type))).toEqual([]);

  await ann.tile("Chen").click();
  await ann.button("Remove from the room").click();
  await expectAccessible(ann.page);
  await ann.button("Remove").click();
  await expect(ann.tile("Chen")).toBeHidden();
});

test("an organiser is warned of the ranking before removing an entrant", async ({
  party,
  browse,
}) => {
  const hall = await party(["Ann", "Boris", "Chen", "Dana", "Emil"], {
    tournament: {},
    clock: "relaxed",
  });
  await hall.send(hall.host, { type: "unseat", member: hall.host.state?.you?.member ?? 0 });
  await hall.send(hall.host, { type: "start" });
  const ann = await browse(hall.host);
  await ann.button("Players").click();
  await ann.tile("Boris").click();
  await ann.button("Remove from the room").click();
  await expect(ann.page.getByText("who is still playing is out of the ranking.")).toBeVisible();
});

test("a host is asked before leaving the lobby", async ({ party, browse }) => {
  const ann = await browse((await party(TWO, {})).host);
  await ann.button("Settings").click();
  await ann.button("Leave the room").click();
  await expect(ann.page.getByText("Another player becomes the host.")).toBeVisible();
  await ann.button("Leave").click();
  await expect(ann.button("Create a room")).toBeVisible();
});

test("a host who removes the only opponent loses, and reads why", async ({ party, browse }) => {
  const table = await party(TWO, {});
  for (const [at, friend] of table.friends.entries()) {
    await friend.post("accounts", { email: `${at}@example.com`, password: "a long secret" });
  }
  await table.send(table.host, { type: "start" });
  const ann = await browse(table.host);
  await ann.button("Players").click();
  await ann.tile("Boris").click();
  await ann.button("Move to the spectators").click();
  await ann.button("Move").click();
  await expect(ann.page.getByRole("heading", { name: "Boris wins" })).toBeAttached();
  await expect(ann.page.getByText("Not rated for Boris: removed by the host.")).toBeAttached();
});

test("a double tap on deleting an account only asks", async ({ visitor }) => {
  const ann = await visitor("Ann", { ...PHONE, viewport: { width: 360, height: 640 } });
  await ann.createRoom();
  await ann.page.goto("account");
  const hands = new Hands(ann.page);
  await ann.button("Delete the account").scrollIntoViewIfNeeded();
  await hands.tap(ann.button("Delete the account"));
  await expect(ann.button("Delete for good")).toBeVisible();
  await hands.again(300);
  await expect(ann.button("Delete for good")).toBeVisible();
  await expect(await ann.page.request.get("api/me/matches")).toBeOK();
});

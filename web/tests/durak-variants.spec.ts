// Durak with throwing in, transfers and other decks.

import type { DurakAction, DurakCard, GameAction } from "../src/protocol.ts";
import { handOf, movesSent, tapEveryCard, withinReach } from "./support/cards.ts";
import { expect, LAPTOP, PHONE } from "./support/fixtures.ts";
import { Hands } from "./support/hands.ts";
import { expectAccessible, expectApart } from "./support/looks.ts";
import { type Friend, SIXTEEN, test } from "./support/party.ts";
import { pressOn, THROW_IN, TRANSFER } from "./support/presets.ts";
import type { Visitor } from "./support/visitor.ts";

const FOUR = SIXTEEN.slice(0, 4);
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
const DECK = RANKS.flatMap((rank) =>
  (["s", "h", "c", "d"] as const).map((suit): DurakCard => `${rank}${suit}`),
);

const rankOf = (card: DurakCard) => card.slice(0, -1);
const boutOf = ({ page }: Visitor) =>
  page.getByRole("list", { name: "Cards on the table" }).getByRole("listitem");

function movesOf<Type extends DurakAction["type"]>(friend: Friend, type: Type) {
  return friend.actions.filter(
    (it): it is Extract<DurakAction, { type: Type }> => it.type === type,
  );
}

function cardOf(player: Visitor, friend: Friend, card: DurakCard) {
  return handOf(player).nth(friend.view("durak").hand?.indexOf(card) ?? NaN);
}

function act(friend: Friend, action: GameAction) {
  return { type: "act", turn: friend.state?.turn ?? 0, action } as const;
}

/** Two cards of one rank with which the friend can open a bout, neither of them a trump. */
function pairToLead(friend: Friend) {
  const { table, hand = [], trump, limit } = friend.view("durak");
  const plain = hand.filter((card) => card.at(-1) !== trump.at(-1));
  const at = plain.findIndex((card, at) => rankOf(card) === rankOf(plain[at + 1] ?? trump));
  const [first, second] = [plain[at], plain[at + 1]];
  const fits = table.length === 0 && limit > 2 && hand.length <= 9;
  return fits && first && second ? ([first, second] as const) : undefined;
}

for (const preset of ["Throw-in", "Transfer"]) {
  test(`a phone plays ${preset} against three bots to the end`, async ({ visitor }) => {
    const ann = await visitor("Ann", { ...PHONE, reducedMotion: "no-preference" });
    await ann.createRoom();
    await ann.chooseGame("Durak");
    await ann.chooseGame(preset);
    await ann.addBots(3);
    await ann.start();
    await pressOn(ann);
    await expect(ann.ranking.getByRole("listitem")).toHaveCount(4);
  });
}

test("two quick taps lead two cards, and a double tap leads one", async ({ party, browse }) => {
  const table = await party(FOUR, { game: "durak", options: THROW_IN });
  for (const gesture of ["two taps", "a double tap"]) {
    const [first, second] = await table.playUntil(pairToLead);
    const friend = table.awaited;
    const player = await browse(friend);
    const hands = new Hands(player.page);
    const names = await Promise.all(
      [first, second].map((card) => cardOf(player, friend, card).getAttribute("aria-label")),
    );
    await hands.tap(player.button(String(names[1])));
    await expect(boutOf(player)).toHaveCount(1);
    await hands.again(200, gesture === "two taps" ? player.button(String(names[0])) : undefined);

    const led = gesture === "two taps" ? [second, first] : [second];
    await expect(boutOf(player)).toHaveCount(led.length);
    expect(movesSent(player.wire)).toEqual(led.map((card) => ({ type: "attack", card })));
    await expect.poll(() => table.host.view("durak").table.length).toBe(led.length);
    for (const other of table.friends) await other.catchUp(table.host.state?.version ?? 0);
    await player.page.close();
  }
});

test("a card that is lost on its way is not replaced by the next", async ({ party, browse }) => {
  const table = await party(FOUR, { game: "durak", options: THROW_IN });
  const pair = await table.playUntil(pairToLead);
  const friend = table.awaited;
  const player = await browse(friend);
  const hands = new Hands(player.page);
  player.wire.loseSent = ({ type }) => type === "act";
  for (const card of pair) await hands.tap(cardOf(player, friend, card));
  await expect.poll(() => movesSent(player.wire)).toHaveLength(2);
  player.wire.loseSent = () => false;
  await expect(boutOf(player)).toHaveCount(2);
});

test("a card that beats two attacks is asked which, and can be put back", async ({
  party,
  browse,
}) => {
  const table = await party(FOUR, { game: "durak", options: THROW_IN });
  const { pair, trump } = await table.playUntil((friend) => {
    const { defender, trump: shown } = friend.view("durak");
    const next = table.friends.find(({ state }) => state?.you?.seat === defender);
    const trump = next?.view("durak").hand?.find((card) => card.at(-1) === shown.at(-1));
    const pair = pairToLead(friend);
    return pair && trump && { pair, trump };
  });
  const attacker = table.awaited;
  await table.move({ type: "attack", card: pair[0] });
  const friend = table.awaited;
  const player = await browse(friend, LAPTOP);
  await expect(boutOf(player)).toHaveCount(1);
  const place = await boutOf(player).boundingBox();
  await table.send(attacker, act(attacker, { type: "attack", card: pair[1] }));
  await expect(boutOf(player)).toHaveCount(2);
  expect(await boutOf(player).first().boundingBox()).toEqual(place);

  const [card, targets] = [cardOf(player, friend, trump), player.button(/^Beat /)];
  await card.press("Enter");
  await expect(player.table.getByText(/^Which card does .* cover\?$/)).toBeVisible();
  await expect(targets.first()).toBeFocused();
  await expectAccessible(player.page);
  await player.page.keyboard.press("Escape");
  await expect(targets).toHaveCount(0);
  await expect(card).toBeFocused();

  await card.press("Enter");
  await player.button("Cancel").click();
  await expect(targets).toHaveCount(0);
  expect(movesSent(player.wire)).toEqual([]);

  await card.press("Enter");
  await expect(targets.first()).toBeFocused();
  await player.page.keyboard.press("ArrowRight");
  await player.page.keyboard.press("Enter");
  await expect(boutOf(player)).toContainText([/not beaten/, /beaten by/]);
  expect(movesSent(player.wire)).toEqual([{ type: "defend", card: trump, against: pair[1] }]);
});

for (const choice of ["transfer", "defend"] as const) {
  test(`a trump that could do either is told to ${choice}`, async ({ party, browse }) => {
    const table = await party(FOUR, { game: "durak", options: TRANSFER });
    const seated = (seat: number) => table.friends.find(({ state }) => state?.you?.seat === seat);
    const card = await table.playUntil(
      (friend) =>
        movesOf(friend, "transfer").find(({ card }) =>
          movesOf(friend, "defend").some((it) => it.card === card),
        )?.card,
      // Lead the rank of one of the defender's trumps.
      (friend) => {
        const { defender, trump } = friend.view("durak");
        const held = seated(defender)?.view("durak").hand ?? [];
        const ranks = held.filter((it) => it.at(-1) === trump.at(-1)).map(rankOf);
        return movesOf(friend, "attack").find((it) => ranks.includes(rankOf(it.card)));
      },
    );
    const friend = table.awaited;
    const player = await browse(friend);
    const hands = new Hands(player.page);
    await hands.tap(cardOf(player, friend, card));
    await expect(player.table.getByText(/, or transfer\?$/)).toBeVisible();
    expect(movesSent(player.wire)).toEqual([]);

    await player.move(player.button(choice === "transfer" ? "Transfer" : /^Beat /).first());
    expect(movesSent(player.wire)).toMatchObject([{ type: choice, card }]);
    await expect(player.table.getByText("Transferred!")).toHaveCount(Number(choice === "transfer"));
  });
}

test("a bystander sees who takes, the room and the time, and throws in", async ({
  party,
  browse,
}) => {
  const table = await party(FOUR, { game: "durak", options: THROW_IN, clock: "relaxed" });
  const card = await table.playUntil(
    (friend) => {
      const { taking, attacker, limit, table: bout } = friend.view("durak");
      const fits = taking && attacker !== friend.state?.you?.seat && limit - bout.length > 1;
      return fits && movesOf(friend, "attack")[0]?.card;
    },
    (friend) => movesOf(friend, "take")[0] ?? movesOf(friend, "end")[0],
  );
  const friend = table.awaited;
  const { limit, table: bout } = friend.view("durak");
  // The eight seconds must not run out while a busy machine opens the page.
  await table.send(table.host, { type: "pause" });
  const player = await browse(friend);
  await expect(player.table.getByText(/^\w+ takes$/)).toBeAttached();
  await expect(player.table.getByText(`Room for ${limit - bout.length} more`)).toBeAttached();
  await expect(player.table.getByText("passed", { exact: true }).first()).toBeAttached();
  await table.send(table.host, { type: "resume" });

  await expect(player.table.getByRole("timer")).toHaveText(/^[1-8]$/);
  await expect(player.button("Pass")).toHaveAttribute("data-move");
  await expect(cardOf(player, friend, card)).toHaveAttribute("data-urgent");
  await player.move(cardOf(player, friend, card));
  expect(movesSent(player.wire)).toEqual([{ type: "attack", card }]);
});

test("six attacks and 33 cards of the large deck fit a small phone", async ({ party, browse }) => {
  const options = { ...TRANSFER, deck: "52" };
  const table = await party(SIXTEEN.slice(0, 6), { game: "durak", options });
  await table.send(table.host, { type: "start" });
  const player = await browse(table.awaited, PHONE);
  const hand = DECK.slice(0, 33);
  const bout = DECK.slice(-6).map((attack) => ({ attack, defence: null }));
  const stage = (actions: DurakAction[]) => {
    player.wire.stage((state) => {
      Object.assign(state, { actions, view: { ...state.view, hand, table: bout, limit: 6 } });
    });
  };
  const attacks = hand.map((card) => ({ type: "attack", card }) as const);
  stage(attacks);
  await expect(handOf(player)).toHaveCount(33);
  await expect(handOf(player).first()).toHaveAccessibleName("2 of spades");
  await tapEveryCard(player);
  await expect.poll(() => movesSent(player.wire)).toEqual(attacks);

  stage(bout.map(({ attack }) => ({ type: "defend", card: "2s", against: attack })));
  await expect(player.moves).toHaveCount(1);
  await player.moves.tap({ position: { x: 12, y: 12 } });
  const targets = player.button(/^Beat /);
  await expect(targets).toHaveCount(6);
  for (const target of await targets.all()) expect(await withinReach(target)).toBe(true);
  await expectApart(targets.last(), player.table.getByText("No room for more"));
});

test("five cannot start with 24 cards, and are told why", async ({ party, browse }) => {
  const table = await party(SIXTEEN.slice(0, 5), { game: "durak", options: { deck: "24" } });
  const host = await browse(table.host);
  await host.button("Start the match").click();
  await expect(host.page.getByRole("alert")).toContainText("enough for four players at most");
});

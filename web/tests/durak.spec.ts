// The Durak table.

import type { DurakCard, DurakView, State } from "../src/protocol.ts";
import { handOf, movesSent, suitDifference, tapEveryCard, withinReach } from "./support/cards.ts";
import { expect, LAPTOP, PHONE, TALL_PHONE, test } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { awaitedOf, gather, playToTheEnd, type Visitor } from "./support/visitor.ts";
import { Wire } from "./support/wire.ts";

const RANKS = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
const DECK = RANKS.flatMap((rank) =>
  (["s", "h", "c", "d"] as const).map((suit): DurakCard => `${rank}${suit}`),
);

/** The host, who attacks first, against bots. `stage` then shows them another position. */
async function deal(host: Visitor, bots: number) {
  const wire = await Wire.tap(host.page);
  await host.createRoom();
  await host.chooseGame("Durak");
  await host.addBots(bots);
  await host.start();
  await expect(handOf(host)).toHaveCount(6);
  const stage = (view: Partial<DurakView>, rest: Partial<State> = {}) => {
    wire.stage((state) => Object.assign(state, rest, { view: { ...state.view, ...view } }));
  };
  return { wire, stage };
}

test("a phone and a laptop play Durak to the fool", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann", LAPTOP), await visitor("Boris")];
  await gather(ann, boris);
  await ann.chooseGame("Durak");
  await ann.button("Off").click();
  await ann.start();

  await expect(boris.page.getByText("Ann is attacking")).toBeVisible();
  await expect(boris.moves).toHaveCount(0);
  await handOf(boris).last().click({ force: true });
  await expect(boris.page.getByRole("alert")).toHaveText("It is not your turn.");

  const card = String(await ann.moves.first().getAttribute("aria-label"));
  await expect(boris.button(card)).toHaveCount(0);
  await ann.move();
  const bout = boris.page.getByRole("list", { name: "Cards on the table" });
  await expect(bout).toContainText(`${card}, not beaten`);
  await expectAccessible(boris.page);
  await boris.move(boris.button("Take"));
  await expect(boris.button(card)).toBeVisible();
  await expect(ann.table.getByRole("img", { name: "7 cards" })).toBeVisible();

  // Boris takes everything, so the match is short and its end is certain.
  for (let next; (next = await awaitedOf(ann, boris));) {
    await next.move(next === boris ? boris.button("Take") : undefined);
  }
  await expect(ann.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(boris.ranking.getByRole("listitem").last()).toContainText(/Boris\s*the fool/);
  // All but Ann's last card, which ended the match on the table.
  await expect(handOf(boris)).toHaveCount(35);
});

test("six players see the trump with no deck, and play it out in motion", async ({ visitor }) => {
  const ann = await visitor("Ann", { ...PHONE, reducedMotion: "no-preference" });
  await deal(ann, 5);
  const trump = ann.page.getByRole("img", { name: /^Trump: \w+ of \w+\. Cards in the deck: 0/ });
  await expect(trump).toBeInViewport({ ratio: 1 });
  await expect(trump).toHaveText("Trump");
  await playToTheEnd(ann);
  await expect(ann.ranking.getByRole("listitem")).toHaveCount(6);
});

test("a card that ends the bout is seen before the table is cleared", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await ann.stopClock();
  const { stage } = await deal(ann, 1);
  const bout = ann.page.getByRole("list", { name: "Cards on the table" });

  stage({ table: [{ attack: "6s", defence: null }] });
  await expect(bout).toContainText("6 of spades, not beaten");
  stage(
    { table: [] },
    {
      events: [
        { game: "durak", type: "defended", seat: 1, card: "Qs", against: "6s" },
        { game: "durak", type: "beat_off", seat: 1 },
      ],
    },
  );
  await expect(bout).toContainText("6 of spades, beaten by queen of spades");
  await ann.page.clock.runFor(1500);
  await expect(bout.getByRole("listitem")).toHaveCount(0);
});

test("a tall phone has large cards on the table, and ten in one fan", async ({ visitor }) => {
  const ann = await visitor("Ann", TALL_PHONE);
  const { stage } = await deal(ann, 1);
  const take = { type: "take" } as const;
  const view = { hand: DECK.slice(1, 11), table: [{ attack: "6s", defence: null } as const] };
  stage(view, { actions: [{ type: "defend", card: "7s" }, take] });
  await expect(handOf(ann)).toHaveCount(10);

  const lefts = await handOf(ann).evaluateAll((all) =>
    all.map((it) => it.getBoundingClientRect().x),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  const attack = ann.page.getByLabel("Cards on the table").getByRole("listitem");
  expect((await attack.boundingBox())?.width).toBeGreaterThan(80);

  await expect(ann.button("Take")).not.toContainClass("primary");
  stage(view, { actions: [take] });
  await expect(ann.button("Take")).toContainClass("primary");
});

test("25 cards on a phone can each be played, and suits differ in greyscale", async ({
  visitor,
}) => {
  const ann = await visitor("Ann");
  const { wire, stage } = await deal(ann, 1);
  const hand = DECK.slice(0, 25);
  const actions = hand.map((card) => ({ type: "attack", card }) as const);
  stage({ hand }, { actions });
  await expect(handOf(ann)).toHaveCount(25);

  const sixes = (await handOf(ann).all()).slice(0, 4);
  expect(await suitDifference(ann, sixes)).toBeGreaterThan(0.08);
  await tapEveryCard(ann);
  await expect.poll(() => movesSent(wire)).toEqual(actions);

  await ann.page.setViewportSize({ width: 740, height: 360 });
  stage({ hand, discarded: 8 }, { actions });
  await expect(ann.button("Take")).toBeInViewport({ ratio: 1 });
  for (const card of await handOf(ann).all()) await expect.poll(() => withinReach(card)).toBe(true);
});

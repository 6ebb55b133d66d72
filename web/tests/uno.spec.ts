// The UNO table.

import type { Scene, State, UnoAction, UnoCard, UnoView } from "../src/protocol.ts";
import { handOf, movesSent, suitDifference, tapEveryCard, withinReach } from "./support/cards.ts";
import { expect, LAPTOP, PHONE, test } from "./support/fixtures.ts";
import { expectAccessible } from "./support/looks.ts";
import { awaitedOf, gather, type Visitor } from "./support/visitor.ts";
import { Wire } from "./support/wire.ts";

const COLOURS = ["red", "yellow", "green", "blue"] as const;
const UNO: UnoAction = { type: "uno" };
const play = (card: UnoCard): UnoAction => ({ type: "play", card });

/** A table of three, where `stage` shows the host, in seat 0, a position of the test's choosing. */
async function deal(host: Visitor) {
  const wire = await Wire.tap(host.page);
  await host.createRoom();
  await host.chooseGame("UNO");
  await host.addBots(2);
  await host.start();
  const stage = (view: Partial<UnoView>, actions: UnoAction[], rest: Partial<State> = {}) => {
    const usual = { current: 0, decision: { type: "play" }, called: [], exposed: null };
    const current = view.current ?? 0;
    wire.stage((state) => {
      Object.assign(
        state,
        { awaiting_seats: [current], awaited: current === 0, result: undefined },
        rest,
      );
      Object.assign(state, { actions, view: { ...state.view, ...usual, ...view } });
    });
  };
  return { wire, stage };
}

test("a phone and a laptop play UNO, and the table is the same for both", async ({ visitor }) => {
  const [ann, boris] = [await visitor("Ann", LAPTOP), await visitor("Boris")];
  await gather(ann, boris);
  await ann.chooseGame("UNO");
  await ann.page.getByText("Your own rules").click();
  await ann.button("Draw one card").click();
  await expect(boris.page.getByRole("definition")).toContainText(["Draw one card"]);
  await ann.start();

  // Seven cards each cannot be gone in six moves.
  for (let moves = 0; moves < 6; moves++) await (await awaitedOf(ann, boris))?.move();
  const top = (player: Visitor) =>
    player.table.getByRole("img", { name: /^Top card/ }).getAttribute("aria-label");
  await expect.poll(async () => (await top(ann)) === (await top(boris))).toBe(true);
  const borisAtAnns = ann.table.getByRole("listitem").filter({ hasText: "Boris" });
  await expect(async () => {
    const held = await handOf(boris).count();
    await expect(borisAtAnns.getByRole("img", { name: /cards?$/ })).toHaveText(String(held));
  }).toPass();
  await expectAccessible(ann.page);
});

test("a match against bots is played to its points", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await ann.createRoom();
  await ann.chooseGame("UNO");
  await ann.page.getByText("Your own rules").click();
  await ann.button("Draw one card").click();
  // With no pause, a bot's jump-in or catch would race the test for the turn.
  await ann.button("Everyone waits their turn").click();
  await ann.addBots(2);
  await ann.start();

  while (await awaitedOf(ann)) {
    if ((await handOf(ann).count()) === 2) await ann.button("UNO!").click();
    await ann.move();
  }
  await expect(ann.ranking.getByRole("listitem")).toHaveCount(3);
  await expect(ann.ranking.getByRole("listitem").last()).toContainText(/\d+ points? left/);
  const events = ann.page.locator("[aria-live=polite]");
  await expect(events).toContainText(
    `${await ann.ranking.locator("bdi").first().innerText()} wins!`,
  );
});

test("25 cards at 360 px can each be played, and colours differ in greyscale", async ({
  visitor,
}) => {
  const ann = await visitor("Ann");
  const { wire, stage } = await deal(ann);
  const faces = [1, 6, 9, "skip", "reverse", "+2"] as const;
  const coloured = faces.flatMap((face) => COLOURS.map((colour): UnoCard => `${colour}_${face}`));
  const hand: UnoCard[] = [...coloured, "wild_+4"];
  stage({ hand }, [...hand.map(play), UNO]);
  await expect(ann.moves).toHaveCount(25);

  const ones = (await handOf(ann).all()).slice(0, 4);
  expect(await suitDifference(ann, ones)).toBeGreaterThan(0.08);
  await tapEveryCard(ann);
  await expect.poll(() => movesSent(wire)).toEqual(hand.map(play));
  expect(await withinReach(ann.button("UNO!"))).toBe(true);
});

test("no picker hides the UNO button or the hand, and each sends its choice", async ({
  visitor,
}) => {
  const ann = await visitor("Ann");
  const { wire, stage } = await deal(ann);
  const afterWild: Partial<UnoView> = { hand: ["red_3"], top: "wild", colour: null };
  const choices: [UnoView["decision"], UnoAction[], RegExp][] = [
    [{ type: "colour" }, COLOURS.map((colour) => ({ type: "colour", colour })), /^blue$/],
    [{ type: "swap" }, [1, 2].map((seat) => ({ type: "swap", seat })), /^Greedy bot 2 /],
    [
      { type: "challenge", by: 2, on: "red" },
      [{ type: "accept" }, { type: "challenge" }],
      /^Chall/,
    ],
  ];

  const expected: (UnoAction | undefined)[] = [];
  for (const [decision, actions, last] of choices) {
    stage({ ...afterWild, decision }, [...actions, UNO]);
    await expect(ann.button(last)).toBeInViewport({ ratio: 1 });
    await expect(ann.moves).toHaveCount(actions.length);
    expect(await withinReach(handOf(ann))).toBe(true);
    await ann.button("UNO!").tap();
    await ann.button(last).tap();
    expected.push(UNO, actions.at(-1));
  }
  await expect.poll(() => movesSent(wire)).toEqual(expected);
  await expectAccessible(ann.page);
});

test("a jump-in is one tap, and only the debtor is reminded to call", async ({ visitor }) => {
  const ann = await visitor("Ann");
  const { wire, stage } = await deal(ann);
  const offTurn: Partial<UnoView> = { current: 1, top: "red_5", colour: "red" };

  const headline = { id: "uno-headline-play", args: { name: { seat: 1 } } };
  const saying = (words: Partial<Scene>) => ({
    described: { scene: { headline, seats: [], zones: [], controls: [], ...words }, told: [] },
  });

  stage(
    { ...offTurn, hand: ["red_5", "red_6", "blue_5"] },
    [play("red_5"), UNO],
    saying({ prompt: { id: "uno-prompt-jump_in" } }),
  );
  await expect(ann.page.getByText("You can jump in!")).toBeVisible();
  await expect(ann.moves).toHaveCount(1);
  await ann.moves.tap();
  await expect.poll(() => movesSent(wire)).toEqual([play("red_5")]);

  stage(
    { ...offTurn, hand: ["blue_5"], exposed: 0 },
    [UNO],
    saying({ warning: { id: "uno-exposed" } }),
  );
  await expect(ann.page.getByText("Say UNO before you are caught!")).toBeVisible();
  stage({ ...offTurn, hand: ["blue_5"], exposed: 2 }, [UNO], saying({}));
  await expect(ann.page.getByText("Greedy bot is playing")).toBeVisible();
  await expect(ann.button("UNO!")).not.toContainClass("owed");
});

test("swapped and rotated hands are seen to travel", async ({ visitor }) => {
  const ann = await visitor("Ann", { ...PHONE, reducedMotion: "no-preference" });
  const { stage } = await deal(ann);
  const players = [2, 2, 2].map((cards) => ({ cards, excluded: false, place: null, points: null }));
  // Notes whether each card that moves is face up or down, however soon it is over.
  await ann.page.evaluate(() => {
    const { dataset } = document.body;
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is given its element below
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, options) {
      const animation = animate.call(this, keyframes, options);
      const card = this.matches("li") && this.querySelector("button")?.ariaLabel;
      if (card) dataset.arrived = `${dataset.arrived ?? ""},${card}`;
      if (animation.effect?.getTiming().duration === 950) dataset.handsFlew = "yes";
      return animation;
    };
  });
  const body = ann.page.locator("body");

  for (const [event, card, name] of [
    [{ type: "swapped", seat: 1, with: 0 }, "green_0", "green 0"],
    [{ type: "rotated", clockwise: true, cards: [2, 2, 2] }, "blue_0", "blue 0"],
  ] as const) {
    stage({ hand: [], players }, [UNO]);
    await expect(handOf(ann)).toHaveCount(0);
    await body.evaluate(({ dataset }) => delete dataset.handsFlew);
    const events = [{ game: "uno", ...event }] as State["events"];
    stage({ hand: [card], players }, [UNO], { events });
    await expect(body).toHaveAttribute("data-hands-flew", "yes");
    await expect(body).toHaveAttribute("data-arrived", new RegExp(name));
  }
});

test("a skip is called out, unless it ends the match", async ({ visitor }) => {
  const ann = await visitor("Ann");
  const { stage } = await deal(ann);
  const skipped = { game: "uno", type: "skipped", seat: 0 };
  const ended = { game: "uno", type: "ended", winner: 2 };
  const shout = ann.table.getByText("You miss a turn");

  stage({ hand: ["red_1"] }, [], { events: [skipped] as State["events"] });
  await expect(shout).toBeVisible();
  await expect(shout).toBeHidden();
  stage({ hand: ["red_1", "red_2"] }, [], { events: [skipped, ended] as State["events"] });
  await expect(handOf(ann)).toHaveCount(2);
  expect(await shout.count()).toBe(0);
});

// What the card games' tests share.

import { expect, type Locator } from "@playwright/test";

import type { GameAction } from "../../src/protocol.ts";
import { leastGreyDifference } from "./looks.ts";
import type { Visitor } from "./visitor.ts";
import type { Wire } from "./wire.ts";

/** The side of the least square that a finger can be asked to hit (WCAG 2.5.8). */
const FINGER = 24;

export function handOf({ page }: Visitor): Locator {
  return page.getByRole("list", { name: "Your cards" }).getByRole("button");
}

/** Whether a tap anywhere on a finger's square in the control's top left corner reaches it. */
export function withinReach(control: Locator): Promise<boolean> {
  return control.evaluate((element, finger) => {
    const { x, y } = element.getBoundingClientRect();
    // The very corner is rounded off.
    const points = [5, finger].flatMap((across) => [6, finger].map((down) => ({ across, down })));
    return points.every(({ across, down }) =>
      element.contains(document.elementFromPoint(x + across, y + down)),
    );
  }, FINGER);
}

/** The moves that the page has asked for, each once however often it was resent. */
export function movesSent(wire: Wire): GameAction[] {
  return [...new Map(wire.commands("act").map(({ id, action }) => [id, action])).values()];
}

/** Taps each card of a hand in rows where it shows, with no scrolling. */
export async function tapEveryCard(player: Visitor) {
  for (const card of await handOf(player).all()) {
    expect(await withinReach(card), String(await card.getAttribute("aria-label"))).toBe(true);
    const { x = 0, y = 0 } = (await card.boundingBox()) ?? {};
    await player.page.touchscreen.tap(x + FINGER / 2, y + FINGER / 2);
  }
}

/** How unlike the two most alike of these cards are in greyscale, by the mark under the index. */
export async function suitDifference(player: Visitor, cards: Locator[]): Promise<number> {
  const pictures = [];
  for (const card of cards) {
    const { x = 0, y = 0, width = 0 } = (await card.boundingBox()) ?? {};
    const clip = { x: x + width * 0.07, y: y + width * 0.38, width: width / 4, height: width / 4 };
    pictures.push(await player.page.screenshot({ clip }));
  }
  return leastGreyDifference(player.page, pictures);
}

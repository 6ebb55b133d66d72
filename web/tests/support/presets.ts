// The games' presets as options, and a person who plays any of them.

import { expect } from "@playwright/test";

import type { Visitor } from "./visitor.ts";

export const THROW_IN = { throw_in: "all", first: "lowest_trump" };
export const TRANSFER = { ...THROW_IN, transfer: "on" };
export const CLASSIC = { seven_zero: "off", jump_in: "off", draw: "free", goal: "500" };
export const WILD = { stacking: "any" };

/** Presses the first move on offer, against bots, until the result shows or `most` are made. */
export async function pressOn(player: Visitor, most = Infinity) {
  for (let pressed = 0; pressed < most; pressed++) {
    await expect(player.moves.or(player.ranking).first()).toBeVisible();
    if (await player.ranking.isVisible()) return;
    // In one step, since a bot's card can take a move off the table at any moment.
    await player.page.evaluate(async () => {
      document.querySelector<HTMLElement>("[data-move]")?.click();
      await new Promise(requestAnimationFrame);
    });
  }
}

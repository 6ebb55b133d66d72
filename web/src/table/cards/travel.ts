// Cards travel between spots: the elements of a table that are marked `data-spot`.

import { cubicOut } from "svelte/easing";
import type { TransitionConfig } from "svelte/transition";

import type { Seat } from "../../protocol";
import { ms } from "../../ui/motion";

export type Spot = "deck" | "pile" | "bout" | "hand" | "picked" | `seat-${Seat}`;

/** Face-down cards on their way. */
export interface Flight {
  from: Spot;
  to: Spot;
  count: number;
  /** For a flight that players must not miss. */
  slow?: boolean;
}

/** Where a player's cards are. */
export function handOf(seat: Seat, viewer: Seat | null): Spot {
  return seat === viewer ? "hand" : `seat-${seat}`;
}

/** From the centre of `node` to the centre of a spot on its table. */
export function wayTo(spot: Spot, node: Element): [x: number, y: number] {
  const from = node.getBoundingClientRect();
  const target = node.closest("[data-cards]")?.querySelector(`[data-spot="${spot}"]`);
  const to = target?.getBoundingClientRect() ?? from;
  return [
    to.x - from.x + (to.width - from.width) / 2,
    to.y - from.y + (to.height - from.height) / 2,
  ];
}

/** A transition in from a spot, or out to one. With no spot there is none. */
export function travel(
  node: Element,
  { spot, delay = 0 }: { spot: Spot | null | undefined; delay?: number },
): TransitionConfig {
  if (!spot) return {};
  const [x, y] = wayTo(spot, node);
  const shrink = spot === "picked" ? 0 : 0.45;
  return {
    delay: ms(delay),
    duration: ms(420),
    easing: cubicOut,
    css: (t, u) =>
      `transform: translate(${u * x}px, ${u * y}px) scale(${1 - u * shrink}); opacity: ${Math.min(1, t * 6)}`,
  };
}

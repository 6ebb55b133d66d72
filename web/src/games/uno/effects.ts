// What UNO's events look like: whose cards fly where, and what the table shouts.

import { t } from "../../app/words.svelte";
import type { Seat, UnoEvent, UnoView } from "../../protocol";
import { type Flight, handOf } from "../../table/cards/travel";
import { placeOf } from "./standing";

/** Every movement of face-down cards, the viewer's included. */
export function flightsOf(events: UnoEvent[], view: UnoView, viewer: Seat | null): Flight[] {
  const seats = view.players.flatMap(({ excluded }, seat) =>
    excluded || placeOf(seat, view) ? [] : seat,
  );
  const deal = (seat: Seat, count: number): Flight => ({
    from: "deck",
    to: handOf(seat, viewer),
    count,
  });
  const pass = (from: Seat, to: Seat): Flight => ({
    from: handOf(from, viewer),
    to: handOf(to, viewer),
    count: view.players[to]?.cards ?? 0,
    slow: true,
  });

  return events.flatMap((event): Flight[] => {
    switch (event.type) {
      case "began":
      case "redealt":
        return seats.map((seat) => deal(seat, event.cards));
      case "drew":
        return [deal(event.seat, event.count)];
      case "reshuffled":
        return [{ from: "pile", to: "deck", count: event.deck }];
      case "swapped":
        return [pass(event.seat, event.with), pass(event.with, event.seat)];
      case "rotated": {
        const step = event.clockwise ? 1 : -1;
        return seats.map((seat, at) => pass(seat, seats.at((at + step) % seats.length) ?? seat));
      }
      default:
        return [];
    }
  });
}

/** How a challenge came out, with what it cost if it failed. */
export function verdictOf(events: UnoEvent[], viewer: Seat | null): string | undefined {
  const at = events.findLastIndex((event) => event.type === "challenged");
  const challenge = events[at];
  if (challenge?.type !== "challenged") return;
  if (challenge.bluff) return t("web-uno-shout-bluff");
  const count = events.slice(at).find((event) => event.type === "drew")?.count ?? 0;
  return t(challenge.seat === viewer ? "web-uno-shout-fair-own" : "web-uno-shout-fair", { count });
}

/** A word for the last of `events` that changes the game more than a card does. */
export function shoutOf(events: UnoEvent[], viewer: Seat | null): string | undefined {
  // A last card still skips or reverses, but no turn follows it.
  if (events.some(({ type }) => type === "ended" || type === "deal_won")) return;
  const kinds = events.flatMap((event) => {
    if (event.type === "played") return event.jumped_in ? "jumped_in" : [];
    if (event.type === "skipped") return event.seat === viewer ? "skipped" : [];
    const loud = ["reversed", "swapped", "rotated", "called", "caught"].includes(event.type);
    return loud ? event.type : [];
  });
  const kind = kinds.at(-1);
  return kind && t(`web-uno-shout-${kind}`);
}

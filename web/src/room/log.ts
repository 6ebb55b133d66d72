// The room's events, kept for the log and put into words.

import { nameOf, t } from "../app/words.svelte";
import { lookOf } from "../games";
import type { Event, RoomEvent, SeatInfo, State } from "../protocol";

const KEPT = 200;

/** Kept as an event, not as text, so that the log follows a change of language. */
export interface Entry {
  key: number;
  event: Event;
  /** Whom the event's seat numbers meant. */
  seats: SeatInfo[];
}

let keys = 0;

/** `before` and `after` are the room's seats on either side of this state. */
export function extendLog(log: Entry[], state: State, before: SeatInfo[], after: SeatInfo[]) {
  if (state.events.length === 0) return log;
  const dealtAt = state.events.findLastIndex((event) => event.type === "match_started");
  const earlier = state.gap ? [] : before;
  const entries = state.events
    .map((event, index) => {
      const seats = index < dealtAt || after.length === 0 ? earlier : after;
      return { key: ++keys, event, seats };
    })
    // "You draw 6♠" makes the count that follows it needless.
    .filter((_, index) => state.events[index - 1]?.type !== "received")
    // History may reach back to a match whose players are no longer known.
    .filter(({ event, seats }) => !("game" in event) || seats.length > 0);
  const erased = state.events.flatMap((event) => (event.type === "erased" ? event.member : []));
  const all = (state.gap ? entries : [...log, ...entries]).slice(-KEPT);
  return erased.length > 0 ? all.flatMap((entry) => without(erased, entry)) : all;
}

/** A deleted user's words go, and their moves stay under no name. */
function without(erased: number[], entry: Entry): Entry[] {
  if ("who" in entry.event && erased.includes(entry.event.who.id)) return [];
  const unnamed = (seat: SeatInfo) =>
    erased.includes(seat.id) ? { ...seat, deleted: true } : seat;
  return [{ ...entry, seats: entry.seats.map(unnamed) }];
}

/** One sentence; null for an event that needs no words. */
export function tell({ event, seats }: Pick<Entry, "event" | "seats">): string | null {
  if (!("game" in event)) return tellOfRoom(event);
  return lookOf(event.game).tell(event, (seat) => {
    const person = seats[seat];
    return person ? nameOf(person) : `#${seat + 1}`;
  });
}

function tellOfRoom(event: RoomEvent): string | null {
  if (event.type === "erased") return null;
  if (event.type === "round_began" && event.is_final) return t("event-final_began");
  return t("reason" in event ? `event-${event.type}-${event.reason}` : `event-${event.type}`, {
    ...("who" in event && { name: nameOf(event.who) }),
    ...("round" in event && { round: event.round }),
    ...("text" in event && { text: event.text }),
    ...("seconds_left" in event && { seconds: event.seconds_left }),
  });
}

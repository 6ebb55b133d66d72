// The room's events, kept for the log and put into words.

import { nameOf, t } from "../app/words.svelte";
import { say } from "../games/phrases";
import { tables } from "../games/tables.svelte";
import type { Event, MemberId, RoomEvent, SeatInfo, State, Told } from "../protocol";

const KEPT = 200;

/** Kept as an event, not as text, so that the log follows a change of language. */
export interface Entry {
  key: number;
  event: Event;
  /** A game's event in the game's words. */
  told?: Told | null;
  /** The version of the state that brought it as news. */
  version?: number;
  /** Whom the event's seat numbers meant. */
  seats: SeatInfo[];
}

let keys = 0;

/** Who said what, for comparing; null for any other event. */
function remarkOf({ event }: Entry): string | null {
  return event.type === "said" ? `${event.who.id} ${event.text}` : null;
}

/** The server's history is short, and has no talk after a restart, so ours is kept before it. */
function withEarlierTalk(log: Entry[], history: Entry[]): Entry[] {
  const [ours, theirs] = [log.filter(remarkOf), history.filter(remarkOf)];
  const told = theirs.map(remarkOf);
  const overlapsAt = (at: number) =>
    ours.slice(at).every((it, next) => remarkOf(it) === told[next]);
  let kept = 0;
  while (!overlapsAt(kept)) kept++;
  // A remark that both have stays our entry, so that it does not count as new.
  const merged = history.map((entry) =>
    theirs.includes(entry) ? (ours[kept + theirs.indexOf(entry)] ?? entry) : entry,
  );
  return [...ours.slice(0, kept), ...merged];
}

export function hasNewTalk(before: Entry[], after: Entry[], own: MemberId): boolean {
  return after.some(
    (entry) => entry.event.type === "said" && entry.event.who.id !== own && !before.includes(entry),
  );
}

/** `before` and `after` are the room's seats on either side of this state. */
export function extendLog(log: Entry[], state: State, before: SeatInfo[], after: SeatInfo[]) {
  if (state.events.length === 0) return log;
  const told = state.described?.told ?? [];
  const version = state.gap ? undefined : state.version;
  const dealtAt = state.events.findLastIndex((event) => event.type === "match_started");
  const earlier = state.gap ? [] : before;
  const entries = state.events
    .map((event, index) => {
      const seats = index < dealtAt || after.length === 0 ? earlier : after;
      return { key: ++keys, event, told: told[index], version, seats };
    })
    // "You draw 6♠" makes the count that follows it needless.
    .filter((_, index) => told[index - 1]?.kind !== "own_detail")
    // History may reach back to a match whose players are no longer known.
    .filter(({ event, seats }) => !("game" in event) || seats.length > 0);
  const erased = state.events.flatMap((event) => (event.type === "erased" ? event.member : []));
  // The word that an account is gone may have been lost with the rest of the history.
  if (state.gap) erased.push(...after.flatMap(({ id, deleted }) => (deleted ? id : [])));
  let all = state.gap ? withEarlierTalk(log, entries) : [...log, ...entries];
  if (erased.length > 0) all = all.flatMap((entry) => without(erased, entry));
  // A long match does not push the talk out.
  return [...all.slice(0, -KEPT).filter(remarkOf).slice(-KEPT), ...all.slice(-KEPT)];
}

/** A deleted user's words go, and their moves stay under no name. */
function without(erased: MemberId[], entry: Entry): Entry[] {
  if ("who" in entry.event && erased.includes(entry.event.who.id)) return [];
  if (!("game" in entry.event)) return [entry];
  const unnamed = (seat: SeatInfo) =>
    erased.includes(seat.id) ? { ...seat, deleted: true } : seat;
  return [{ ...entry, seats: entry.seats.map(unnamed) }];
}

/** One sentence; null for an event that needs no words, or whose game's words have yet to come. */
export function tell({ event, told, seats }: Omit<Entry, "key">, name = nameOf): string | null {
  if (!("game" in event)) return tellOfRoom(event, name);
  if (!told || !tables[event.game]) return null;
  return say(
    told.phrase,
    seats.map((person) => ({ ...person, name: name(person) })),
  );
}

function tellOfRoom(event: RoomEvent, name: typeof nameOf): string | null {
  if (event.type === "erased") return null;
  if (event.type === "round_began" && event.is_final) return t("event-final_began");
  if ("outage" in event) return t("event-timed_out-outage", { name: name(event.who) });
  if ("only" in event) return t("event-said-secret", { name: name(event.who), text: event.text });
  return t("reason" in event ? `event-${event.type}-${event.reason}` : `event-${event.type}`, {
    ...("who" in event && { name: name(event.who) }),
    ...("round" in event && { round: event.round }),
    ...("minutes" in event && { minutes: event.minutes }),
    ...("text" in event && { text: event.text }),
    ...("seconds_left" in event && { seconds: event.seconds_left }),
  });
}

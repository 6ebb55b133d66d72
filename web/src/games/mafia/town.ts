// What can be read from a view of Mafia.

import type { MafiaRole, MafiaTally, Phrase, Seat } from "../../protocol";
import type { ViewOf } from "../types";

type View = ViewOf<"mafia">;

export interface News {
  phrase: Phrase;
  /** Of the player who has gone, if it is shown. */
  role?: MafiaRole | null;
}

export function seatsOf({ players }: View, role: MafiaRole): Seat[] {
  return players.flatMap((player, seat) => (player.role === role ? seat : []));
}

/** Those of the vote that is open now. */
function votesOf({ phase, rounds }: View): MafiaTally[] {
  return phase === "vote" ? (rounds.at(-1)?.votes ?? []) : [];
}

/** Null is nobody. */
export function votersFor(view: View, seat: Seat | null): Seat[] {
  return votesOf(view).find((tally) => tally.seat === seat)?.by ?? [];
}

/** How the last night or vote ended. */
export function newsOf(view: View): News {
  const { phase, rounds } = view;
  if (phase !== "night") return death(view, rounds.at(-1)?.killed, "killed", "no_death");
  if (rounds.length > 1) return death(view, rounds.at(-2)?.voted_out, "voted_out", "no_verdict");
  return { phrase: { id: "mafia-first_night", args: { count: view.mafia } } };
}

function death(view: View, seat: Seat | null | undefined, some: string, none: string): News {
  if (typeof seat !== "number") return { phrase: { id: `mafia-${none}` } };
  const role = view.players[seat]?.role;
  const withRole = role && {
    id: "mafia-with_role",
    args: { name: { seat }, role: { phrase: { id: "mafia-role", args: { role } } } },
  };
  const name = withRole ? { phrase: withRole } : { seat };
  return { phrase: { id: `mafia-${some}`, args: { name } }, role };
}

/** How far the phase has got. */
export function progressOf(view: View): Phrase {
  const of = view.players.filter(({ alive }) => alive).length;
  if (view.phase === "night") return { id: "mafia-named", args: { count: view.named, of } };
  if (view.phase === "day") {
    const args = { count: view.ready.length, of: Math.floor(of / 2) + 1 };
    return { id: "mafia-ready_so_far", args };
  }
  return {
    id: "web-mafia-voted",
    args: { count: votesOf(view).flatMap(({ by }) => by).length, of },
  };
}

export function artOf({ phase, winner }: View): string {
  if (phase !== "over") return `mafia/${phase}`;
  return `mafia/${winner === "mafia" ? "mafia" : winner ? "day" : "vote"}`;
}

// What a tap on a card or a button means.

import type { DurakAction, DurakCard, DurakView, Seat } from "../../protocol";
import { faceOf } from "./cards";

/** Whether several attacks can lie unbeaten, and so several players can move at once. */
export function hasOpenAttacks({ rules }: DurakView): boolean {
  return rules !== undefined && (rules.transfer || rules.throw_in !== "off");
}

/** Whether the attacker's word alone discards the table. It repeats the server's `ends_bout`. */
export function endsBout({ rules, taking, players }: DurakView): boolean {
  const playing = players.filter(({ excluded, place }) => !excluded && place === null);
  return !taking && ((rules?.throw_in ?? "off") === "off" || playing.length === 2);
}

export function usesOf(card: DurakCard | undefined, actions: DurakAction[]): DurakAction[] {
  return actions.filter((action) => "card" in action && action.card === card);
}

/** What was probably meant by a card that has no use, so that the refusal gives the right reason. */
export function attemptWith(card: DurakCard, view: DurakView, viewer: Seat | null): DurakAction {
  if (viewer !== view.defender) return { type: "attack", card };
  const matches = view.table.some(
    ({ attack, defence }) => !defence && faceOf(attack).rank === faceOf(card).rank,
  );
  return { type: matches && view.rules?.transfer ? "transfer" : "defend", card };
}

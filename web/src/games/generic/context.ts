// What every part of the generic table needs, however deep it lies.

import { createContext } from "svelte";

import type { MoveIndex } from "../../protocol";
import type { Spot } from "../../table/cards/travel";
import type { Player } from "../types";

export interface TableContext {
  readonly players: Player[];
  /** Where a piece that has just appeared came from. Nowhere, if it was there on arriving. */
  readonly source: Spot | undefined;
  /** Makes the move at this place in the state's `actions`. */
  pick(move: MoveIndex): void;
}

export const [getTable, setTable] = createContext<TableContext>();

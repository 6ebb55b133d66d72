// The game tables that have been fetched so far.

import type { Component } from "svelte";

import type { GameAction, GameId } from "../protocol";
import { lookOf } from ".";
import type { TableProps } from "./look";

/** Null for a table that could not be fetched, as after an upgrade of the server. */
export const tables = $state<
  Partial<Record<GameId, Component<TableProps<GameId, GameAction>> | null>>
>({});

export function fetchTable(game: GameId) {
  lookOf(game)
    .loadTable()
    .then(
      (module) => (tables[game] = module.default),
      () => (tables[game] = null),
    );
}

// The game tables that have been fetched so far.

// Every table needs these, and they weigh less inside the first load than as files of their own.
import "../table/MoveButton.svelte";
import "../table/Prompt.svelte";
import "../table/Seats.svelte";

import type { Component } from "svelte";

import { words } from "../app/words.svelte";
import type { GameAction, GameId } from "../protocol";
import { lookOf } from ".";
import type { TableProps } from "./look";

/** Null for a table that could not be fetched, as after an upgrade of the server. */
export const tables = $state<
  Partial<Record<GameId, Component<TableProps<GameId, GameAction>> | null>>
>({});

export function fetchTable(game: GameId) {
  const look = lookOf(game);
  Promise.all([look.loadTable(), look.words && words.extend(look.words)]).then(
    ([module]) => (tables[game] = module.default),
    () => (tables[game] = null),
  );
}

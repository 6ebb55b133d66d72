// The game tables that have been fetched so far.

// Every table needs these, and they weigh less inside the first load than as files of their own.
import "../table/MoveButton.svelte";
import "../table/Prompt.svelte";
import "../table/Seats.svelte";

import type { Component } from "svelte";
import GAME_WORDS from "words:games";

import { words } from "../app/words.svelte";
import type { GameId } from "../protocol";
import { rendererOf } from ".";
import type { TableProps } from "./types";

/**
 * A game's phrases can be said once its table is here.
 * Null for a table that could not be fetched, as after an upgrade of the server.
 */
export const tables = $state<Partial<Record<GameId, Component<TableProps> | null>>>({});

export function fetchWords(game: GameId): Promise<void> {
  return words.extend(GAME_WORDS[game]);
}

export function fetchTable(game: GameId) {
  const renderer = rendererOf(game);
  const ownWords = renderer.words && words.extend(renderer.words);
  Promise.all([renderer.table(), fetchWords(game), ownWords]).then(
    ([module]) => (tables[game] = module.default),
    () => (tables[game] = null),
  );
}

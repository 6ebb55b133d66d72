// The games, and which table draws each. One that has no table of its own needs nothing here.

import type { Component } from "svelte";

import type { Sources } from "../app/words.svelte";
import { CATALOG } from "../catalog";
import type { GameId } from "../protocol";
import type { PositionProps, TableProps } from "./types";

export const GAMES = Object.keys(CATALOG) as GameId[];

interface Renderer {
  table(): Promise<{ default: Component<TableProps> }>;
  position(): Promise<{ default: Component<PositionProps> }>;
  /** Besides the game's own, which include any `web_GAME.ftl`. */
  words?: Sources;
}

const OWN: Partial<Record<GameId, Record<"table" | "position", () => Promise<unknown>>>> = {
  dice_board: {
    table: () => import("./dice_board/Table.svelte"),
    position: () => import("./dice_board/Position.svelte"),
  },
  durak: {
    table: () => import("./durak/Table.svelte"),
    position: () => import("./durak/Position.svelte"),
  },
  uno: {
    table: () => import("./uno/Table.svelte"),
    position: () => import("./uno/Position.svelte"),
  },
};

const GENERIC: Renderer = {
  table: () => import("./generic/Table.svelte"),
  position: () => import("./generic/Position.svelte"),
  words: { en: () => import("words:en/web_generic"), ru: () => import("words:ru/web_generic") },
};

/** The query that asks for scenes, without the zones and controls of games with their own table. */
export const DESCRIBED = `describe=1&draws=${Object.keys(OWN).join()}`;

/** The server pairs each game with its own views, actions and events, which types cannot see. */
export function rendererOf(game: GameId): Renderer {
  return (OWN[game] as Renderer | undefined) ?? GENERIC;
}

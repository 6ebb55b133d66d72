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

type OwnRenderer = Record<"table" | "position", () => Promise<unknown>> & Pick<Renderer, "words">;

/** The party games' tables share parts with the generic one, and so its words. */
const GENERIC_WORDS: Sources = {
  en: () => import("words:en/web_generic"),
  ru: () => import("words:ru/web_generic"),
};

const OWN: Partial<Record<GameId, OwnRenderer>> = {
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
  mafia: {
    table: () => import("./mafia/Table.svelte"),
    position: () => import("./mafia/Position.svelte"),
    words: GENERIC_WORDS,
  },
  spy: {
    table: () => import("./spy/Table.svelte"),
    position: () => import("./spy/Position.svelte"),
    words: GENERIC_WORDS,
  },
  clues: {
    table: () => import("./clues/Table.svelte"),
    position: () => import("./clues/Position.svelte"),
    words: GENERIC_WORDS,
  },
};

const GENERIC: Renderer = {
  table: () => import("./generic/Table.svelte"),
  position: () => import("./generic/Position.svelte"),
  words: GENERIC_WORDS,
};

/** The query that asks for scenes, without the zones and controls of games with their own table. */
export const DESCRIBED = `describe=1&draws=${Object.keys(OWN).join()}`;

/** The server pairs each game with its own views, actions and events, which types cannot see. */
export function rendererOf(game: GameId): Renderer {
  return (OWN[game] as Renderer | undefined) ?? GENERIC;
}

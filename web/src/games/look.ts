// What the web app needs from a game. Rules stay on the server: a table draws and sends `actions`.

import type { Component } from "svelte";

import type { Sources } from "../app/words.svelte";
import type { GameAction, GameEvent, GameId, GameView, Seat, SeatStatus } from "../protocol";

export type ViewOf<Game extends GameId> = Extract<GameView, { game: Game }>;
type EventOf<Game extends GameId> = Extract<GameEvent, { game: Game }>;

export interface Player {
  seat: Seat;
  name: string;
  status: SeatStatus;
  connected: boolean;
}

export interface Deadline {
  /** On the scale of `performance.now()`. */
  at: number;
  totalMs: number;
}

/** All that a table may use. It knows nothing of rooms or sockets, so a replay can drive it too. */
export interface TableProps<Game extends GameId, Action extends GameAction> {
  view: ViewOf<Game>;
  actions: Action[];
  /** What led to this view, for animation only. */
  events: EventOf<Game>[];
  players: Player[];
  /** Null for a spectator. */
  viewer: Seat | null;
  awaiting: Seat | null;
  deadline: Deadline | null;
  act: (action: Action) => void;
  /** A replay's line in place of the prompt. With one, the table shows no buttons. */
  caption?: string;
}

export interface Look<Game extends GameId, Action extends GameAction> {
  /** The picture on the game's box. */
  Cover: Component;
  /** Tables are fetched when a room chooses their game. */
  loadTable(): Promise<{ default: Component<TableProps<Game, Action>> }>;
  /** The table's own words, unless they are in the first load. `tell` cannot use them. */
  words?: Sources;
  /** A finished match in miniature, for the history. */
  loadPosition(): Promise<{ default: Component<{ view: ViewOf<Game> }> }>;
  /** An event as one sentence; null if it needs no words. */
  tell(event: EventOf<Game>, name: (seat: Seat) => string): string | null;
  /** Whether an event is the reason for those after it, and so must not be scrolled away by them. */
  isVerdict?(event: EventOf<Game>): boolean;
  /** Whether a player has their place already, while the others play on. */
  hasFinished?(view: ViewOf<Game>, seat: Seat): boolean;
  /** A word beside a player in the final ranking. */
  remark?(view: ViewOf<Game>, seat: Seat): string | null;
}

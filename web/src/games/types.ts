// What a table is given. Rules stay on the server: a table draws, and sends one of `actions`.

import type { GameAction, GameEvent, GameId, GameView } from "../protocol";
import type { Scene, Seat, SeatStatus, TextInput, Told } from "../protocol";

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
export interface TableProps<Game extends GameId = GameId, Action extends GameAction = GameAction> {
  view: ViewOf<Game>;
  /** The game's own description of the view. For a table of its own it has no zones or controls. */
  scene: Scene;
  actions: Action[];
  /** The moves that take text. */
  inputs: TextInput[];
  /** What led to this view, for animation only. */
  events: EventOf<Game>[];
  /** The same in the game's words. */
  told: Told[];
  players: Player[];
  /** Null for a spectator. */
  viewer: Seat | null;
  awaiting: Seat[];
  /** Whether the viewer owes a move. In a secret vote their seat stays in `awaiting` after it. */
  awaited: boolean;
  deadline: Deadline | null;
  /** The line that says what to do, or what is going on. */
  prompt: string;
  /** In a replay a table shows no buttons. */
  replaying: boolean;
  /** On a big screen, which nobody can scroll. */
  unattended: boolean;
  /** A move replaces one that is still on its way, unless it goes `alongside`. */
  act: (action: Action, alongside?: boolean) => void;
}

/** A finished match in miniature, for the history. */
export interface PositionProps {
  view: GameView;
  scene: Scene;
}

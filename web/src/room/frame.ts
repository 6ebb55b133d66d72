// A room's state in the terms that a table draws: the same for a member and for a big screen.

import { nameOf } from "../app/words.svelte";
import type { Deadline, Player } from "../games/types";
import type {
  ClockInfo,
  Event,
  GameEvent,
  GameView,
  RoomInfo,
  Scene,
  State,
  Told,
} from "../protocol";

export interface Frame extends State {
  room: RoomInfo;
  /** Null in the lobby. */
  scene: Scene | null;
  deadline: Deadline | null;
  /** The end of `host_clock`. */
  hostDeadline: Deadline | null;
  /** The events that have just happened, as opposed to history. */
  news: Event[];
}

function deadlineOf(clock?: ClockInfo | null): Deadline | null {
  return clock ? { at: performance.now() + clock.left_ms, totalMs: clock.total_ms } : null;
}

/** Call it as the state arrives, which is when its clock is right. */
export function frameOf(state: State, room: RoomInfo): Frame {
  return {
    ...state,
    room,
    scene: state.described?.scene ?? null,
    deadline: deadlineOf(state.clock),
    hostDeadline: deadlineOf(state.host_clock),
    news: state.gap ? [] : state.events,
  };
}

export function playersOf({ seats, members, queue }: RoomInfo): Player[] {
  return seats.map((info, seat) => {
    const member = members.find(({ id }) => id === info.id);
    // One who gave way as the match ended is not known to be offline.
    const connected =
      info.bot !== null || (member?.connected ?? queue.some(({ id }) => id === info.id));
    return { seat, name: nameOf(info), status: info.status, connected };
  });
}

/** What a table is given alike by a member's page and by a big screen. */
export function tableOf(frame: Frame, view: GameView) {
  const { news, scene, deadline, turn } = frame;
  const events = news.filter(
    (event): event is GameEvent => "game" in event && event.game === view.game,
  );
  const told = news.flatMap((_, index): Told | [] => frame.described?.told[index] ?? []);
  const { paused } = frame.room;
  return { view, scene, events, told, awaiting: frame.awaiting_seats, deadline, turn, paused };
}

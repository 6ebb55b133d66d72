// A room's state in the terms that a table draws: the same for a member and for a big screen.

import { nameOf } from "../app/words.svelte";
import type { Deadline, Player } from "../games/look";
import type { Event, GameEvent, GameView, RoomInfo, State } from "../protocol";

export interface Scene extends State {
  room: RoomInfo;
  deadline: Deadline | null;
  /** The events that have just happened, as opposed to history. */
  news: Event[];
}

/** Call it as the state arrives, which is when its clock is right. */
export function sceneOf(state: State, room: RoomInfo): Scene {
  const { clock } = state;
  return {
    ...state,
    room,
    deadline: clock && { at: performance.now() + clock.left_ms, totalMs: clock.total_ms },
    news: state.gap ? [] : state.events,
  };
}

export function playersOf({ seats, members }: RoomInfo): Player[] {
  return seats.map((info, seat) => {
    const member = members.find(({ id }) => id === info.id);
    const connected = info.bot !== null || member?.connected === true;
    return { seat, name: nameOf(info), status: info.status, connected };
  });
}

export function gameNews({ news }: Scene, { game }: GameView): GameEvent[] {
  return news.filter((event): event is GameEvent => "game" in event && event.game === game);
}

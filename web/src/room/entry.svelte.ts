// The tournament that the user has entered, remembered so that any page can call them to a table.

import { recall, remember } from "../app/storage";
import type { RoomCode } from "../protocol";
import type { Snapshot } from "./live.svelte";

class TournamentEntry {
  hall = $state(recall("hall"));
  /** Its rooms that this tab knows of. They lead the player on by themselves. */
  rooms = $state.raw<(RoomCode | null | undefined)[]>([this.hall]);

  /** Call it with each state of any room. */
  note({ room, you, me }: Snapshot) {
    const hall = room.tournament ? room.code : room.fixture?.hall;
    if (me && hall && hall !== this.hall && room.tournament?.stage !== "over") this.#set(hall);
    if (hall !== this.hall) return;
    if (room.tournament && (!me || room.tournament.stage === "over")) this.forget();
    else this.rooms = [hall, room.code, you.go_to];
  }

  forget() {
    this.#set(null);
  }

  #set(hall: RoomCode | null) {
    this.hall = hall;
    remember("hall", hall);
  }
}

export const entry = new TournamentEntry();

// What a party game says of each player.

import type { Seat } from "../../protocol";

export interface Plate {
  seat: Seat;
  /** Under the name. */
  tag?: string;
  /** An emblem in place of the seat's mark. */
  art?: string;
  out?: boolean;
  /** The viewer's choice. */
  chosen?: boolean;
  /** Who has voted for this player. */
  voters?: Seat[];
  press?: () => void;
}

// Following a bout through its events, for the moment when the view has already moved on.

import type { DurakEvent, DurakPair, Seat } from "../../protocol";

interface EndedBout {
  pairs: DurakPair[];
  /** Null when the cards were discarded. */
  taker: Seat | null;
  /** Whether its last card came with its end, and so was never seen on the table. */
  unseen: boolean;
}

/** The bout that `events` end, if they do. `before` is the table that they start from. */
export function endedBout(before: DurakPair[], events: DurakEvent[]): EndedBout | null {
  let pairs = before;
  for (const event of events) {
    if (event.type === "attacked") {
      pairs = [...(event.added ? pairs : []), { attack: event.card, defence: null }];
    } else if (event.type === "transferred") {
      pairs = [...pairs, { attack: event.card, defence: null }];
    } else if (event.type === "defended") {
      const covered = { attack: event.against, defence: event.card };
      const at = pairs.findIndex(({ attack }) => attack === event.against);
      pairs =
        at < 0 ? [...pairs, covered] : pairs.map((pair, index) => (index === at ? covered : pair));
    } else if (event.type === "took" || event.type === "beat_off") {
      return { pairs, taker: event.type === "took" ? event.seat : null, unseen: pairs !== before };
    }
  }
  return null;
}

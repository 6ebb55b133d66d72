// Cards that fly to another player's seat whenever their count rises.

import type { Seat, SeatNote } from "../../protocol";
import type { Flight } from "../../table/cards/travel";

const cardsIn = ({ holding }: SeatNote) => (holding && "cards" in holding ? holding.cards : 0);

/** Create it while a component starts. */
export class DrawnCards {
  flights = $state.raw<Flight[]>([]);

  constructor(notes: () => SeatNote[], isNews: () => boolean, viewer: () => Seat | null) {
    let before: number[] = [];
    $effect(() => {
      const counts = notes().map(cardsIn);
      this.flights = counts.flatMap((held, seat): Flight[] => {
        const count = held - (before[seat] ?? 0);
        const flies = isNews() && count > 0 && seat !== viewer();
        return flies ? [{ from: "deck", to: `seat-${seat}`, count }] : [];
      });
      before = counts;
    });
  }
}

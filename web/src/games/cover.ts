// Where the pieces of a game's cover go, in a picture of 120 by 90.

import { COVERS } from "../covers";
import type { Face, GameId, Piece, Zone } from "../protocol";

interface Placed {
  face: Face;
  /** For a face that is 40 units wide and centred on the origin. */
  transform: string;
}

function fan(cards: Piece[]): Placed[] {
  return cards.map(({ face }, at) => ({
    face,
    transform: `translate(60 122) rotate(${(at - (cards.length - 1) / 2) * 15}) translate(0 -80) scale(.88)`,
  }));
}

function inRows(rows: Piece[][], tilt: number): Placed[] {
  const step = Math.min(80 / rows.length, ...rows.map((row) => 108 / row.length));
  return rows.flatMap((row, down) =>
    row.map(({ face }, across) => {
      const x = 60 + (across - (row.length - 1) / 2) * step;
      const y = 45 + (down - (rows.length - 1) / 2) * step;
      const turn = (across + down) % 2 ? tilt : -tilt;
      return { face, transform: `translate(${x} ${y}) rotate(${turn}) scale(${step / 46})` };
    }),
  );
}

/** A game that exists only in tests has no cover. */
export function layOutCover(game: GameId): Placed[] {
  const zones = (COVERS[game] as Zone[] | undefined) ?? [];
  const grid = zones.find((zone) => zone.type === "grid");
  if (grid) {
    const { cells, columns } = grid;
    const starts = [...cells.keys()].filter((at) => at % columns === 0);
    return inRows(
      starts.map((at) => cells.slice(at, at + columns)),
      0,
    );
  }
  const rows = zones.flatMap((zone) => ("pieces" in zone ? [zone.pieces] : []));
  const last = rows.at(-1);
  // Two rows of cards would be too small to make out.
  return last?.[0]?.face.type.endsWith("card") ? fan(last) : inRows(rows, 7);
}

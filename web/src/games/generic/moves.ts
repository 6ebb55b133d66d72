// Which part of the table offers each move, so that none is offered twice.

import type {
  Button,
  Control,
  ControlGroup,
  MoveIndex,
  Piece,
  Scene,
  Seat,
  Zone,
} from "../../protocol";

function piecesOf(zone: Zone): Piece[] {
  if (zone.type === "grid") return zone.cells;
  if (zone.type === "spread") return zone.hands.flatMap(({ pieces }) => pieces);
  return "pieces" in zone ? zone.pieces : [];
}

export function movesOnPieces(zones: Zone[]): MoveIndex[] {
  return zones.flatMap(piecesOf).flatMap(({ action }) => action ?? []);
}

/** The player whose name is all that a button says. */
function seatNamedBy({ label }: Button): Seat | undefined {
  const arg = label.id === "scene-just" ? label.args?.it : undefined;
  if (typeof arg !== "object" || !("face" in arg)) return;
  return arg.face.type === "player" ? arg.face.seat : undefined;
}

/**
 * The moves that can be made by pressing one of `seats`. There are none if a seat is named twice,
 * since a press could then mean either.
 */
export function movesOnSeats({ controls }: Scene, seats: Seat[]): Map<Seat, MoveIndex> {
  const named = controls
    .flatMap((group) => group.controls)
    .flatMap((control): [Seat, MoveIndex][] => {
      if (control.type !== "button" || control.action === undefined) return [];
      const seat = seatNamedBy(control);
      return seat !== undefined && seats.includes(seat) ? [[seat, control.action]] : [];
    });
  const moves = new Map(named);
  return moves.size === named.length ? moves : new Map<Seat, MoveIndex>();
}

/** The controls without the buttons for moves that are `offered` elsewhere. */
export function controlsBesides({ controls }: Scene, offered: MoveIndex[]): ControlGroup[] {
  const isNeeded = (control: Control) =>
    control.type !== "button" || control.action === undefined || !offered.includes(control.action);
  return controls
    .map((group) => ({ ...group, controls: group.controls.filter(isNeeded) }))
    .filter((group) => group.controls.length > 0);
}

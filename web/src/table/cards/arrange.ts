// Where the cards of a hand go: one fan while they fit, then overlapping rows.

/** A card's width over its height. */
const SHAPE = 5 / 7;
/** The least of a card that stays uncovered: its index, and enough for a finger. */
const MIN_STEP = 26;
const INDEX_WIDTH = 0.35;
const ROW_STEP = 0.48;
/** Further rows keep this size, and scroll. */
const MAX_ROWS_IN_VIEW = 3;
/** Above and below a fan, for raised cards and for its curve. */
const HEADROOM = 18;
const SAG = 12;

interface Arrangement {
  cardWidth: number;
  fanned: boolean;
  height: number;
  /** Each card's top left corner, and its tilt in degrees. */
  places: { x: number; y: number; tilt: number }[];
}

function capacity(width: number, cardWidth: number): number {
  const step = Math.max(MIN_STEP, cardWidth * INDEX_WIDTH);
  return Math.max(1, Math.floor((width - cardWidth) / step) + 1);
}

/** The left edges of `count` cards, centred in `width`. */
function spread(count: number, width: number, cardWidth: number): number[] {
  const step = Math.min(cardWidth * 0.8, (width - cardWidth) / Math.max(1, count - 1));
  const left = (width - cardWidth - step * (count - 1)) / 2;
  return Array.from({ length: count }, (_, index) => left + index * step);
}

export function arrange(count: number, width: number, height: number): Arrangement {
  const fanWidth = width - 2 * SAG;
  const fullWidth = (height - HEADROOM - SAG - 6) * SHAPE;
  // Large cards shrink to stay in one fan, for as long as that makes room.
  const fitting = Math.floor(fanWidth / (1 + INDEX_WIDTH * (count - 1)));
  const cardWidth = Math.min(fullWidth, Math.max(fitting, MIN_STEP / INDEX_WIDTH));
  if (count > capacity(fanWidth, cardWidth)) return inRows(count, width, height);

  const top = HEADROOM + (fullWidth - cardWidth) / SHAPE / 2;
  const places = spread(count, fanWidth, cardWidth).map((x, index) => {
    const offCentre = (2 * index - (count - 1)) / Math.max(5, count - 1);
    return { x: x + SAG, y: top + SAG * offCentre ** 2, tilt: 8 * offCentre };
  });
  return { cardWidth, fanned: true, height, places };
}

function inRows(count: number, width: number, height: number): Arrangement {
  const widthFor = (rows: number) =>
    (SHAPE * (height - 6)) / (1 + ROW_STEP * (Math.min(rows, MAX_ROWS_IN_VIEW) - 1));
  let rows = 2;
  while (rows * capacity(width, widthFor(rows)) < count) rows++;

  const cardWidth = widthFor(rows);
  const rowStep = (cardWidth / SHAPE) * ROW_STEP;
  const columns = spread(Math.ceil(count / rows), width, cardWidth);
  const places = Array.from({ length: count }, (_, index) => ({
    x: columns[index % columns.length] ?? 0,
    y: 3 + Math.floor(index / columns.length) * rowStep,
    tilt: 0,
  }));
  const hidden = Math.max(0, rows - MAX_ROWS_IN_VIEW) * rowStep;
  return { cardWidth, fanned: false, height: height + hidden, places };
}

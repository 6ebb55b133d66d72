// The figures that Igroteka is held to. Each is worked out within one round.

import type { Figures } from "./load.ts";
import type { Section } from "./options.ts";

/** NaN for what was not measured. */
export type Round = (section: Section, target: string, figure: keyof Figures) => number;

export interface Goal {
  name: string;
  of: (round: Round) => number;
  atMost: number;
}

const ours = (section: Section, figure: keyof Figures) => (round: Round) =>
  round(section, "igroteka", figure);

/** One target's figure over the lowest of the others'. */
function ratio(section: Section, figure: keyof Figures, target: string, ...others: string[]) {
  return (round: Round) =>
    round(section, target, figure) /
    Math.min(...others.map((other) => round(section, other, figure)));
}

const PEERS = ["boardgameio", "colyseus"];

export const GOALS: Goal[] = [
  {
    name: "CPU per action, paced, ÷ Colyseus's",
    of: ratio("paced", "cpuUs", "igroteka", "colyseus"),
    atMost: 1,
  },
  {
    name: "CPU per action, closed loop, ÷ Colyseus's",
    of: ratio("closed", "cpuUs", "igroteka", "colyseus"),
    atMost: 0.75,
  },
  {
    name: "CPU per action, closed loop, ÷ boardgame.io's",
    of: ratio("closed", "cpuUs", "igroteka", "boardgameio"),
    atMost: 0.25,
  },
  {
    name: "CPU per action, closed loop, ÷ the relay's",
    of: ratio("closed", "cpuUs", "igroteka", "relay"),
    atMost: 2,
  },
  { name: "Written per action, closed loop, KB", of: ours("closed", "writtenKb"), atMost: 3 },
  { name: "Written per action, paced, KB", of: ours("paced", "writtenKb"), atMost: 5 },
  ...Object.entries({ dice_board: 2.1, durak: 4.5, uno: 14.75 }).map(([game, atMost]) => ({
    name: `Stored per match of ${game}, KB`,
    of: (round: Round) => round("history", game, "storedKb"),
    atMost,
  })),
  {
    name: "Frames to a tournament's entrant, KiB",
    of: ours("tournament", "entrantKiB"),
    atMost: 1024,
  },
  { name: "Paced p50, ms", of: ours("paced", "p50Ms"), atMost: 3 },
  {
    name: "Paced p99 ÷ the better peer's",
    of: ratio("paced", "p99Ms", "igroteka", ...PEERS),
    atMost: 1,
  },
  { name: "Memory per player, KiB", of: ours("paced", "kibPerPlayer"), atMost: 10 },
  { name: "Idle memory, MiB", of: ours("idle", "idleMiB"), atMost: 20 },
  {
    name: "Start-up ÷ the quicker peer's",
    of: ratio("idle", "startUpMs", "igroteka", ...PEERS),
    atMost: 0.25,
  },
  {
    name: "CPU per action, many players ÷ few",
    of: ratio("scale", "cpuUs", "many", "few"),
    atMost: 1.2,
  },
  {
    name: "Memory per player, many players ÷ few",
    of: ratio("scale", "kibPerPlayer", "many", "few"),
    atMost: 1.2,
  },
  {
    name: "Start-up, full database ÷ (2 × empty + 100 ms)",
    of: (round) =>
      round("stored", "full", "startUpMs") / (2 * round("stored", "empty", "startUpMs") + 100),
    atMost: 1,
  },
  {
    name: "CPU per action, Durak ÷ Dice Board",
    of: ratio("games", "cpuUs", "durak", "dice_board"),
    atMost: 1.5,
  },
  {
    name: "CPU per action, UNO ÷ Dice Board",
    of: ratio("games", "cpuUs", "uno", "dice_board"),
    atMost: 1.5,
  },
  {
    name: "CPU per action and player, Mafia of 16 ÷ Dice Board",
    of: ratio("games", "cpuUsPerViewer", "mafia", "dice_board"),
    atMost: 1.5,
  },
];

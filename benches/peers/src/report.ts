// The results as Markdown.

import { cpus, totalmem } from "node:os";
import { GOALS, type Round } from "./goals.ts";
import type { Figures } from "./load.ts";
import { median } from "./numbers.ts";
import { options, type Section, sized } from "./options.ts";
import { CLOSED, PACED, SCALE, STORED } from "./runs.ts";
import { SEATS } from "./servers/rules.ts";

export interface Result {
  round: number;
  section: Section;
  target: string;
  figures: Partial<Figures>;
}

/** In percent of a core. */
const SATURATED = 90;
const DISTURBING = 25;

const count = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 0 });
const players = (rooms: number) => count(sized(rooms) * SEATS);

const TITLES: Record<Section, string> = {
  idle: "Idle",
  closed: `Closed loop, ${players(CLOSED.rooms)} players`,
  paced: `Paced, ${players(PACED.rooms)} players`,
  games: `Igroteka's ceiling: closed loop, ${players(CLOSED.rooms)} players, native driver`,
  history: "A finished match of four players",
  tournament: "One entrant of 64, in 8 rounds at tables of two",
  scale: `${players(SCALE.few)} players and ${players(SCALE.many)}: paced, native driver`,
  stored: `An empty database, and one of ${count(sized(STORED.matches))} matches and ${count(sized(STORED.rooms))} rooms`,
  postgres: `PostgreSQL: ${players(CLOSED.rooms)} players closed or ${players(PACED.rooms)} paced, native driver`,
};

const ROWS: [keyof Figures, string][] = [
  ["startUpMs", "Launch to first answer, ms"],
  ["idleMiB", "Memory, MiB"],
  ["cpuUs", "Server CPU per action, µs"],
  ["cpuUsPerViewer", "The same per player, µs"],
  ["postgresCpuUs", "PostgreSQL CPU per action, µs"],
  ["actionsPerS", "Actions a second"],
  ["p50Ms", "Move to last client, p50, ms"],
  ["p99Ms", "Move to last client, p99, ms"],
  ["writtenKb", "Written to disk per action, KB"],
  ["storedKb", "Stored, KB"],
  ["entrantKiB", "Frames, mean, KiB"],
  ["mostEntrantKiB", "Frames, most, KiB"],
  ["pagesKiB", "Rooms' pages over HTTP, KiB"],
  ["kibPerPlayer", "Memory per player, KiB"],
  ["bytesPerUpdate", "Bytes per action and player"],
  ["matches", "Matches finished"],
  ["serverBusy", "Server, % of a core"],
  ["postgresBusy", "PostgreSQL, % of a core"],
  ["driverBusy", "Driver, % of a core"],
];

function shown(value: number): string {
  return Math.abs(value) >= 100
    ? count(value)
    : String(Number(value.toPrecision(value < 0.1 ? 2 : 3)));
}

function medianAndRange(values: number[]): string {
  if (values.length < 2) return values.map(shown).join("");
  return `${shown(median(values))} (${shown(Math.min(...values))}–${shown(Math.max(...values))})`;
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

/** What a reader has to know before trusting a run's figures. */
function caveats({ driverBusy = 0, othersBusy = 0, ...figures }: Partial<Figures>): string[] {
  const { actionsPerS = 0, offeredPerS = 0, driverLagP99Ms = 0, p99Ms = 0 } = figures;
  return [
    driverBusy >= SATURATED && "the driver was the limit",
    driverLagP99Ms > Math.max(5, p99Ms / 2) && "the driver's pauses are in p99",
    actionsPerS < 0.95 * offeredPerS && "fell behind the pace",
    othersBusy >= DISTURBING && "the machine was not quiet",
  ].filter((caveat) => caveat !== false);
}

function caveatsOf(runs: Partial<Figures>[]): string {
  const all = runs.flatMap(caveats);
  const often = (caveat: string) => all.filter((it) => it === caveat).length;
  return [...new Set(all)].map((it) => `${it} (${often(it)} of ${runs.length})`).join("; ");
}

function sectionTable(section: Section, results: Result[]): string[] {
  const own = results.filter((result) => result.section === section);
  const targets = [...new Set(own.map(({ target }) => target))];
  const columns = targets.map((target) =>
    own.filter((it) => it.target === target).map((it) => it.figures),
  );
  const rows = [
    ...ROWS.map(([figure, label]) => [
      label,
      ...columns.map((runs) => medianAndRange(runs.flatMap((figures) => figures[figure] ?? []))),
    ]),
    ["Caveats", ...columns.map(caveatsOf)],
  ].filter((row) => row.slice(1).some(Boolean));
  return own.length ? [`### ${TITLES[section]}`, table(["", ...targets], rows)] : [];
}

function goalsTable(results: Result[]): string[] {
  const rounds = [...new Set(results.map(({ round }) => round))].map(
    (round): Round =>
      (section, target, figure) =>
        results.find((it) => it.round === round && it.section === section && it.target === target)
          ?.figures[figure] ?? NaN,
  );
  const rows = GOALS.flatMap(({ name, of, atMost }) => {
    const values = rounds.map(of).filter(Number.isFinite);
    const verdict = `${atMost}: ${median(values) <= atMost ? "met" : "**missed**"}`;
    return values.length ? [[name, medianAndRange(values), verdict]] : [];
  });
  return rows.length ? ["### Goals", table(["", "Measured", "At most"], rows)] : [];
}

export function report(results: Result[]): string {
  const machine = `${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown CPU"}, ${count(totalmem() / 2 ** 30)} GiB`;
  return [
    `Median (range) of ${options.rounds}, on ${machine}, with Node.js ${process.versions.node}.`,
    ...goalsTable(results),
    ...options.sections.flatMap((section) => sectionTable(section, results)),
  ].join("\n\n");
}

// Everything that is measured. Each run has servers of its own.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { apply, type Figures, type Load } from "./load.ts";
import { options, type Section, sized } from "./options.ts";
import {
  CORES,
  firstLine,
  launch,
  scratchFolder,
  type Server,
  startPostgres,
  startServer,
} from "./processes.ts";
import { AS_THE_WEB_APP, type Built, native, script, seldomPausingScript } from "./programs.ts";
import { residentKiB } from "./usage.ts";

export interface Run {
  section: Section;
  target: string;
  needs: Built[];
  /** Runs only when `--targets` names it. */
  optional?: boolean;
  measure(): Promise<Partial<Figures>>;
}

export const CLOSED: Load = { rooms: 250, paced: false, warm: 4, measure: 5 };
/** Thirty seconds take in one emptying of Igroteka's journal, and the servers' pings. */
export const PACED: Load = { rooms: 1000, paced: true, warm: 4, measure: 30 };
export const STORED = { rooms: 10_000, matches: 100_000 };
export const SCALE = { few: 400, many: 4000 };
/** With no JIT compiler on either side, there is little to warm up. */
const BRIEF = { warm: 2, measure: 4 };
const THREE_GAMES = ["dice_board", "durak", "uno"];
const SETTLE_MS = 1000;

function igroteka(
  data = scratchFolder(),
  cores = CORES.server,
  ...flags: string[]
): Promise<Server> {
  const serve = ["serve", "--listen", "127.0.0.1:0", "--data", data, "--no-rate-limits"];
  // A request that has to read the database.
  return startServer(
    cores,
    native("igroteka", ...serve, ...flags, ...options.flags),
    "/api/rooms/AAAAAA",
  );
}

const peer = (command: string[]) => startServer(CORES.server, command, "/");

async function atRest({ pid, startUpMs }: Server): Promise<Partial<Figures>> {
  await sleep(SETTLE_MS);
  return { startUpMs, idleMiB: residentKiB([pid]) / 1024 };
}

const RIVALS: (Pick<Run, "target" | "needs" | "optional"> & {
  start: () => Promise<Server>;
  protocol?: string;
})[] = [
  { target: "igroteka", needs: ["igroteka"], start: () => igroteka() },
  { target: "boardgameio", needs: [], start: () => peer(script("servers/boardgameio")) },
  { target: "colyseus", needs: [], start: () => peer(script("servers/colyseus")) },
  {
    target: "colyseus-timer",
    needs: [],
    optional: true,
    protocol: "colyseus",
    start: () => peer(script("servers/colyseus", "--timer")),
  },
  { target: "relay", needs: ["relay"], start: () => peer(native("relay")) },
];

const comparisons = RIVALS.flatMap(({ start, protocol, ...rival }): Run[] => {
  const under = (load: Load) => async () => {
    const servers = [await start()];
    // Memory per player is counted from here.
    if (load.paced) await sleep(SETTLE_MS);
    // At full load the larger heap would slow the driver, which is already the limit.
    const node = load.paced ? seldomPausingScript : script;
    const driver = node("driver", `--protocol=${protocol ?? rival.target}`, AS_THE_WEB_APP);
    return apply(load, { servers, driver, driverCores: CORES.driver });
  };
  return [
    { ...rival, section: "idle", measure: () => start().then(atRest) },
    { ...rival, section: "closed", measure: under(CLOSED) },
    { ...rival, section: "paced", measure: under(PACED) },
  ];
});

function natively(section: Section, target: string, load: Load, game = "dice_board"): Run {
  const measure = async () => {
    const [servers, driver] = [
      [await igroteka()],
      native("driver", `--game=${game}`, AS_THE_WEB_APP),
    ];
    return apply(load, { servers, driver, driverCores: CORES.driver });
  };
  return { section, target, needs: ["igroteka", "driver"], measure };
}

async function figuresOf(command: string[]): Promise<Partial<Figures>> {
  return JSON.parse(await firstLine(launch(CORES.driver, command))) as Partial<Figures>;
}

function history(game: string): Run {
  const measure = async () => {
    const data = scratchFolder();
    const [{ url }, database] = [await igroteka(data), join(data, "igroteka.db")];
    return figuresOf(native("storage", url, database, `--game=${game}`, `--matches=${sized(120)}`));
  };
  return { section: "history", target: game, needs: ["igroteka", "storage"], measure };
}

const tournament: Run = {
  section: "tournament",
  target: "igroteka",
  needs: ["igroteka", "tournament"],
  async measure() {
    // It shortens the breaks between rounds, in which nothing is sent.
    const { url } = await igroteka(scratchFolder(), CORES.server, "--bot-pace=10");
    return figuresOf(native("tournament", url, AS_THE_WEB_APP));
  },
};

async function makeDatabase(full: boolean): Promise<string> {
  const data = scratchFolder("benchmark");
  const server = await igroteka(data);
  if (full) {
    const sizes = [`--rooms=${sized(STORED.rooms)}`, `--matches=${sized(STORED.matches)}`];
    await launch(CORES.all, native("stock", server.url, join(data, "igroteka.db"), ...sizes)).ended;
  }
  await server.stop();
  return data;
}

function restart(target: "empty" | "full"): Run {
  // The rounds share it, because the full one is most of a gigabyte.
  let data: string | undefined;
  const measure = async () => {
    data ??= await makeDatabase(target === "full");
    return atRest(await igroteka(data));
  };
  return { section: "stored", target, needs: ["igroteka", "stock"], measure };
}

/** Nothing is pinned, because there are more processes than a small machine has cores. */
function onPostgres(layout: string, nodes: number, ...driverFlags: string[]): Run[] {
  return [CLOSED, PACED].map((load) => {
    const measure = async () => {
      const postgres = startPostgres();
      const node = () => igroteka(scratchFolder(), CORES.all, "--database-url", postgres.url);
      const servers = await Promise.all(Array.from({ length: nodes }, node));
      const driver = native("driver", AS_THE_WEB_APP, ...driverFlags);
      return apply({ ...load, ...BRIEF }, { servers, postgres, driver, driverCores: CORES.all });
    };
    const target = `${layout}-${load.paced ? "paced" : "closed"}`;
    return { section: "postgres", target, needs: ["igroteka", "driver"], measure };
  });
}

export const RUNS: Run[] = [
  ...comparisons,
  ...THREE_GAMES.map((game) => natively("games", game, { ...CLOSED, ...BRIEF, seats: 4 }, game)),
  natively("games", "mafia", { ...CLOSED, ...BRIEF, rooms: CLOSED.rooms / 4, seats: 16 }, "mafia"),
  ...THREE_GAMES.map(history),
  tournament,
  ...Object.entries(SCALE).map(([name, rooms]) =>
    natively("scale", name, { ...PACED, rooms, warm: BRIEF.warm, measure: 10 }),
  ),
  restart("empty"),
  restart("full"),
  ...onPostgres("one", 1),
  ...onPostgres("two", 2),
  ...onPostgres("spread", 2, "--spread"),
];

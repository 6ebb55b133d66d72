// One load on running servers: the driver's own figures, and what the processes used meanwhile.

import { createInterface } from "node:readline";
import { options, sized } from "./options.ts";
import { firstLine, launch } from "./processes.ts";
import { SEATS } from "./servers/rules.ts";
import { cpuMeter, diskMeter, machineMeter, residentKiB, withChildren } from "./usage.ts";

export interface Figures {
  startUpMs: number;
  idleMiB: number;
  actionsPerS: number;
  /** The actions a second that a paced load asked for. */
  offeredPerS: number;
  cpuUs: number;
  cpuUsPerViewer: number;
  postgresCpuUs: number;
  writtenKb: number;
  storedKb: number;
  entrantKiB: number;
  mostEntrantKiB: number;
  pagesKiB: number;
  p50Ms: number;
  p99Ms: number;
  kibPerPlayer: number;
  bytesPerUpdate: number;
  matches: number;
  serverBusy: number;
  postgresBusy: number;
  driverBusy: number;
  othersBusy: number;
  driverLagP99Ms: number;
}

/** Times are in seconds. */
export interface Load {
  rooms: number;
  /** Only the native driver seats another number than four. */
  seats?: number;
  paced: boolean;
  warm: number;
  measure: number;
}

export interface Rig {
  servers: { pid: number; url: string }[];
  postgres?: { pid: number };
  driver: string[];
  driverCores: string;
}

export async function apply(load: Load, rig: Rig): Promise<Partial<Figures>> {
  const { servers, postgres } = rig;
  const [pids, rooms] = [servers.map(({ pid }) => pid), sized(load.rooms)];
  const seats = load.seats ?? SEATS;
  const idleKiB = residentKiB(pids);
  const driver = launch(rig.driverCores, [
    ...rig.driver,
    ...servers.map(({ url }) => url),
    `--rooms=${rooms}`,
    `--warm=${options.warm ?? load.warm}`,
    `--measure=${options.measure ?? load.measure}`,
    ...(load.paced ? ["--paced"] : []),
    ...(load.seats ? [`--seats=${load.seats}`] : []),
    "--hold",
  ]);

  const marks = createInterface(driver.process.stderr);
  const measured = new Promise<Usage>((resolve) => {
    let stop: () => Usage;
    marks.on("line", (mark) => {
      if (mark === "measuring") stop = watch(pids, driver.pid, postgres?.pid);
      if (mark === "measured") resolve(stop());
    });
  });
  const seen = JSON.parse(await firstLine(driver)) as Pick<Figures, "actionsPerS">;
  const { loadedKiB, postgresBusy, writtenPerS, ...busy } = await Promise.race([
    measured,
    driver.ended as Promise<never>,
  ]);
  driver.process.stdin.end();
  await driver.ended;

  const perAction = (percent: number) => (percent * 10_000) / seen.actionsPerS;
  return {
    ...seen,
    ...busy,
    cpuUs: perAction(busy.serverBusy),
    ...(load.seats && { cpuUsPerViewer: perAction(busy.serverBusy) / seats }),
    ...(!postgres && { writtenKb: writtenPerS / seen.actionsPerS / 1000 }),
    ...(load.paced && { offeredPerS: rooms, kibPerPlayer: (loadedKiB - idleKiB) / rooms / seats }),
    ...(postgres && { postgresBusy, postgresCpuUs: perAction(postgresBusy) }),
  };
}

type Usage = ReturnType<ReturnType<typeof watch>>;

/** Returns a function that tells how busy each has been since, in percent of a core. */
function watch(servers: number[], driver: number, postgres: number | undefined) {
  const meters = [
    cpuMeter(() => servers),
    cpuMeter(() => [driver]),
    cpuMeter(() => (postgres ? withChildren(postgres) : [])),
    machineMeter(),
  ];
  const [written, began] = [diskMeter(servers), performance.now()];
  return () => {
    const elapsedUs = (performance.now() - began) * 1000;
    const [serverBusy = 0, driverBusy = 0, postgresBusy = 0, all = 0] = meters.map(
      (used) => (100 * used()) / elapsedUs,
    );
    const othersBusy = Math.max(0, all - serverBusy - driverBusy - postgresBusy);
    const [loadedKiB, writtenPerS] = [residentKiB(servers), (written() * 1e6) / elapsedUs];
    return { serverBusy, driverBusy, postgresBusy, othersBusy, loadedKiB, writtenPerS };
  };
}

// What processes use, as Linux tells it.

import { readdirSync, readFileSync } from "node:fs";
import { sum } from "./numbers.ts";

const TICK_US = 10_000;

/** Empty if the process or thread has ended. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** The fields that follow the name: the state, the parent, and so on. */
const stat = (pid: number): number[] =>
  read(`${pid}/stat`).split(") ").at(-1)?.split(" ").map(Number) ?? [];

function threads(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((thread) => `${pid}/task/${thread}`);
  } catch {
    return [];
  }
}

export function withChildren(parent: number): number[] {
  const all = readdirSync("/proc").map(Number).filter(Number.isInteger);
  return [parent, ...all.filter((pid) => stat(pid)[1] === parent)];
}

/** Returns a function that tells the µs of CPU, user and system, that the processes have used since. */
export function cpuMeter(pids: () => number[]): () => number {
  const sample = (now: number[]) => ({
    exact: sum(
      now.flatMap(threads).map((it) => Number(read(`${it}/schedstat`).split(" ")[0]) / 1000),
    ),
    coarse: sum(now.flatMap((pid) => stat(pid).slice(11, 15))) * TICK_US,
    error: 2 * now.length * TICK_US,
  });
  const before = sample(pids());
  return () => {
    const after = sample(pids());
    // The exact count forgets threads and children that have ended, and the coarse one does not.
    return Math.max(after.exact - before.exact, after.coarse - before.coarse - after.error);
  };
}

/** The same for the whole machine, with the time that a hypervisor took away. */
export function machineMeter(): () => number {
  const sample = () => {
    const ticks = read("stat").split(/\s+/, 9).slice(1).map(Number);
    const [idle, waiting] = [3, 4];
    return sum(ticks.filter((_, column) => column !== idle && column !== waiting)) * TICK_US;
  };
  const before = sample();
  return () => sample() - before;
}

export function residentKiB(pids: number[]): number {
  return sum(pids.map((pid) => Number(/VmRSS:\s+(\d+)/.exec(read(`${pid}/status`))?.[1])));
}

/** Returns a function that tells the bytes that the processes have sent to a disk since. */
export function diskMeter(pids: number[]): () => number {
  const sample = () =>
    sum(pids.map((pid) => Number(/^write_bytes: (\d+)/m.exec(read(`${pid}/io`))?.[1])));
  const before = sample();
  return () => sample() - before;
}

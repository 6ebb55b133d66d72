// Child processes and scratch folders, none of which outlives the benchmark.

import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { cpus } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { options } from "./options.ts";
import { REPOSITORY } from "./programs.ts";

/** A server is free to use two cores, and shares the second with the driver. */
export const CORES = { server: "0,1", driver: "1", all: `0-${cpus().length - 1}` };
const PATIENCE_MS = 60_000;
const LAST_WORDS = 2000;

export interface Child {
  process: ChildProcessWithoutNullStreams;
  pid: number;
  /** Rejects, with the end of its log, if it fails. */
  ended: Promise<void>;
}

export interface Server {
  pid: number;
  url: string;
  /** From its launch until it had answered a request. */
  startUpMs: number;
  /** Lets it finish its work and close its database. */
  stop(): Promise<void>;
}

let cleanUps: (() => void)[] = [];
let exits: Promise<unknown>[] = [];

/** Ends and removes everything that a run has started or made. */
export async function cleanUp(): Promise<void> {
  const [steps, exiting] = [cleanUps.reverse(), exits];
  [cleanUps, exits] = [[], []];
  for (const step of steps) step();
  await Promise.all(exiting);
}

process.on("exit", () => void cleanUp());
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

export function scratchFolder(lifetime: "run" | "benchmark" = "run"): string {
  const folder = mkdtempSync(join(options.scratch, "igroteka-bench-"));
  const remove = () => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  if (lifetime === "run") cleanUps.push(remove);
  else process.on("exit", remove);
  return folder;
}

export function launch(cores: string, command: string[]): Child {
  const child = spawn("taskset", ["-c", cores, ...command], {
    env: { PATH: process.env.PATH, NODE_ENV: "production" },
  });
  let log = "";
  child.stderr.on("data", (chunk: Buffer) => (log = (log + chunk.toString()).slice(-LAST_WORDS)));
  const ended = once(child, "close").then(([code]) => {
    if (code !== 0) throw new Error(`${command.slice(0, 2).join(" ")} failed:\n${log}`);
  });
  cleanUps.push(() => child.kill("SIGKILL"));
  exits.push(ended.catch(() => undefined));
  return { process: child, pid: child.pid ?? NaN, ended };
}

export async function firstLine({ process: child, ended }: Child): Promise<string> {
  const line = once(createInterface(child.stdout), "line");
  const silence = ended.then(() => Promise.reject(new Error("it printed nothing")));
  return ((await Promise.race([line, silence])) as [string])[0];
}

/** Any answer to `probe` will do, a 404 included. */
export async function startServer(
  cores: string,
  command: string[],
  probe: string,
): Promise<Server> {
  const launched = performance.now();
  const child = launch(cores, command);
  const watchdog = setTimeout(() => child.process.kill("SIGKILL"), PATIENCE_MS).unref();
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(await firstLine(child))?.[0];
  if (!url) throw new Error("the server is not on loopback");
  const [response] = (await once(get(url + probe, { agent: false }), "response")) as [
    IncomingMessage,
  ];
  const startUpMs = performance.now() - launched;
  clearTimeout(watchdog);
  response.resume();
  if ((response.statusCode ?? 500) >= 500) throw new Error(`${probe} failed`);

  const stop = () => {
    child.process.kill("SIGTERM");
    return child.ended;
  };
  return { pid: child.pid, url, startUpMs, stop };
}

export function startPostgres(): { url: string; pid: number } {
  const folder = scratchFolder();
  // Under root, PostgreSQL runs as another user.
  chmodSync(folder, 0o755);
  const postgres = (verb: string) =>
    execFileSync("taskset", ["-c", CORES.all, join(REPOSITORY, "scripts/postgres"), verb, folder], {
      encoding: "utf8",
    });
  const url = postgres("start").trim();
  cleanUps.push(() => postgres("stop"));
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const pidFile = files.find((file) => file.endsWith("postmaster.pid")) ?? "postmaster.pid";
  return { url, pid: parseInt(readFileSync(join(folder, pidFile), "utf8")) };
}

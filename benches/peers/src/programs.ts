// The command that runs each program, built if it has to be.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { options } from "./options.ts";

export const REPOSITORY = join(import.meta.dirname, "../../..");
export type Built = "igroteka" | "driver" | "relay" | "stock" | "storage" | "tournament";

interface Artifact {
  target?: { name: string };
  executable?: string | null;
}

const paths = new Map<string, string>(options.binary ? [["igroteka", options.binary]] : []);

export function build(needed: Built[]): void {
  const missing = needed.filter((name) => !paths.has(name));
  if (options.debug) {
    // The tests' own selection, so that it shares their dependencies.
    if (missing.length) cargo("--workspace", "--bins", "--examples");
    return;
  }
  // Apart, so that the tools' features do not change the binary that is measured.
  if (missing.includes("igroteka")) cargo("--profile", "tuned");
  if (missing.some((name) => name !== "igroteka"))
    cargo("--profile", "tuned", "-p", "igroteka-bench", "--examples");
}

function cargo(...selection: string[]): void {
  const args = ["build", "--locked", "--message-format=json-render-diagnostics", ...selection];
  const messages = execFileSync("cargo", args, {
    cwd: REPOSITORY,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
  for (const line of messages.trim().split("\n")) {
    const { target, executable } = JSON.parse(line) as Artifact;
    if (target && executable && !paths.has(target.name)) paths.set(target.name, executable);
  }
}

export function native(name: Built, ...args: string[]): string[] {
  const path = paths.get(name);
  if (!path) throw new Error(`${name} was not built`);
  return [path, ...args];
}

export function script(name: string, ...args: string[]): string[] {
  return [process.execPath, join(import.meta.dirname, `${name}.js`), ...args];
}

/** With Node's default heap, a script's own pauses take over 1% of the time, and so set a p99. */
export function seldomPausingScript(name: string, ...args: string[]): string[] {
  const youngGeneration = ["--min-semi-space-size=256", "--max-semi-space-size=256"];
  return script(name, ...args).toSpliced(1, 0, ...youngGeneration);
}

const WEB_TABLES = join(REPOSITORY, "web/src/games");
const drawnByTheWeb = readdirSync(WEB_TABLES).filter(
  (game) => game !== "generic" && existsSync(join(WEB_TABLES, game, "Table.svelte")),
);
/** Has a driver ask for the same frames as the web app. */
export const AS_THE_WEB_APP = `--query=describe=1&draws=${drawnByTheWeb.join()}`;

// Runs the chosen measurements back to back, round after round, and prints the tables.

import { execFileSync } from "node:child_process";
import { existsSync, statfsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { options, refuse } from "./options.ts";
import { cleanUp, CORES, startServer } from "./processes.ts";
import { build, script } from "./programs.ts";
import { report, type Result } from "./report.ts";
import { type Run, RUNS } from "./runs.ts";

const TMPFS = 0x01021994;

function choose(): Run[] {
  const offered = options.sections.flatMap((name) =>
    RUNS.filter(({ section }) => section === name),
  );
  const known = [...new Set(offered.map(({ target }) => target))];
  if (options.targets?.some((target) => !known.includes(target))) {
    refuse(`the targets of these sections are ${known.join(", ")}`);
  }
  return offered.filter(({ target, optional }) => options.targets?.includes(target) ?? !optional);
}

function checkMachine(): void {
  if (process.platform !== "linux" || availableParallelism() < 2)
    refuse("it needs Linux and two cores");
  if (options.binary && !existsSync(options.binary)) refuse(`${options.binary} does not exist`);
  if (!existsSync(options.scratch) || statfsSync(options.scratch).type === TMPFS) {
    refuse(`${options.scratch} is not a folder on a disk. Choose one with --scratch.`);
  }
}

/** The first launch and the first request load code, which no server should be charged for. */
async function warmUp(): Promise<void> {
  await startServer(CORES.server, script("servers/empty"), "/");
  await cleanUp();
}

const rounded = (_key: string, value: unknown) =>
  typeof value === "number" ? Number(value.toFixed(2)) : value;

const runs = choose();
checkMachine();
build(runs.flatMap(({ needs }) => needs));
// Off the core that the server has to itself.
execFileSync("taskset", ["--all-tasks", "--pid", "--cpu-list", CORES.driver, String(process.pid)]);
await warmUp();

const results: Result[] = [];
for (let round = 1; round <= options.rounds; round++) {
  // There and back, so that a machine's drift favours nobody.
  for (const run of round % 2 ? runs : runs.toReversed()) {
    const { section, target } = run;
    process.stderr.write(`${round}/${options.rounds} ${section} ${target} `);
    try {
      const figures = await run.measure();
      results.push({ round, section, target, figures });
      console.error(JSON.stringify(figures, rounded));
    } catch (error) {
      // One failure should not cost the other runs' figures.
      console.error(`FAILED: ${(error as Error).message}`);
      process.exitCode = 1;
    }
    await cleanUp();
  }
}
console.log(report(results));
const failures = runs.length * options.rounds - results.length;
if (failures) console.log(`\n**Runs that failed, and are left out: ${failures}.**`);

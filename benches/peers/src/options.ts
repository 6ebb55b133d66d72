// The command line.

import { resolve } from "node:path";
import { parseArgs } from "node:util";

export const SECTIONS = [
  "idle",
  "closed",
  "paced",
  "games",
  "history",
  "tournament",
  "scale",
  "stored",
  "postgres",
] as const;
export type Section = (typeof SECTIONS)[number];

const HELP = `usage: scripts/bench [OPTIONS]

  --sections A,B     of ${SECTIONS.join(", ")} [default: all]
  --targets A,B      only these columns, such as igroteka,relay or uno [default: all]
  --rounds N         how many times to run each [default: 5]
  --binary FILE      this Igroteka, in place of a fully optimised build
  --flags="FLAGS"    more flags for Igroteka
  --scratch DIR      where the databases go; it must be on a disk [default: /var/tmp]
  --warm SECONDS     in place of each section's own
  --measure SECONDS  likewise
  --size FACTOR      multiplies the numbers of rooms and matches [default: 1]
  --debug            debug builds, to try the benchmark itself

The tables go to standard output, and each run's figures to standard error.`;

export function refuse(why: string): never {
  console.error(`scripts/bench: ${why}`);
  process.exit(2);
}

function parse() {
  const text = { type: "string" } as const;
  try {
    return parseArgs({
      options: {
        sections: text,
        targets: text,
        rounds: text,
        binary: text,
        flags: text,
        scratch: text,
        warm: text,
        measure: text,
        size: text,
        debug: { type: "boolean" },
        help: { type: "boolean" },
      },
    }).values;
  } catch (error) {
    return refuse(`${(error as Error).message}\n${HELP}`);
  }
}

const given = parse();
if (given.help) {
  console.log(HELP);
  process.exit(0);
}

function positive(name: "rounds" | "warm" | "measure" | "size", most: number): number | undefined {
  if (given[name] === undefined) return undefined;
  const value = Number(given[name]);
  return value > 0 && value <= most
    ? value
    : refuse(`--${name} must be over 0 and at most ${most}`);
}

function section(name: string): Section {
  return SECTIONS.find((it) => it === name) ?? refuse(`the sections are ${SECTIONS.join(", ")}`);
}

export const options = {
  sections: given.sections?.split(",").map(section) ?? [...SECTIONS],
  targets: given.targets?.split(","),
  rounds: Math.ceil(positive("rounds", 100) ?? 5),
  binary: given.binary && resolve(given.binary),
  flags: given.flags?.split(" ").filter(Boolean) ?? [],
  scratch: resolve(given.scratch ?? "/var/tmp"),
  warm: positive("warm", 600),
  measure: positive("measure", 600),
  size: positive("size", 10) ?? 1,
  debug: given.debug ?? false,
};

export const sized = (count: number): number => Math.max(2, Math.round(count * options.size));

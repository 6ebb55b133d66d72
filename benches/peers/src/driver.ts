// Loads one running server, in any of the four protocols. It takes the native driver's arguments,
// and prints the same marks and the same line of JSON.

import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { fail, type Open } from "./clients/table.ts";
import { percentile, sum } from "./numbers.ts";
import { SEATS } from "./servers/rules.ts";

const PACE_MS = 1000;
/** About the actions of a match. Paced rooms begin anywhere in one, as on a server that has run. */
const LONGEST_HEAD_START = 64;
const OPENING_AT_ONCE = 16;
const PATIENCE_MS = 120_000;
const PATIENCE_WITH_LAST_ACTION_MS = 10_000;

const {
  values: options,
  positionals: [url = ""],
} = parseArgs({
  allowPositionals: true,
  options: {
    protocol: { type: "string", default: "igroteka" },
    rooms: { type: "string", default: "250" },
    paced: { type: "boolean", default: false },
    warm: { type: "string", default: "4" },
    measure: { type: "string", default: "5" },
    query: { type: "string", default: "" },
    hold: { type: "boolean", default: false },
  },
});
const [warmMs, measureMs] = [Number(options.warm) * 1000, Number(options.measure) * 1000];
if (!/^http:\/\/127\.0\.0\.1:\d+$/.test(url)) fail("expected a URL such as http://127.0.0.1:8080");
setTimeout(() => fail("the run took too long"), PATIENCE_MS + warmMs + measureMs);

const { open } = (await import(`./clients/${options.protocol}.js`)) as { open: Open };
const sockets: Socket[] = [];
subscribe("net.client.socket", (event) => sockets.push((event as { socket: Socket }).socket));

let phase: "warming" | "measuring" | "over" = "warming";
let inFlight = 0;
const latencies: number[] = [];
/** How late the driver's own timers were, which shows its pauses. */
const lags: number[] = [];

async function openRoom(index: number) {
  let sentAt: number | undefined;
  let onShown = options.paced ? undefined : act;
  const table = await open(url, shown, index, options.query);

  function act(): void {
    if (phase === "over" || sentAt !== undefined) return;
    inFlight++;
    sentAt = performance.now();
    table.act();
  }

  function shown(): void {
    if (sentAt === undefined) fail("a state came that no action caused");
    if (phase === "measuring") latencies.push(performance.now() - sentAt);
    inFlight--;
    sentAt = undefined;
    onShown?.();
  }

  async function play(actions: number): Promise<void> {
    for (let played = 0; played < actions; played++) {
      await new Promise<void>((resolve) => {
        onShown = resolve;
        act();
      });
    }
    onShown = undefined;
  }

  function actAt(due: number): void {
    setTimeout(() => {
      if (phase === "measuring") lags.push(performance.now() - due);
      act();
      actAt(due + PACE_MS);
    }, due - performance.now());
  }

  return { table, act, play, actAt };
}

const rooms: Awaited<ReturnType<typeof openRoom>>[] = [];
let opened = 0;
async function keepOpening(): Promise<void> {
  while (opened < Number(options.rooms)) rooms.push(await openRoom(opened++));
}
await Promise.all(Array.from({ length: OPENING_AT_ONCE }, keepOpening));

if (options.paced) {
  await Promise.all(rooms.map((room) => room.play(Math.random() * LONGEST_HEAD_START)));
}
for (const room of rooms) {
  if (options.paced) room.actAt(performance.now() + Math.random() * PACE_MS);
  else room.act();
}

const totals = () => ({
  bytes: sum(sockets.map((socket) => socket.bytesRead)),
  matches: sum(rooms.map(({ table }) => table.matches())),
  at: performance.now(),
});
await sleep(warmMs);
const before = totals();
phase = "measuring";
console.error("measuring");
await sleep(measureMs);
phase = "over";
console.error("measured");
const after = totals();

while (inFlight) {
  if (performance.now() > after.at + PATIENCE_WITH_LAST_ACTION_MS)
    fail("an action was never answered");
  await sleep(20);
}
if (!latencies.length) fail("no action was completed in the window");
console.log(
  JSON.stringify({
    actionsPerS: (1000 * latencies.length) / (after.at - before.at),
    p50Ms: percentile(latencies, 50),
    p99Ms: percentile(latencies, 99),
    matches: after.matches - before.matches,
    bytesPerUpdate: (after.bytes - before.bytes) / latencies.length / SEATS,
    ...(options.paced && { driverLagP99Ms: percentile(lags, 99) }),
  }),
);
if (options.hold) await text(process.stdin);
process.exit(0);

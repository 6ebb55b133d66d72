// The real binary, on a free port and a data folder of its own.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = resolve(
  process.env.IGROTEKA_BIN ?? join(import.meta.dirname, "../../../target/debug/igroteka"),
);

/** The developer's own settings, such as a bot token or a database, must not reach a test. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !key.startsWith("IGROTEKA_")),
);

export class Server {
  /** `http://HOST:PORT`. It stays the same across restarts. */
  url = "http://127.0.0.1:0";
  /** Its standard error since it last started. */
  log = "";
  /** Whether its next start keeps the rate limits. */
  limited = false;
  #seed = 0;
  readonly #data = mkdtempSync(join(tmpdir(), "igroteka-"));
  #process?: ChildProcess;

  async start(...flags: string[]) {
    const listen = this.url.replace("http://", "");
    const usual = ["--listen", listen, "--data", this.#data, "--bot-pace", "0"];
    if (!this.limited) usual.push("--no-rate-limits");
    const child = spawn(BINARY, ["serve", ...usual, ...flags], {
      env: { ...ENV, IGROTEKA_TEST_SEED: String(this.#seed) },
    });
    this.#process = child;

    this.log = "";
    child.stderr.on("data", (chunk: Buffer) => (this.log += chunk.toString()));
    const firstLine = await new Promise<string>((ready, failed) => {
      createInterface(child.stdout).once("line", ready);
      child.once("error", (cause) => {
        failed(new Error(`Cannot run ${BINARY}. Build it, or set IGROTEKA_BIN.`, { cause }));
      });
      child.once("close", () => {
        failed(new Error(`The server stopped at once: ${this.log}`));
      });
    });
    const url = /http:\/\/[\d.]+:\d+/.exec(firstLine)?.[0];
    if (!url) throw new Error(`The server's first line has no address: ${firstLine}`);
    this.url = url;
  }

  /**
   * Restarts it with other deals than the usual ones, which come from seed 0. Only a debug build
   * with the `seeded-deals` feature takes a seed.
   */
  async dealFrom(seed: number) {
    this.#seed = seed;
    await this.kill();
    await this.start();
  }

  grantOwner(email: string) {
    execFileSync(BINARY, ["admin", "grant", email, "--data", this.#data], { env: ENV });
  }

  /** As a crash would: with no goodbye. */
  async kill() {
    const child = this.#process;
    if (child?.exitCode === null && child.kill("SIGKILL")) await once(child, "exit");
    this.#process = undefined;
  }

  async dispose() {
    await this.kill();
    rmSync(this.#data, { recursive: true, force: true });
  }
}

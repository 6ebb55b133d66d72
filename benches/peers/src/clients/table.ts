// What the driver needs from a protocol, and what the protocols share.

import { SEATS } from "../servers/rules.ts";

/** A room of four connected players. */
export interface Table {
  /** Sends a random legal action. */
  act(): void;
  /** How many matches have ended. */
  matches(): number;
}

/** `shown` is called when the last of the four has the state that follows an action. */
export type Open = (url: string, shown: () => void, index: number, query: string) => Promise<Table>;

/** Any failure spoils the measurement. */
export function fail(why: string): never {
  console.error(why);
  process.exit(1);
}

/** For a server that numbers its states from 1: takes each number that any player receives. */
export function whenAllSee(shown: () => void): (seq: number) => void {
  let [awaited, seen] = [1, 0];
  return (seq) => {
    if (seq !== awaited || ++seen < SEATS) return;
    [awaited, seen] = [awaited + 1, 0];
    shown();
  };
}

export function seated<Player>(players: Player[], seat: number): Player {
  return players[seat] ?? fail(`nobody has seat ${seat}`);
}

export function eitherOrder(d1: number, d2: number): [number, number] {
  return Math.random() < 0.5 ? [d1, d2] : [d2, d1];
}

export async function post<Reply>(url: string, body: object, token?: string): Promise<Reply> {
  const headers = new Headers({ "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) fail(`${url}: ${response.status} ${await response.text()}`);
  return (await response.json()) as Reply;
}

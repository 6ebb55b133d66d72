// Serves the games' emblems as data: URLs by `GAME/NAME`, so that showing one takes no request:
// - `art:covers` is those on the covers, for the first load;
// - `art:all` is every one.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "art:";
const GAMES = join(import.meta.dirname, "../../crates/games/src");
const COVERS = join(import.meta.dirname, "../src/covers.ts");

function emblems(): [name: string, path: string][] {
  return readdirSync(GAMES).flatMap((game) => {
    const folder = join(GAMES, game, "art");
    return (existsSync(folder) ? readdirSync(folder) : []).map((file): [string, string] => [
      `${game}/${basename(file, ".svg")}`,
      join(folder, file),
    ]);
  });
}

function urlOf(path: string): string {
  const svg = readFileSync(path, "utf8").replace(/\r?\n/g, "").replaceAll('"', "'");
  return `data:image/svg+xml,${svg.replaceAll("#", "%23")}`;
}

export function art(): Plugin {
  return {
    name: "igroteka:art",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const covers = readFileSync(COVERS, "utf8");
      const wanted = emblems().filter(
        ([name]) => id.endsWith("all") || covers.includes(`"${name}"`),
      );
      for (const [, path] of wanted) this.addWatchFile(path);
      const urls = Object.fromEntries(wanted.map(([name, path]) => [name, urlOf(path)]));
      return `export default ${JSON.stringify(urls)};`;
    },
  };
}

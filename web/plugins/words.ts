// Serves `words:en` and `words:ru`: the Fluent messages that the web app needs, and no others.
// `words:en/NAME` is the files whose names start with NAME, for pages that are fetched later.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "words:";
const SHARED = /^(web.*|room|refusals)$/;
/** Comments, and a game's refusals, which always arrive in words from the server. */
const UNUSED = /^(#|\w+-refusal-).*\n( .*\n)*/gm;

export function words(): Plugin {
  let root = "";
  return {
    name: "igroteka:words",
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const [lang = "", part] = id.slice(PREFIX.length + 1).split("/");
      const folder = join(root, "../locales", lang);
      const games = readdirSync(join(root, "src/games"));
      const needed = (name: string) =>
        part ? name.startsWith(part) : SHARED.test(name) || games.includes(name);
      const source = readdirSync(folder)
        .filter((file) => needed(basename(file, ".ftl")))
        .map((file) => {
          this.addWatchFile(join(folder, file));
          return readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n");
        })
        .join("\n");
      return `export default ${JSON.stringify(source.replace(UNUSED, ""))};`;
    },
  };
}

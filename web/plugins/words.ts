// Serves `words:en` and `words:ru`: the Fluent messages that the web app needs, and no others.
// `words:en/NAME` is the files whose names start with NAME, for pages that are fetched later.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "words:";
/** A card game's own `web_GAME` comes with its table. */
const SHARED = /^(web|web_telegram|web_dice_board|room|refusals)$/;
/** The refusals that a page words by itself. The rest arrive in words from the server. */
const OWN_REFUSALS =
  /^refusal-(.*not_found|not_enough_entrants|kicked|excluded|match_in_progress|.*_full|tournament_|rate_limited|too_many_|telegram_off)/;
/** Spaces that Fluent does without. */
const PADDING = /(?<=^[\w-]+) (=) /gm;
const REFUSALS = /^refusal-.*\n( .*\n)*/gm;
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
      const used = source
        .replace(UNUSED, "")
        .replace(REFUSALS, (message) => (part || OWN_REFUSALS.test(message) ? message : ""))
        .replace(PADDING, "$1");
      return `export default ${JSON.stringify(used)};`;
    },
  };
}

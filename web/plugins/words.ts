// Serves the Fluent messages that the web app needs, and no others:
// - `words:en` is the first load;
// - `words:en/NAME` is the files whose names start with NAME, for pages that are fetched later;
// - `words:en/games/GAME` is a game's rules, its options and all that its table says;
// - `words:games` is a loader of the last for each game's folder.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "words:";
const LOCALES = join(import.meta.dirname, "../../locales");
const GAMES = join(import.meta.dirname, "../../crates/games/src");
const COVERS = join(import.meta.dirname, "../src/covers.ts");

const FIRST_FILES = /^(web|web_telegram|room|refusals|scene)$/;
/** The refusals that a page words by itself. The rest arrive in words from the server. */
const OWN_REFUSALS =
  /^refusal-(.*not_found|not_enough_entrants|kicked|room_locked|excluded|match_in_progress|.*_full|tournament_|rate_limited|too_many_(?!seats|players)|telegram_off)/;
/** What only the bot and the console say, in the files of the first load. */
const NOT_ON_THE_WEB = /^(evening-(empty|wins)|locked-off|list-or)$/;
/** What the catalog says of a game. */
const INTRODUCTION = /^\w+-(name|summary)$/;
/** A game's refusals arrive in words from the server, and nothing is typed on the web. */
const NEVER_SHOWN = /^\w+-(refusal-|typed-|typing$|command-)/;
const MESSAGE = /^([\w-]+) = ?(.*\n(?: .*\n)*)/gm;

type Keep = (id: string) => boolean;

function games(): string[] {
  return readdirSync(GAMES).filter((game) => existsSync(join(GAMES, game, "en.ftl")));
}

function loaders(): string {
  const entries = games().map((game) => {
    const langs = readdirSync(LOCALES).map(
      (lang) => `${lang}: () => import("${PREFIX}${lang}/games/${game}")`,
    );
    return `${game}: { ${langs.join()} }`;
  });
  return `export default { ${entries.join()} };`;
}

/** The files that a module is made of, each with the messages that it takes from it. */
function partsOf([lang = "", part, game]: string[]): [path: string, keep: Keep][] {
  const locales = (wanted: (name: string) => boolean, keep: Keep = () => true) =>
    readdirSync(join(LOCALES, lang))
      .filter((file) => wanted(basename(file, ".ftl")))
      .map((file): [string, Keep] => [join(LOCALES, lang, file), keep]);
  const fileOf = (game: string) => join(GAMES, game, `${lang}.ftl`);

  if (game) {
    const atTable = (id: string) => !INTRODUCTION.test(id) && !NEVER_SHOWN.test(id);
    return [[fileOf(game), atTable], ...locales((name) => name === `web_${game}`)];
  }
  if (part) return locales((name) => name.startsWith(part));

  const covers = readFileSync(COVERS, "utf8");
  const introduces = (id: string) =>
    INTRODUCTION.test(id) || covers.includes(`"text":{"id":"${id}"`);
  return [
    ...locales(
      (name) => FIRST_FILES.test(name),
      (id) => (id.startsWith("refusal-") ? OWN_REFUSALS.test(id) : !NOT_ON_THE_WEB.test(id)),
    ),
    ...games().map((game): [string, Keep] => [fileOf(game), introduces]),
  ];
}

export function words(): Plugin {
  return {
    name: "igroteka:words",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      if (name === "games") return loaders();
      const messages = partsOf(name.split("/")).flatMap(([path, keep]) => {
        this.addWatchFile(path);
        const source = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
        return [...source.matchAll(MESSAGE)].map(([, id = "", text = ""]) =>
          keep(id) ? `${id}=${text}` : "",
        );
      });
      return `export default ${JSON.stringify(messages.join(""))};`;
    },
  };
}

// Serves `@font/latin` and `@font/cyrillic`: the display font, cut down to the app's own alphabets.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FOLDER = join(import.meta.dirname, "../node_modules/.cache/fonts");
/** The copyright, the licence and its address, which have to travel with the font. */
const NOTICES = [0, 13, 14];

function span(first: string, last: string): string {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
}

/** `src/styles/fonts.css` names the same characters. */
const ALPHABETS = { latin: `${span(" ", "~")}«·»—’“”…`, cyrillic: `${span("А", "я")}Ёё` };

export function fonts(): Plugin {
  return {
    name: "igroteka:fonts",
    async config() {
      const { resolve } = createRequire(import.meta.url);
      const alias: Record<string, string> = {};
      mkdirSync(FOLDER, { recursive: true });
      for (const [script, letters] of Object.entries(ALPHABETS)) {
        const whole = resolve(`@fontsource/nunito/files/nunito-${script}-800-normal.woff2`);
        const path = join(FOLDER, `nunito-${script}.woff2`);
        const options = { preserveNameIds: NOTICES, keepFeatures: ["kern"], noHinting: true };
        writeFileSync(path, await subsetFont(readFileSync(whole), letters, options));
        alias[`@font/${script}`] = path;
      }
      return { resolve: { alias } };
    },
  };
}

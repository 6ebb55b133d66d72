// Writes X.gz and X.br beside each text file, so that the server never compresses at run time.

import { gzipAsync } from "@gfx/zopfli";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Plugin } from "vite";

/** Not HTML: the server rewrites the page's base before sending it. It only loses its indents. */
const TEXT = /\.(js|css|svg|json|webmanifest)$/;

export function precompress(): Plugin {
  return {
    name: "igroteka:precompress",
    transformIndexHtml: { order: "post", handler: (html) => html.replace(/\n\s*/g, "") },
    async writeBundle({ dir = "dist" }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!TEXT.test(name)) continue;
        const path = join(dir, name);
        const text = readFileSync(path);
        // Zopfli's gzip is smaller than zlib's, and browsers take no Brotli over plain HTTP.
        writeFileSync(`${path}.gz`, await gzipAsync(text, { numiterations: 5 }));
        writeFileSync(`${path}.br`, brotliCompressSync(text));
      }
    },
  };
}

import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

import { art } from "./plugins/art.ts";
import { fonts } from "./plugins/fonts.ts";
import { precompress } from "./plugins/precompress.ts";
import { words } from "./plugins/words.ts";

export default defineConfig({
  // The server points <base> at wherever the app is hosted.
  base: "./",
  plugins: [svelte(), words(), art(), fonts(), precompress()],
  build: {
    // The content security policy allows no fonts in data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The first load lists every chunk that may follow it, so their names are short.
    rolldownOptions: {
      output: {
        chunkFileNames: "assets/[hash:7].js",
        assetFileNames: "assets/[hash:7][extname]",
      },
    },
  },
});

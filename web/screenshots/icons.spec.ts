// Draws the installed app's icons from the logo.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { test } from "@playwright/test";

const LOGO = readFileSync(join(import.meta.dirname, "../src/ui/logo.svg"), "utf8");
const FELT = "#17493b";

/** A phone cuts the last two to a shape of its own, so they are filled to the edge and have a margin. */
const ICONS = [
  { name: "192", size: 192, margin: 0 },
  { name: "512", size: 512, margin: 0 },
  { name: "maskable", size: 512, margin: 0.17 },
  { name: "apple-touch", size: 180, margin: 0.06 },
];

test("the icons", async ({ page }) => {
  for (const { name, size, margin } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    const style = `display: grid; margin: ${size * margin}px; background: ${margin ? FELT : "none"}`;
    await page.setContent(`<!doctype html><body style="${style}">${LOGO}`);
    const path = join(import.meta.dirname, `../public/icons/${name}.png`);
    await page.screenshot({ path, omitBackground: true });
  }
});

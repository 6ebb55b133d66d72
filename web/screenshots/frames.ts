// Pictures of players' screens, set side by side in the frames of their devices.

import { join } from "node:path";

import type { Page } from "@playwright/test";

import type { Visitor } from "../tests/support/visitor.ts";

export const SHARP = { deviceScaleFactor: 2 };

/** The player's screen as an image of this width. */
export async function framed({ page }: Visitor, width: number, device = "phone") {
  await page.mouse.move(0, 0);
  const png = (await page.screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${png}" width="${width}" class="${device}" />`;
}

/** Writes the file `name` in docs/images. */
export async function saveRow(page: Page, name: string, images: string[]) {
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.setContent(`
    <style>
      main { display: flex; align-items: end; gap: 20px; width: max-content; padding: 0 4px; }
      img { border: 8px solid #2b2a28; border-radius: 26px; background: #2b2a28; }
      .laptop { border-width: 12px 12px 20px; border-radius: 18px; }
    </style>
    <main>${images.join("")}</main>`);
  const path = join(import.meta.dirname, "../../docs/images", name);
  await page.getByRole("main").screenshot({ path, omitBackground: true });
}

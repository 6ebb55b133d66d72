// Checks on how a page looks and reads.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

/** No axe finding of any severity by day, none of contrast by night, and no sideways scrolling. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === "dark") axe.withRules("color-contrast");
    const { violations } = await axe.analyze();
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`),
    );
    expect(findings, colorScheme).toEqual([]);
  }
  await expectNoOverflow(page);
}

export async function expectNoOverflow(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/**
 * For each two of the PNG pictures, the share of pixels in which their greyscale outlines differ.
 * Each is cut at the middle of its own range of brightness, into the ground (as in its first
 * pixel) and the figure, so a mere change of tone counts for nothing.
 * Returns the smallest share: that of the two which look most alike.
 */
export function leastGreyDifference(page: Page, pictures: Buffer[]): Promise<number> {
  const urls = pictures.map((png) => `data:image/png;base64,${png.toString("base64")}`);
  return page.evaluate(async (urls) => {
    const SIDE = 48;
    const outlines: boolean[][] = [];
    for (const src of urls) {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = new OffscreenCanvas(SIDE, SIDE).getContext("2d");
      if (!canvas) throw new Error("No canvas");
      canvas.filter = "grayscale(1)";
      canvas.drawImage(image, 0, 0, SIDE, SIDE);
      const greys = [...canvas.getImageData(0, 0, SIDE, SIDE).data].filter((_, at) => at % 4 === 0);
      const middle = (Math.min(...greys) + Math.max(...greys)) / 2;
      const ground = (greys[0] ?? 0) > middle;
      outlines.push(greys.map((grey) => grey > middle !== ground));
    }
    const differences = outlines.flatMap((one, index) =>
      outlines.slice(index + 1).map((other) => one.filter((lit, at) => lit !== other[at]).length),
    );
    return Math.min(...differences) / SIDE ** 2;
  }, urls);
}

/** The words that run over from one line to the next. */
export function brokenWords(page: Page): Promise<string[]> {
  return page.getByRole("main").evaluate((main) => {
    const [texts, broken] = [document.createTreeWalker(main, NodeFilter.SHOW_TEXT), [] as string[]];
    for (let text; (text = texts.nextNode());) {
      for (const { 0: word, index } of text.textContent?.matchAll(/\p{L}+/gu) ?? []) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) broken.push(word);
      }
    }
    return broken;
  });
}

export async function expectApart(one: Locator, other: Locator) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  if (!a || !b) throw new Error("One of the two is not shown");
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  expect(Math.max(across, down), "the gap between them").toBeGreaterThanOrEqual(0);
}

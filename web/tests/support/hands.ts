// Taps and key presses with a time between them that the test chooses, however busy the machine is.

import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";

interface Point {
  x: number;
  y: number;
}

/**
 * A test clicks faster than anyone could mean to, so each of its clicks is stamped a second later
 * than it was, like a person's. Only `Hands.again` comes as soon as it says.
 */
export function spaceClicks(context: BrowserContext) {
  return context.addInitScript(() => {
    let [clicks, ahead] = [0, 0];
    const stamp = (click: Event) => {
      const { dataset } = document.documentElement;
      if (!dataset.hurried) ahead += 1000;
      Object.defineProperty(click, "timeStamp", { value: click.timeStamp + ahead });
      dataset.clicks = String(++clicks);
    };
    addEventListener("click", stamp, true);
  });
}

/** The middle of what can be seen of a control, such as a card under its neighbour. */
function pointOn(control: Locator): Promise<Point> {
  return control.evaluate((element) => {
    element.scrollIntoView({ block: "nearest" });
    const { left, right, top, height } = element.getBoundingClientRect();
    const [y, seen] = [top + height / 2, [] as number[]];
    for (let x = left; x < right; x += 2) {
      if (element.contains(document.elementFromPoint(x, y))) seen.push(x);
    }
    return { x: seen[Math.floor(seen.length / 2)] ?? NaN, y };
  });
}

/** The browser's own input events, which carry the time that they are given. */
export class Hands {
  readonly #page: Page;
  #last: Point | "Enter" = "Enter";
  #seconds = 0;

  constructor(page: Page) {
    this.#page = page;
  }

  async tap(control: Locator) {
    await expect(control).toBeVisible();
    await this.#press(await pointOn(control), Date.now() / 1000);
  }

  async enter() {
    await this.#press("Enter", Date.now() / 1000);
  }

  /** The same key, or the same spot unless another control is named, `ms` after the last press. */
  async again(ms: number, control?: Locator) {
    const root = this.#page.locator("html");
    await root.evaluate(({ dataset }) => (dataset.hurried = "yes"));
    await this.#press(control ? await pointOn(control) : this.#last, this.#seconds + ms / 1000);
    await root.evaluate(({ dataset }) => delete dataset.hurried);
  }

  async #press(what: Point | "Enter", timestamp: number) {
    [this.#last, this.#seconds] = [what, timestamp];
    const clicks = () => this.#page.evaluate(() => document.documentElement.dataset.clicks);
    const before = await clicks();
    const input = await this.#page.context().newCDPSession(this.#page);
    if (what === "Enter") {
      const key = { key: what, code: what, windowsVirtualKeyCode: 13, timestamp };
      await input.send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...key });
      await input.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
    } else {
      // Together, or a busy machine would make a long press of it.
      await Promise.all([
        input.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [what],
          timestamp,
        }),
        input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp }),
      ]);
    }
    await expect.poll(clicks, { intervals: [15] }).not.toBe(before);
    await input.detach();
  }
}

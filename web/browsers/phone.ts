// One player's page, worked with the browser's own pointer and keyboard.

import { expect } from "@playwright/test";
import { By, Key, type WebDriver } from "selenium-webdriver";

declare global {
  interface Window {
    problems: string[];
  }
}

interface Target {
  x: number;
  y: number;
  takesText: boolean;
}

/** Where to look for a move, best first. Cards come before "Take" and "Draw", so that a match ends. */
const MOVES = [
  "dialog[open] :is([data-move], .primary)",
  "input[data-move]",
  ".call.owed",
  "[data-spot=hand] [data-move]",
  ".primary[data-move]",
  "[data-move]",
];

/** Runs in the page. WebKit's driver cannot read the console, so the page keeps its own list. */
function collectProblems() {
  const problems: string[] = (window.problems = []);
  addEventListener("error", ({ message }) => problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
  addEventListener("securitypolicyviolation", (it) =>
    problems.push(`CSP: ${it.violatedDirective}`),
  );
  console.error = (...parts: unknown[]) => problems.push(parts.join(" "));
}

/** Runs in the page. A point on each move of the best kind that a finger can reach. */
function findTargets(selectors: string[]): Target[] {
  const aimAt = (control: Element): Target[] => {
    const { left, right, top, height } = control.getBoundingClientRect();
    // A card in a hand of two rows shows only its top.
    const aims = [top + height / 2, top + height / 4].flatMap((y): Target | [] => {
      const seen: number[] = [];
      for (let x = Math.ceil(left); x < right; x += 3) {
        if (control.contains(document.elementFromPoint(x, y))) seen.push(x);
      }
      const x = seen[Math.floor(seen.length / 2)];
      return x === undefined ? [] : { x, y: Math.round(y), takesText: control.matches("input") };
    });
    return aims.slice(0, 1);
  };
  const kinds = selectors.map((it) => [...document.querySelectorAll(it)].flatMap(aimAt));
  return kinds.find((targets) => targets.length > 0) ?? [];
}

export class Phone {
  readonly #driver: WebDriver;

  constructor(driver: WebDriver) {
    this.#driver = driver;
  }

  /** By the room's code, as a guest does. No page is loaded after this one. */
  async join(server: string, code: string, name: string) {
    await this.#driver.get(`${server}/join`);
    await this.#driver.executeScript(collectProblems);
    await this.sees("input[name=code]");
    await this.#driver.findElement(By.css("input[name=code]")).sendKeys(code, Key.TAB);
    await this.#driver.actions().sendKeys(name, Key.ENTER).perform();
    await this.sees("header .online");
  }

  async sees(selector: string) {
    const count = async () => (await this.#driver.findElements(By.css(selector))).length;
    await expect.poll(count, { message: `${selector} is on the page` }).toBeGreaterThan(0);
  }

  /** Taps one of the controls for a move, if there is any. A field is given `text`. */
  async tapMove(choose: <Item>(items: Item[]) => Item | undefined, text: string) {
    const target = choose(await this.#driver.executeScript<Target[]>(findTargets, MOVES));
    if (!target) return;
    const { x, y, takesText } = target;
    await this.#driver.actions().move({ x, y, duration: 0 }).click().perform();
    if (takesText) await this.#driver.switchTo().activeElement().sendKeys(text, Key.ENTER);
  }

  /** Script errors, and a page that is wider than the screen. */
  problems(): Promise<string[]> {
    return this.#driver.executeScript(() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      return window.problems.concat(scrollWidth > clientWidth ? "The page scrolls sideways" : []);
    });
  }

  width(): Promise<number> {
    return this.#driver.executeScript(() => innerWidth);
  }

  /** Once whatever is on its way has arrived. */
  async picture(): Promise<Buffer> {
    await this.#driver.executeScript(() => {
      const passing = document
        .getAnimations()
        .filter((it) => Number(it.effect?.getComputedTiming().endTime) < 2000);
      return Promise.allSettled(passing.map((it) => it.finished)).then(() => null);
    });
    return Buffer.from(await this.#driver.takeScreenshot(), "base64");
  }
}

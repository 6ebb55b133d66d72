// Every test gets a server of its own and as many visitors as it likes, all watched for errors.

import { type BrowserContext, type BrowserContextOptions, test as base } from "@playwright/test";
import { expect } from "@playwright/test";

import { spaceClicks } from "./hands.ts";
import { Server } from "./server.ts";
import { Visitor } from "./visitor.ts";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** Chromium's own notes on a refused request or a dropped socket, which tests cause on purpose. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;

interface Fixtures {
  server: Server;
  /** A person with a browser of their own: a phone, unless `options` say otherwise. */
  visitor: (name: string, options?: BrowserContextOptions) => Promise<Visitor>;
}

function watch(context: BrowserContext, problems: string[]) {
  context.on("weberror", (error) => problems.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (message.type() === "error" && !NETWORK_NOISE.test(message.text())) {
      problems.push(message.text());
    }
  });
  return context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      console.error(`CSP violation: ${violatedDirective} ${blockedURI}`);
    });
  });
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  server: async ({}, use) => {
    const server = new Server();
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
  },

  visitor: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const problems: string[] = [];
    await use(async (name, options = PHONE) => {
      const context = await browser.newContext({
        baseURL: server.url,
        locale: "en-GB",
        reducedMotion: "reduce",
        ...options,
      });
      contexts.push(context);
      await watch(context, problems);
      await spaceClicks(context);
      return new Visitor(name, await context.newPage());
    });
    for (const context of contexts) await context.close();
    expect(problems, "page errors and CSP violations").toEqual([]);
  },
});

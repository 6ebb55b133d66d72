// Starts each browser through its own WebDriver server, at the size of a phone.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { Builder, type WebDriver } from "selenium-webdriver";
import { ServiceBuilder } from "selenium-webdriver/chrome.js";

export type Engine = "firefox" | "webkit" | "chromium";

export const SCREEN = { width: 390, height: 740 };

interface Recipe {
  server: string;
  capabilities: () => object;
  env?: Record<string, string>;
  resize?: (driver: WebDriver) => Promise<unknown>;
}

function find(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names.join(" or ")} is not on PATH. See scripts/browsers.`);
  return found;
}

const RECIPES: Record<Engine, Recipe> = {
  firefox: {
    server: "geckodriver",
    capabilities: () => ({
      browserName: "firefox",
      webSocketUrl: true,
      "moz:firefoxOptions": { binary: find("firefox-esr", "firefox"), args: ["-headless"] },
    }),
    // Its window cannot be as narrow as a phone, but the page in it can.
    async resize(driver) {
      const params = { context: await driver.getWindowHandle(), viewport: SCREEN };
      await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params });
    },
  },
  webkit: {
    server: "WebKitWebDriver",
    capabilities: () => ({ browserName: "MiniBrowser" }),
    env: { XDG_CONFIG_HOME: join(import.meta.dirname, "config") },
    async resize(driver) {
      const bars = await driver.executeScript<number>(() => outerHeight - innerHeight);
      await driver
        .manage()
        .window()
        .setRect({ ...SCREEN, height: SCREEN.height + bars });
    },
  },
  chromium: {
    server: "chromedriver",
    capabilities: () => ({
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: find("chromium", "chromium-browser", "google-chrome"),
        args: [
          ...["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update"],
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
        mobileEmulation: { deviceMetrics: { ...SCREEN, pixelRatio: 1 } },
      },
    }),
  },
};

/** Closes the browser and its server once `work` is done. */
export async function withBrowser(engine: Engine, work: (driver: WebDriver) => Promise<void>) {
  const { server, capabilities, env, resize } = RECIPES[engine];
  // Chrome's launcher only passes a free `--port`, which all three servers take.
  const service = new ServiceBuilder(find(server))
    .setEnvironment({ ...(process.env as Record<string, string>), ...env })
    .build();
  try {
    const builder = new Builder().disableEnvironmentOverrides().usingServer(await service.start());
    const driver = await builder.withCapabilities(capabilities()).build();
    try {
      await resize?.(driver);
      await work(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    await service.kill();
  }
}

import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/support/browser.ts";

export default defineConfig({
  testDir: "tests",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Generous, since they only bound a failure, and a busy machine must not cause one.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, actionTimeout: 30_000, screenshot: "only-on-failure" },
});

import { defineConfig } from "@playwright/test";

import type { Options } from "./matches.spec.ts";

// Playwright only runs these tests. The browsers are the system's own, driven by WebDriver.
export default defineConfig<Options>({
  testDir: ".",
  outputDir: "../test-results/browsers",
  workers: 1,
  reporter: "list",
  timeout: 600_000,
  expect: { timeout: 30_000 },
  projects: (["firefox", "webkit", "chromium"] as const).map((engine) => ({
    name: engine,
    use: { engine },
  })),
});

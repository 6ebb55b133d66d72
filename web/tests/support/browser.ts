// Which Chromium the tests drive, and how.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import type { LaunchOptions } from "@playwright/test";

/** Leads to this machine, but is not `localhost`, so a page there is not a secure context. */
export const LAN_HOST = "games.home.test";

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell draws no window of its own, which takes much of a full browser's time.
  return ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const launchOptions: LaunchOptions = {
  // With neither, Playwright uses the browser that it installs itself.
  executablePath: process.env.CHROMIUM || findChromium(),
  args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, "--no-proxy-server", "--disable-gpu"],
};

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/rig/browser.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Generous, because a passing test never waits them out.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, actionTimeout: 30_000 },
});

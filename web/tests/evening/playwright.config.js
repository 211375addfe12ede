import base from "../../playwright.config.js";

process.env.PARLOR_SHOTS = "1";

export default {
  ...base,
  testDir: ".",
  testMatch: "evening.js",
  outputDir: "../../test-results/evening",
  timeout: 30 * 60_000,
};

// A phone-sized WebKitGTK, the nearest thing here to an iPhone's Safari, driven by WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import net from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Lends `use` a browser, and ends it afterwards. */
export async function withWebKit(testInfo, use) {
  const port = await freePort();
  const screen = ["-a", "-s", "-screen 0 800x1000x24"];
  const driver = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  let session = "";
  const ask = async (route, body) => {
    const init = {
      signal: AbortSignal.timeout(30_000),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    };
    const response = await fetch(`http://127.0.0.1:${port}${session}${route}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  };
  const run = (script) => ask("/execute/sync", { script: `return ${script}`, args: [] });
  /** The element may not be there yet, or be redrawn under the finger. */
  const command = (xpath, name, body) =>
    expect(async () => {
      const [id] = Object.values(await ask("/element", { using: "xpath", value: xpath }));
      await ask(`/element/${id}/${name}`, body);
    }).toPass({ timeout: 30_000, intervals: [100] });
  try {
    await expect(() => ask("/status")).toPass({ timeout: 30_000 });
    session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
    await ask("/window/rect", { width: 390, height: 900 });
    await use({
      ask,
      run,
      tap: (name) =>
        command(
          `//button[not(@disabled)][contains(concat(., @aria-label), "${name}")]`,
          "click",
          {},
        ),
      type: (text) => command("//input", "value", { text }),
      async shows(words) {
        await expect.poll(() => run("document.body.textContent")).toContain(words);
        expect(await run("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
        if (!process.env.PARLOR_SHOTS) return;
        const moving = "document.getAnimations().some((motion) => motion.playState === 'running')";
        await expect.poll(() => run(moving)).toBe(false);
        const picture = testInfo.outputPath(`${words.replace(/\W+/g, "-")}-390.png`);
        await writeFile(picture, await ask("/screenshot"), "base64");
      },
    });
  } finally {
    process.kill(-driver.pid);
  }
}

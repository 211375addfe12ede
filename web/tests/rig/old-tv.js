// Drives the TV's page in a real Chromium 53.

import { execFileSync, spawn } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { tvFaults } from "./layout.js";

/** Pictures that somebody will look at wait for the screen to settle. */
const ANIMATIONS_MS = 2500;

function launch(address) {
  const python = process.env.OLD_TV_PYTHON;
  if (!python) throw new Error("Set OLD_TV_PYTHON to a Python 3.6 that has PyQt5 5.8.2");
  const script = path.join(import.meta.dirname, "old-tv.py");
  const child = spawn("xvfb-run", ["-a", "-s", "-screen 0 1920x1080x24", python, script, address]);
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    close: () => child.stdin.end(),
    async ask(command) {
      child.stdin.write(`${JSON.stringify(command)}\n`);
      const line = await answers.next();
      if (line.done) throw new Error(`Chromium 53 stopped:\n${log}`);
      const { value, errors } = JSON.parse(line.value);
      expect(errors).toEqual([]);
      return value;
    },
  };
}

/** `shows` is `settles`, and then checks that the join code still scans. */
export function openOldTv(box, testInfo) {
  const { ask, close } = launch(`http://127.0.0.1:${box.port}/tv/${box.code}`);
  const run = (script) => expect.poll(() => ask({ run: script }));
  const pathOf = (name) => testInfo.outputPath(`${name}-old-tv.png`);
  /** Waits for some text and checks the layout. */
  const settles = async (name, text) => {
    await run("document.body.textContent").toContain(text);
    await run(`(${tvFaults})()`).toEqual([]);
    if (!process.env.PARLOR_SHOTS) return;
    await setTimeout(ANIMATIONS_MS);
    await ask({ shot: pathOf(name) });
  };
  const shows = async (name, text) => {
    await settles(name, text);
    const shot = pathOf(name);
    await expect(async () => {
      await ask({ shot });
      expect(
        execFileSync("zbarimg", [
          "--quiet",
          "--raw",
          "--nodbus",
          "-Sdisable",
          "-Sqrcode.enable",
          shot,
        ]).toString(),
      ).toContain(box.joinAddress);
    }).toPass();
  };
  return { ask, close, run, settles, shows };
}

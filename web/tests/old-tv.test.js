// The TV's page in a real Chromium 53. Current Chromium alone proves nothing about a 2018 TV.

import { execFileSync, spawn } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "./rig/fixtures.js";
import { tvFaults } from "./rig/layout.js";

/** Pictures that somebody will look at wait for the screen to settle. */
const ANIMATIONS_MS = 1500;

function openOldTv(address) {
  const python = process.env.OLD_TV_PYTHON;
  if (!python) throw new Error("Set OLD_TV_PYTHON to a Python 3.6 that has PyQt5 5.8.2");
  const script = path.join(import.meta.dirname, "rig/old-tv.py");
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

test("Chromium 53 runs the lobby and both games", async ({ box, guest }, testInfo) => {
  const { ask, close } = openOldTv(`http://127.0.0.1:${box.port}/tv/${box.code}`);
  const run = (script) => expect.poll(() => ask({ run: script }));
  const shows = async (name, text) => {
    await run("document.body.textContent").toContain(text);
    await run(`(${tvFaults})()`).toEqual([]);
    if (process.env.PARLOR_SHOTS) await setTimeout(ANIMATIONS_MS);
    const shot = testInfo.outputPath(`${name}.png`);
    await expect(async () => {
      await ask({ shot });
      expect(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", shot]).toString()).toContain(
        box.joinAddress,
      );
    }).toPass();
  };
  try {
    await run("navigator.userAgent").toContain("Chrome/53");
    const players = [
      await guest("Ana"),
      await guest("Ben"),
      await guest("Cleo"),
      await guest("Dev"),
    ];
    const [ana, ben] = players;
    await shows("lobby", "4 in the parlor");

    await ask({ key: "Return" });
    await shows("setup", "2 playing, 2 watching");
    await ask({ key: "Return" });
    for (const [n, column] of [3, 3, 4, 2, 5, 4].entries())
      await (n % 2 ? ben : ana).act({ column });
    await run("document.querySelectorAll('.c4-fall').length").toBe(6);
    await shows("connect-four", "Ana to play");
    await ana.act({ column: 6 });
    await shows("won", "Ana wins!");

    const playTo = (done) => Promise.all(players.map((player) => player.playUntil(done)));
    ana.send({
      type: "start_game",
      game: "hearts",
      pace: "instant",
      options: { length: "one_hand" },
    });
    await shows("passing", "Pass three cards");
    await playTo(({ state_update }) => state_update.view.trick?.length === 3);
    await run("document.querySelectorAll('.hearts-played').length").toBe(3);
    await shows("trick", "to play");
    await playTo(({ game_over }) => game_over.game_id === 2);
    await shows("scores", "This game");
  } finally {
    close();
  }
});

// Starts and stops the servers under test, each on its own core.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";

export const PARLOR = process.env.PARLOR_BIN;
export const PORT = 3536;
export const WS = `ws://127.0.0.1:${PORT}`;

const cleanUps = [];
process.on("exit", () => cleanUps.reverse().forEach((cleanUp) => cleanUp()));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "parlor-bench-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const parlor = (...flags) => [PARLOR, "--port", PORT, ...flags];

/** Resolves once the server answers, with its pid and the milliseconds that this took. */
export async function start(command) {
  const answers = () =>
    new Promise((resolve) => {
      const url = `http://127.0.0.1:${PORT}/health`;
      // The bare server speaks no HTTP, and answers by hanging up.
      const failed = (error) => resolve(error.code === "ECONNRESET");
      get(url, { agent: false }, (reply) => resolve(reply.resume())).on("error", failed);
    });
  if (await answers()) throw new Error("something already listens there");
  const began = performance.now();
  const server = spawn("taskset", ["-c", "0", ...command], { stdio: "ignore" });
  const exited = once(server, "exit");
  cleanUps.push(() => server.kill("SIGKILL"));
  while (!(await answers())) {
    if (performance.now() - began > 30_000) throw new Error(`${command[0]} does not answer`);
  }
  const stop = (signal = "SIGKILL") => server.kill(signal) && exited;
  return { pid: server.pid, startMs: performance.now() - began, stop };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of fifteen starts, in milliseconds. */
export async function startUp(commandFor) {
  const times = [];
  for (let n = 0; n < 15; n++) {
    const server = await start(commandFor());
    times.push(server.startMs);
    await server.stop();
  }
  return median(times);
}

/** The command of a box that has saved `rooms` of 50 games. Another process plays them, and takes its sockets along. */
export async function savedGames(rooms) {
  const command = parlor("--no-rate-limit", "--state-dir", scratchFolder());
  const server = await start(command);
  const play = `import { openTable } from "./games.js";
    for (let room = 1; room <= ${rooms}; room++) {
      const table = await openTable(room);
      for (let game = 1; game < 50; game++) await table.play();
    }
    process.exit();`;
  execFileSync("node", ["--input-type=module", "-e", play]);
  await server.stop("SIGTERM");
  return command;
}

// bench/run soak: 10,000 games in ten rooms, with the journal on. Fails unless memory and disk stay flat.
import { readdirSync, statSync } from "node:fs";
import { openTable } from "./games.js";
import { deadline, rssKiB } from "./measure.js";
import { parlor, scratchFolder, start } from "./servers.js";

const [ROOMS, ROUNDS] = [10, 1000];
deadline(600);

const folder = scratchFolder();
const { pid } = await start(parlor("--no-rate-limit", "--state-dir", folder));
const tables = await Promise.all(Array.from({ length: ROOMS }, (_, n) => openTable(n + 1)));
const sizeOf = (name) => statSync(`${folder}/rooms/${name}`, { throwIfNoEntry: false })?.size ?? 0;
const diskKiB = () => readdirSync(`${folder}/rooms`).reduce((sum, f) => sum + sizeOf(f), 0) >> 10;

// The files grow and are rewritten by turns, so each fifth of the run is judged by its peak.
const peaks = {};
for (let round = 0; round < ROUNDS; round++) {
  await Promise.all(tables.map((table) => table.play()));
  const games = (Math.floor((round * 5) / ROUNDS) + 1) * ((ROOMS * ROUNDS) / 5);
  const peak = (peaks[`to ${games} games`] ??= { rssKiB: 0, diskKiB: 0 });
  peak.rssKiB = Math.max(peak.rssKiB, rssKiB(pid));
  peak.diskKiB = Math.max(peak.diskKiB, diskKiB());
}
console.table(peaks);
const [, early, , , last] = Object.values(peaks);
process.exit(last.rssKiB > 1.1 * early.rssKiB || last.diskKiB > 1.1 * early.diskKiB ? 1 : 0);

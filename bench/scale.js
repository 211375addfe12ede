// bench/run scale: each feature at its usual size and at ten times it, and each game's cost.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { HTTP, newRoom, pollingClient, socketClient } from "./clients.js";
import { cpuSeconds, deadline } from "./measure.js";
import { PARLOR, median, parlor, savedGames, scratchFolder, start, startUp } from "./servers.js";

deadline(900);
const show = (figure) => Number(figure.toPrecision(2));

async function withServer(work) {
  const server = await start(parlor("--no-save", "--no-rate-limit", "--max-rooms", 1000));
  const result = await work(server.pid);
  await server.stop();
  return result;
}

/** Microseconds of the server's CPU for each unit that `work` counts, over a second of calls. */
async function cpuPer(pid, work) {
  const [began, cpu] = [performance.now(), cpuSeconds(pid)];
  let units = 0;
  while (performance.now() < began + 1000) units += await work();
  return ((cpuSeconds(pid) - cpu) * 1e6) / units;
}

/** Gives a function that plays a game of Connect Four, and counts its moves. */
async function connectFour(watchers, connect) {
  const room_code = await newRoom();
  const screens = [];
  for (const name of ["Ann", "Ben"]) screens.push(await connect({ type: "join", room_code, name }));
  const watch = { type: "attach", room_code, role: "OBSERVER" };
  while (screens.length < 2 + watchers) screens.push(await connect(watch));
  const shown = (sender, message) => {
    const updates = screens.map((screen) => once(screen, "state_update"));
    sender.send(message);
    return Promise.all(updates);
  };
  return async () => {
    await shown(screens[0], { type: "start_game", game: "connect-four", pace: "instant" });
    for (let moves = 0; ; moves++) {
      const mover = screens.find(({ last }) => last.state_update.prompt);
      if (!mover) return moves;
      const { id, choices } = mover.last.state_update.prompt;
      await shown(mover, { type: "action", prompt: id, action: choices[0] });
    }
  };
}

const frames = (watchers, connect) =>
  withServer(
    async (pid) => (await cpuPer(pid, await connectFour(watchers, connect))) / (watchers + 2),
  );

const rooms = (count) =>
  withServer(async (pid) => {
    const games = [];
    while (games.length < count) games.push(await connectFour(4, socketClient));
    return cpuPer(pid, async () =>
      (await Promise.all(games.map((play) => play()))).reduce((a, b) => a + b),
    );
  });

const attach = (watchers) =>
  withServer(async () => {
    const hello = { type: "attach", room_code: await newRoom(), role: "OBSERVER" };
    const times = [];
    for (let n = 0; n < watchers + 21; n++) {
      const client = await socketClient(hello);
      if (n >= watchers) times.push(client.attachMs) && client.close();
    }
    return median(times);
  });

async function botTable(seats, level) {
  const tv = await socketClient({ type: "attach", room_code: await newRoom(), role: "TABLE" });
  await tv.time({ type: "add_bot", level, up_to: seats }, "room_update");
  return tv;
}

/** Medians for opening a finished game of Hearts, and for seeking in it. */
const replay = (length) =>
  withServer(async () => {
    const tv = await botTable(4, "easy");
    const game = { type: "start_game", game: "hearts", options: { length }, pace: "instant" };
    await tv.time(game, "game_over");
    const { room_code } = tv.last.attached;
    const token = tv.last.game_over.review_token;
    const review = await socketClient({ type: "attach", room_code, role: "REVIEW", token });
    const seeks = [];
    for (let n = 0; n < 21; n++) {
      const from = (n * 37) % (review.last.history?.total ?? 1);
      seeks.push(await review.time({ type: "history", from, count: 3 }, "history"));
    }
    return { steps: review.last.history.total, open: review.attachMs, seek: median(seeks) };
  });

function packCheck(rows) {
  const file = `${scratchFolder()}/quiz.csv`;
  const row = (_, n) => `Question number ${n}?,Right ${n},Wrong,Worse,Worst\n`;
  writeFileSync(
    file,
    `question,answer,wrong 1,wrong 2,wrong 3\n${Array.from({ length: rows }, row).join("")}`,
  );
  const time = () => {
    const began = performance.now();
    execFileSync(PARLOR, ["packs", "check", file], { stdio: "ignore" });
    return performance.now() - began;
  };
  return median(Array.from({ length: 7 }, time));
}

async function resume(roomCount) {
  const command = await savedGames(roomCount);
  return startUp(() => command);
}

const [hand, match] = [await replay("one_hand"), await replay("to_100")];
console.log("| What | Sizes | Usual | Ten times |\n|---|---|---|---|");
for (const [what, sizes, usual, large] of [
  [
    "µs for a frame",
    "4 and 40 watchers",
    await frames(4, socketClient),
    await frames(40, socketClient),
  ],
  [
    "The same, by long polling",
    "4 and 40 watchers",
    await frames(4, pollingClient),
    await frames(40, pollingClient),
  ],
  ["µs for a move", "50 and 500 rooms", await rooms(50), await rooms(500)],
  ["ms to attach", "10 and 100 watchers", await attach(10), await attach(100)],
  ["ms to open a replay", `${hand.steps} and ${match.steps} steps`, hand.open, match.open],
  ["ms for `history`, or a seek", "The same", hand.seek, match.seek],
  ["ms for `parlor packs check`", "100 and 1,000 questions", packCheck(100), packCheck(1000)],
  ["ms to start", "1,000 and 10,000 saved games", await resume(20), await resume(200)],
]) {
  console.log(`| ${what} | ${sizes} | ${show(usual)} | ${show(large)} |`);
}

/** A game among bots: the CPU for each step that its TV sees. */
async function stepCost(pid, game, level) {
  const tv = await botTable(game.max_players, level);
  const [began, cpu] = [performance.now(), cpuSeconds(pid)];
  const begin = () => tv.send({ type: "start_game", game: game.id, pace: "instant" });
  let steps = 0;
  tv.on("game_over", begin).on("state_update", () => steps++);
  begin();
  while (performance.now() < began + 1500) await once(tv, "state_update");
  return ((cpuSeconds(pid) - cpu) * 1e6) / steps;
}

/** The slowest of a player's first 20 suggestions, from the prompt to the hint. */
async function slowestHint(game) {
  const ann = await socketClient({ type: "join", room_code: await newRoom(), name: "Ann" });
  ann.send({ type: "add_bot", level: "easy", up_to: game.max_players });
  ann.send({ type: "set_coaching_level", token: ann.last.attached.token, level: "suggest" });
  const begin = () => ann.send({ type: "start_game", game: game.id, pace: "instant" });
  const askedAt = {};
  ann
    .on("game_over", begin)
    .on("state_update", ({ prompt }) => (askedAt[prompt?.id] ??= performance.now()));
  begin();
  const times = [];
  return new Promise((resolve) => {
    ann.on("coach", ({ prompt, action }) => {
      if (times.push(performance.now() - askedAt[prompt]) === 20) resolve(Math.max(...times));
      else if (times.length < 20) ann.send({ type: "action", prompt, action });
    });
  });
}

console.log(
  "\n| Game | Seats | µs for a step: easy | normal | strong | Slowest hint, ms |\n|---|---|---|---|---|---|",
);
for (const game of await withServer(async () => (await fetch(`${HTTP}/api/games`)).json())) {
  const costs = [];
  for (const level of ["easy", "normal", "strong"]) {
    costs.push(await withServer((pid) => stepCost(pid, game, level)));
  }
  costs.push(await withServer(() => slowestHint(game)));
  console.log(`| ${game.title} | ${game.max_players} | ${costs.map(show).join(" | ")} |`);
}
process.exit();

// npm run feel: what a guest feels, with the CPU slowed six times. docs/speed.md gives the method.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { startBox, wireGuest } from "../tests/rig/box.js";
import { PHONE, TV, enterName, launchOptions } from "../tests/rig/browser.js";

const MOVES = Number(process.env.MOVES ?? 500);
const browser = await chromium.launch(launchOptions);
const percentile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]);

async function slowPage(device) {
  const page = await browser.newPage(device);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await devTools.send("Performance.enable");
  return { page, devTools };
}

async function firstLoad(box) {
  const { page, devTools } = await slowPage(PHONE);
  const link = { offline: false, latency: 20, downloadThroughput: 625_000, uploadThroughput: -1 };
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", link);
  await page.addInitScript(() => {
    const look = () =>
      document.querySelector("input")
        ? (window.fieldAt = performance.now())
        : requestAnimationFrame(look);
    look();
  });
  await page.goto(box.joinAddress);
  const ms = await (await page.waitForFunction(() => window.fieldAt)).jsonValue();
  await page.close();
  return ms;
}

/** The phone's share of a move: from a finger's lifting to the action's sending, in Connect Four. */
async function tapToSend(box) {
  const { page } = await slowPage(PHONE);
  await page.addInitScript(() => {
    let liftedAt;
    window.delays = [];
    addEventListener("touchend", (event) => (liftedAt = event.timeStamp), true);
    window.WebSocket = class extends WebSocket {
      send(text) {
        if (text.includes('"type":"action"')) window.delays.push(performance.now() - liftedAt);
        super.send(text);
      }
    };
  });
  const host = await wireGuest(box, "Host");
  await page.goto(box.joinAddress);
  await enterName(page, "Guest");
  for (let game = 0; game < 8; game++) {
    host.send({ type: "start_game", game: "connect-four", pace: "instant" });
    for (let move = 0; move < 6; move++) {
      await sleep(500);
      if (host.latest.state_update.prompt) await host.act({ column: move });
      else await page.getByRole("button", { name: `Column ${move + 1}` }).tap();
    }
    host.send({ type: "referee_action", action: { kind: "end_game" } });
  }
  const delays = await page.evaluate(() => window.delays);
  await page.close();
  return delays;
}

/** Runs in the TV: notes when the frame that follows each view has been painted. */
function notePaints() {
  window.paints = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (!data.startsWith('{"type":"state_update"')) return;
        const painted = () => window.paints.push(Date.now());
        requestAnimationFrame(() => setTimeout(painted));
      });
    }
  };
}

/** A legal action. Where none is listed, the coach gives one. */
async function actionFor(guest, turn) {
  const { id, choices } = guest.latest.state_update.prompt;
  if (choices) return choices[(turn * 7) % choices.length];
  const coaching = { type: "set_coaching_level", token: guest.latest.attached.token };
  guest.send({ ...coaching, level: "suggest" });
  await guest.until(({ coach }) => coach?.prompt === id);
  guest.send({ ...coaching, level: "off" });
  await sleep(200);
  return guest.latest.coach.action;
}

async function play(game) {
  const box = await startBox();
  const { page, devTools } = await slowPage(TV);
  await page.addInitScript(notePaints);
  await page.goto(box.tvAddress);
  const guests = [];
  while (guests.length < game.max_players) guests.push(await wireGuest(box, "Guest"));
  const [host] = guests;
  async function metrics() {
    await devTools.send("HeapProfiler.collectGarbage");
    const all = (await devTools.send("Performance.getMetrics")).metrics;
    return Object.fromEntries(all.map(({ name, value }) => [name, value]));
  }
  async function newGame() {
    if (host.latest.room_update.room.game?.over === false) {
      host.send({ type: "referee_action", action: { kind: "end_game" } });
    }
    host.send({ type: "start_game", game: game.id, pace: "instant" });
    await sleep(1500);
  }

  // Weights are taken at the same point of a game: its opening.
  const [times, openings] = [[], []];
  for (let move = 0; move <= MOVES; move++) {
    const asked = () => guests.find(({ latest }) => latest.state_update?.prompt);
    if (move === Math.floor(MOVES / 5) || move === MOVES) {
      await newGame();
      openings.push(await metrics());
    }
    if (!asked()) await newGame();
    const guest = asked();
    const action = await actionFor(guest, move);
    await page.evaluate(() => (window.paints = []));
    const sentAt = Date.now();
    await guest.act(action);
    await sleep(40);
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await page.evaluate(painted);
    // A secret move shows nothing on the TV.
    const paintedAt = await page.evaluate(() => window.paints[0]);
    if (paintedAt) times.push(paintedAt - sentAt);
  }

  await sleep(5000);
  const before = await metrics();
  await sleep(2000);
  const after = await metrics();
  const running = () => document.getAnimations().filter((a) => a.playState === "running").length;
  const row = {
    "p50 ms": percentile(times, 0.5),
    "p95 ms": percentile(times, 0.95),
    nodes: openings.map(({ Nodes }) => Nodes).join(" to "),
    "heap MB": openings.map((m) => (m.JSHeapUsedSize / 1e6).toFixed(1)).join(" to "),
    "idle restyles": after.RecalcStyleCount - before.RecalcStyleCount,
    "idle animations": await page.evaluate(running),
  };
  await page.close();
  await box.kill();
  return row;
}

const box = await startBox();
const loads = [];
while (loads.length < 5) loads.push(await firstLoad(box));
console.log(`link to name field: ${percentile(loads, 0.5)} ms`);
const taps = await tapToSend(box);
console.log(`tap to sending: p50 ${percentile(taps, 0.5)} ms, p95 ${percentile(taps, 0.95)} ms`);
const games = await (await fetch(`http://127.0.0.1:${box.port}/api/games`)).json();
await box.kill();
const wanted = process.argv.slice(2);
for (const game of games.filter(({ id }) => wanted.length === 0 || wanted.includes(id))) {
  console.log(game.id, JSON.stringify(await play(game)));
}
await browser.close();
process.exit();

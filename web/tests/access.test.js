// Everyone can play: with a screen reader, large text, no colour, no motion, no sound and no timers.

import { PHONE, button, choose, drop, scan, setUp } from "./rig/browser.js";
import { expect, test } from "./rig/fixtures.js";
import { rehearse } from "./rig/layout.js";
import { MOVES, overhear } from "./rig/moves.js";
import { expectAllSpoken, listen } from "./rig/reader.js";

/** Runs in the page. Lists each animation that lasts long enough to see, and each note played. */
function watchForStir() {
  window.stirs = [];
  addEventListener("animationstart", ({ target, pseudoElement, animationName }) => {
    const { animationDuration } = getComputedStyle(target, pseudoElement);
    if (parseFloat(animationDuration) > 0.01) window.stirs.push(animationName);
  });
  AudioScheduledSourceNode.prototype.start = () => window.stirs.push("a note");
}

for (const [title, move] of Object.entries(MOVES)) {
  test(`${title} is spoken, and can be still, silent and untimed`, async ({ join }) => {
    const prepare = async (page) => {
      overhear(page);
      await page.addInitScript(listen);
      await page.addInitScript(watchForStir);
    };
    const phone = await join("Ana", undefined, { ...PHONE, prepare });
    await choose(phone, "Sound is on");
    await button(phone, "Close").tap();
    await expect(button(phone, "Menu")).toBeFocused();
    await phone.evaluate(() => (window.stirs = []));
    await setUp(phone, title, { Pace: "No pauses" });
    if (title !== "Quiz") await button(phone, /^Add \d/).tap();
    await button(phone, "Start").tap();

    const headline = await phone.locator(".headline.yours").textContent();
    const first = phone.askedBy;
    await expectAllSpoken(phone);
    await expect(phone.getByRole("timer")).toHaveCount(0);
    await move(phone, headline);
    await expect.poll(() => phone.askedBy).not.toBe(first);
    await expectAllSpoken(phone);

    await choose(phone, "End the game");
    await button(phone, "End the game").tap();
    await expect(phone.getByText("The game was stopped")).toBeFocused();
    expect(await phone.evaluate(() => window.stirs)).toEqual([]);
  });
}

test("a move that is only drawn is spoken too", async ({ join, guest }) => {
  const ana = await guest("Ana");
  const ben = await join("Ben", undefined, {
    ...PHONE,
    prepare: (page) => page.addInitScript(listen),
  });
  const hears = (words) =>
    expect.poll(() => ben.evaluate("spoken")).toContainEqual(expect.stringMatching(words));
  ana.send({ type: "start_game", game: "connect-four" });
  await ana.act({ column: 3 });
  await hears(/^Ana took column 4, row 1/);
  ana.send({ type: "referee_action", action: { kind: "end_game" } });
  ana.send({ type: "start_game", game: "memory-match" });
  await button(ben, "A2").tap();
  await hears(/^A2 is the \w/);
});

test("the shell's phone screens pass axe, and hold at 200% text", async ({
  open,
  join,
  box,
}, info) => {
  const check = async (page, words) => {
    await expect(page.getByText(words).first()).toBeVisible();
    await rehearse(page, words.replace(/\W+/g, "-"), info);
  };
  const other = await open(box.origin);
  await check(other, "Type the code");
  await other.goto(box.joinAddress);
  await check(other, "What shall we call you?");
  const [ana, ben] = [await join("Ana"), await join("Ben")];
  await check(ana, "Pick a game");
  await check(ben, "You’re in!");
  await button(ana, "Menu").tap();
  await check(ana, "Licences");
  await button(ana, "Coach and commentator").tap();
  await button(ana, "Nudge").tap();
  await check(ana, "Your coach");
  await button(ana, "Close").tap();
  await choose(ana, "Invite a referee");
  await check(ana, "Whoever scans this");
  const referee = await join("Gran", await scan(ana.getByRole("dialog")));

  await setUp(ana, "Connect Four", {});
  await check(ana, "Who plays");
  await button(ana, "Start").tap();
  for (let move = 0; move < 5; move++) await drop(move % 2 ? ben : ana, move % 2 ? 2 : 1);
  await ben.goto(box.origin);
  await check(ana, "Ben is away");
  await check(referee, "Move for…");
  await button(ana, "Let a bot play").tap();
  await button(referee, "End").tap();
  await button(referee, "End the game").tap();
  await check(ana, "The game was stopped");
  await button(ana, "Replay").tap();
  await check(ana, "Step 0 of");
});

// A full table for a game's own tests: some on phones, the rest on bare sockets.

import { expect } from "@playwright/test";
import { TV, choose, scan } from "./browser.js";
import { checkLayout } from "./layout.js";
import { openOldTv } from "./old-tv.js";

const NAMES = ["Grandma Wilhelmina", "Ben", "Maximiliana-Rose", "Dev", "Bartholomew", "Flo"];

const UNVEIL = `document.styleSheets[0].insertRule(".paused, .toasts { display: none !important }", 0)`;

function nameOf(seat) {
  const name = NAMES[seat % NAMES.length];
  return seat < NAMES.length ? name : `${name}${seat}`;
}

/**
 * Shows a game on a TV, a Chromium 53, the first seat's phone and a referee's phone, while `play`
 * drives every seat from a socket. Its `look` waits for words on the TV and checks every screen.
 * The host first sends the messages in `request.prepare`.
 */
export async function tour({ box, open, join, guest }, testInfo, seats, request, play) {
  const { prepare = [], ...pick } = request;
  const tv = await open(box.tvAddress, TV);
  const phone = await join(nameOf(0));
  const players = [await guest({ phone })];
  while (players.length < seats) players.push(await guest(nameOf(players.length)));
  const [host] = players;
  const oldTv = openOldTv(box, testInfo);
  try {
    await choose(tv, "Invite a referee");
    const referee = await join("Gran", await scan(tv.getByRole("dialog")));
    await expect(tv.getByText("sees everything")).toBeVisible();

    prepare.forEach(host.send);
    host.send({ type: "pick_game", ...pick });
    await expect(tv.getByText(`${seats} playing`)).toBeVisible();
    await checkLayout(tv, "setup-tv", testInfo);
    host.send({ type: "start_game", ...pick, pace: "relaxed" });
    await Promise.all(players.map((player) => player.until(({ state_update }) => state_update)));
    const look = async (name, words) => {
      await expect(tv.getByText(words).first()).toBeVisible();
      await Promise.all([
        checkLayout(tv, `${name}-tv`, testInfo),
        checkLayout(phone, `${name}-phone`, testInfo),
        checkLayout(referee, `${name}-referee`, testInfo),
        oldTv.shows(name, words),
      ]);
    };
    /** Looks at a moment that would pass by itself: paused, and without the pause's veil. */
    const still = async (name, words) => {
      const order = async (kind) => {
        host.send({ type: "referee_action", action: { kind } });
        await host.until(({ room_update }) => room_update.room.paused === (kind === "pause"));
      };
      await order("pause");
      await Promise.all([tv.evaluate(UNVEIL), phone.evaluate(UNVEIL), oldTv.ask({ run: UNVEIL })]);
      await look(name, words);
      await order("resume");
    };
    /** Puts a step of the game just finished on the TV. A negative one counts from its end. */
    const replay = async (name, step, words) => {
      await host.until(
        ({ game_over, state_update }) => game_over?.game_id === state_update.game_id,
      );
      const { game_id, review_token: token } = host.latest.game_over;
      const reviewer = await guest({ role: "REVIEW", token });
      reviewer.send({ type: "history", from: 0, count: 0 });
      await reviewer.until(({ history }) => history);
      host.send({
        type: "show_replay",
        game_id,
        step: step < 0 ? reviewer.latest.history.total + step : step,
      });
      await expect(tv.locator(".replay").getByText(words)).toBeVisible();
      await oldTv.settles(name, words);
      await checkLayout(tv, `${name}-tv`, testInfo);
    };
    await play({ players, tv, oldTv, phone, referee, replay, look, still });
  } finally {
    oldTv.close();
  }
}

/** Plays the room's second game to its end, with the action that `choose` gives for each state. */
export function playOut(players, choose) {
  const isOver = ({ game_over }) => game_over?.game_id === 2;
  const isAsked = ({ state_update }) => state_update.game_id === 2 && state_update.prompt;
  return Promise.all(
    players.map(async (player) => {
      for (;;) {
        await player.until((latest) => isOver(latest) || isAsked(latest));
        if (isOver(player.latest)) return;
        await player.act(choose(player.latest.state_update));
      }
    }),
  );
}

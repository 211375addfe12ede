// A full table for a game's own tests: some on phones, the rest on bare sockets.

import { expect } from "@playwright/test";
import { TV, choose, scan } from "./browser.js";
import { checkLayout } from "./layout.js";
import { openOldTv } from "./old-tv.js";

const NAMES = ["Grandma Wilhelmina", "Ben", "Maximiliana-Rose", "Dev", "Bartholomew", "Flo"];

function nameOf(seat) {
  const name = NAMES[seat % NAMES.length];
  return seat < NAMES.length ? name : `${name}${seat}`;
}

/**
 * Shows a game on a TV, a Chromium 53, the first seat's phone and a referee's phone, while `play`
 * drives every seat from a socket. Its `look` waits for words on the TV and checks every screen.
 */
export async function tour({ box, open, join, guest }, testInfo, seats, request, play) {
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

    host.send({ type: "pick_game", ...request });
    await expect(tv.getByText(`${seats} playing`)).toBeVisible();
    await checkLayout(tv, "setup-tv", testInfo);
    host.send({ type: "start_game", ...request, pace: "relaxed" });
    await Promise.all(players.map((player) => player.until(({ state_update }) => state_update)));
    const look = async (name, words) => {
      await expect(tv.getByText(words).first()).toBeVisible();
      await Promise.all([
        checkLayout(tv, `${name}-tv`, testInfo),
        checkLayout(phone, `${name}-phone`, testInfo),
        checkLayout(referee, `${name}-referee`, testInfo),
        oldTv.shows(`${name}-old-tv`, words),
      ]);
    };
    await play({ players, tv, phone, referee, look });
  } finally {
    oldTv.close();
  }
}

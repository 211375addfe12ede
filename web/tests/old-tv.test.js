// The TV's page in a real Chromium 53. Current Chromium alone proves nothing about a 2018 TV.

import { test } from "./rig/fixtures.js";
import { openOldTv } from "./rig/old-tv.js";

test("Chromium 53 runs the lobby, two games and a replay", async ({ box, guest }, testInfo) => {
  const { ask, close, run, settles, shows } = openOldTv(box, testInfo);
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

    for (const key of ["Right", "Right", "Return"]) await ask({ key });
    await run("document.querySelectorAll('.hearts-row .card').length").toBe(52);
    for (const key of ["Down", "Right"]) await ask({ key });
    await settles("replay", "Step 4 of 69");
  } finally {
    close();
  }
});

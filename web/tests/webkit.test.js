// Safari's engine. It reaches the box by its loopback address, having no way to be told of a name.

import { expect, test } from "./rig/fixtures.js";
import { withWebKit } from "./rig/webkit.js";

test("a WebKit phone joins, plays, reloads, draws and replays", ({ box, guest }, info) =>
  withWebKit(info, async ({ ask, run, tap, type, shows }) => {
    await ask("/url", { url: `http://127.0.0.1:${box.port}/j/${box.code}` });
    await shows("What shall we call you?");
    await type("Ana");
    await tap("Join");
    await shows("Pick a game");
    const ben = await guest("Ben");
    await tap("Connect Four");
    await shows("2 playing");
    await tap("Start");
    for (let move = 0; move < 3; move++) {
      await tap("Column 4");
      await ben.act({ column: 0 });
    }
    await ask("/refresh", {});
    await shows("Your turn");
    await tap("Column 4");
    await shows("You win!");
    await tap("Replay");
    await shows("Step 0 of 7");
    await tap("Step forward");
    await shows("Step 1 of 7");
    await tap("Close the replay");

    await tap("Another game");
    await tap("Doodle");
    await tap("Add 1 bot");
    await tap("Start");
    await shows("Done");
    const { x, y } = await run("document.querySelector('canvas').getBoundingClientRect().toJSON()");
    const to = (by) => ({ type: "pointerMove", x: Math.round(x + by), y: Math.round(y + by) });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [to(40), down, to(120), to(200), up];
    await ask("/actions", { actions: [{ type: "pointer", id: "finger", actions }] });
    const ink = "document.querySelector('canvas').getContext('2d').getImageData(0, 0, 999, 999)";
    await expect.poll(() => run(`${ink}.data.some(Boolean)`)).toBe(true);
    await tap("Done");
    await shows("Sent!");
  }));

import { button, cardsOf, tile } from "./rig/browser.js";
import { expect, test } from "./rig/fixtures.js";
import { playOut, tour } from "./rig/table.js";

test("three phones play Bluff to its last round, with a call", async ({ tv, join }) => {
  const phones = [await join("Ana"), await join("Ben"), await join("Cleo")];
  await tile(phones[0], "Bluff").tap();
  for (const choice of ["3 rounds", "No timers"]) {
    await button(phones[0], choice).tap();
    await expect(button(phones[0], choice)).toHaveAttribute("aria-pressed", "true");
  }
  await button(phones[0], "Start").tap();

  const layLast = async (phone, count) => {
    await expect(phone.getByText(/^Your turn/)).toBeVisible();
    for (let card = 1; card <= count; card++) await cardsOf(phone).nth(-card).tap();
    await button(phone, /^Say/).tap();
  };
  // Aces sort first, so the last cards of a hand are a lie.
  await layLast(phones[0], 2);
  await expect(tv.getByText("Ana says “two aces”")).toBeVisible();
  await expect(tv.getByRole("img", { name: / of / })).toHaveCount(0);
  await button(phones[2], "Call bluff!").tap();
  await expect(tv.getByText(/Ana (takes|took) 3/)).toBeVisible();
  await expect(cardsOf(phones[0])).toHaveCount(18);

  for (let turn = 1; turn < 9; turn++) {
    const layer = phones[turn % 3];
    await layLast(layer, 1);
    for (const phone of phones) if (phone !== layer) await button(phone, "Let it go").tap();
  }
  await expect(tv.getByText("Ben and Cleo win!")).toBeVisible();
});

for (const seats of [3, 10]) {
  test(`Bluff fits every screen with ${seats} players`, ({ box, open, join, guest }, info) =>
    tour(
      { box, open, join, guest },
      info,
      seats,
      { game: "bluff" },
      async ({ players, look, still, replay }) => {
        const [host, second, third] = players;
        const layFour = (player) =>
          player.act({ lay: player.latest.state_update.view.hand.slice(-4) });
        await look("laying", "to lay aces");
        await layFour(host);
        await Promise.all(players.slice(1).map((player) => player.act({ call: false })));
        await second.until(({ state_update }) => state_update.view.turn === 1);
        await layFour(second);
        await third.until(
          ({ state_update }) => state_update.view.claimed && state_update.view.turn === 1,
        );
        await look("doubting", "says “four twos”");
        await third.act({ call: true });
        await still("showdown", "Bluff!");
        host.send({ type: "referee_action", action: { kind: "end_game" } });
        host.send({ type: "start_game", game: "bluff", options: { rounds: 3 }, pace: "instant" });
        const layOne = ({ view }) =>
          view.phase === "laying" ? { lay: view.hand.slice(-1) } : { call: false };
        await playOut(players, layOne);
        await replay("last", -1, "That was the last round");
      },
    ));
}

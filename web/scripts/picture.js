// Plays into a hand of Hearts on the real binary, and saves the README's picture of it.

import path from "node:path";
import { chromium } from "@playwright/test";
import { startBox } from "../tests/rig/box.js";
import {
  PHONE,
  TV,
  button,
  cardsOf,
  enterName,
  launchOptions,
  passThree,
  playCard,
  tile,
} from "../tests/rig/browser.js";

const PICTURE = path.join(import.meta.dirname, "../../docs/images/game-night.jpg");
const TRICKS_PLAYED = 2;

const STYLE = `
  body { margin: 0; background: linear-gradient(#fbe9cf, #efc99c) fixed }
  img { position: absolute; border: 10px solid #1a1119; box-shadow: 0 18px 40px #4a214366 }
  #tv { left: 40px; top: 36px; width: 1056px; border-radius: 16px }
  .phone { width: 224px; border-radius: 32px }
  #phone-0 { left: 1090px; top: 190px; rotate: -4deg }
  #phone-1 { left: 1352px; top: 170px; rotate: 4deg }`;

const box = await startBox();
const browser = await chromium.launch(launchOptions);
try {
  const open = async (address, device) => {
    const page = await browser.newPage(device);
    await page.goto(address);
    return page;
  };
  const tv = await open(box.tvAddress, TV);
  const phones = [];
  for (const name of ["Ana", "Grandpa", "Mei", "Omar"]) {
    phones.push(await open(box.joinAddress, PHONE));
    await enterName(phones.at(-1), name);
  }
  await tile(tv, "Hearts").click();
  await button(tv, "Start").click();
  await Promise.all(phones.map(passThree));

  const whoseTurn = async () => {
    for (;;) {
      for (const phone of phones) if (await button(phone, "Pick a card").isVisible()) return phone;
    }
  };
  for (let card = 0; card < TRICKS_PLAYED * 4 + 3; card++) await playCard(await whoseTurn());
  const last = await whoseTurn();
  await cardsOf(last).and(last.locator(":enabled")).first().tap();

  const image = async (page, attributes) => {
    const png = await page.screenshot({ animations: "disabled" });
    return `<img ${attributes} src="data:image/png;base64,${png.toString("base64")}">`;
  };
  const images = [
    await image(tv, 'id="tv"'),
    await image(
      phones.find((phone) => phone !== last),
      'id="phone-0" class="phone"',
    ),
    await image(last, 'id="phone-1" class="phone"'),
  ];
  const canvas = await browser.newPage({ viewport: { width: 1640, height: 740 } });
  await canvas.setContent(`<style>${STYLE}</style>${images.join("")}`);
  await canvas.screenshot({ path: PICTURE, quality: 84 });
} finally {
  await browser.close();
  await box.kill();
}

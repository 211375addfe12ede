// What a screen reader would say: changes inside a live region that was already there, and the
// element that takes the focus. A region that arrives with its text is passed over, as readers do.

import { expect } from "@playwright/test";

/** Runs in the page, before its scripts. */
export function listen() {
  const LIVE = "[aria-live=polite], [role=status], [role=alert]";
  const say = (node) => window.spoken.push(node.textContent);
  window.spoken = [];
  addEventListener("focusin", ({ target }) => {
    [target, ...(target.ariaDescribedByElements ?? [])].forEach(say);
  });
  const observer = new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const regions = changes.map(({ target }) =>
      (target instanceof Element ? target : target.parentElement)?.closest(LIVE),
    );
    for (const region of new Set(regions))
      if (region && !added.some((node) => node.contains(region))) say(region);
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}

/** The heading and each live region that the page shows have been spoken lately. */
export async function expectAllSpoken(page) {
  const unspoken = () =>
    [...document.querySelectorAll("main h1, main [aria-live]")]
      .map((element) => element.textContent)
      .filter((text) => !window.spoken.slice(-20).some((said) => said.includes(text)));
  await expect.poll(() => page.evaluate(unspoken), { message: "unspoken" }).toEqual([]);
}

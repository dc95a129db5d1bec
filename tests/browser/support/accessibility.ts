import axe from "axe-core";

/** What axe finds wrong inside an element, a line for each place. */
export async function accessibilityFaults(page, selector) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((within) => globalThis.axe.run(within), selector);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Whatever sticks out sideways from the elements that match, or has its text cut off with no ellipsis. */
export function overflowIn(page, selector) {
  return page.$$eval(selector, (roots) =>
    roots.flatMap((root) => {
      const frame = root.getBoundingClientRect();
      const sticksOut = (element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const spills = element.matches("button") && element.scrollWidth > element.clientWidth + 2;
        return element.checkVisibility() && width > 1 && (spills || left < frame.left - 1 || right > frame.right + 1);
      };
      return [...root.querySelectorAll("*")].filter(sticksOut).map((element) => element.outerHTML.slice(0, 120));
    }),
  );
}

/** Reloads a page with every string about twice as long, as in a wordy language. */
export async function pseudoTranslate(world, page) {
  const lengthen = (_key, text) =>
    typeof text === "string"
      ? text.replace(/\{\w+\}|\p{L}+/gu, (word) => (word.startsWith("{") ? word : `${word}ë${word.slice(1)}`))
      : text;
  await page.route("**/lang/en.json", async (route) => {
    await route.fulfill({ json: JSON.parse(await (await route.fetch()).text(), lengthen) });
  });
  await world.reload(page);
}

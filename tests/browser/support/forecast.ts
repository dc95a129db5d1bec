import { type } from "./table";

export const PLANNER = "#overland-planner";

/** Waits for the dialog's figures to be those of its present plan, and settled. */
export async function settled(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
  await page.waitForSelector(".overland-forecast[data-state=settled] .overland-fold-value strong", {
    timeout: 100_000,
  });
}

export async function openPlanner(page, day?) {
  await page.click("#overland-open-planner");
  const planner = page.locator(PLANNER);
  if (day !== undefined) await type(planner.locator("[name=deadlineDay]"), String(day));
  return planner;
}

/** Waits for a plan with this title, and for all the plans' figures to settle. */
export async function plansSettled(planner, title) {
  await planner.getByRole("heading", { name: title }).waitFor({ timeout: 100_000 });
  await planner.locator(".overland-figures[aria-busy]").first().waitFor({ state: "detached", timeout: 100_000 });
}

import { expect, type Page } from "@playwright/test";
import { it } from "vitest";
import { describeInBrowser, openPage } from "../support/chromium";
import { useSite } from "../support/site";

const site = useSite();

/** Time stands still until a test moves it, and every counter takes its largest step. */
async function openFrozen(path: string, reducedMotion?: "reduce") {
  const page = await openPage(site);
  await page.emulateMedia({ reducedMotion });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(() => {
    Math.random = () => 0.999;
  });
  await page.goto(path);
  // The header only reacts to scrolling once the page's effects, and so its timers, have started.
  await page.evaluate(() => scrollTo(0, 100));
  await expect(page.getByRole("banner")).toHaveAttribute("data-scrolled", { timeout: 20_000 });
  return page;
}

const firstTrade = (page: Page) => page.locator("#profit-stream li").first();

describeInBrowser("the demonstrations", () => {
  it.each([
    { path: "/", label: "Précision", everyMs: 3000, values: ["94,3 %", "94,6 %", "94,9 %"] },
    { path: "/", label: "Patterns détectés", everyMs: 4000, values: ["100", "103", "106"] },
    { path: "/", label: "Discussions actives", everyMs: 8000, values: ["23", "26", "29"] },
    {
      path: "/features",
      label: "Marchés surveillés",
      everyMs: 5000,
      values: ["247", "249", "251"],
    },
  ])("tick $label every $everyMs ms", async ({ path, label, everyMs, values }) => {
    const page = await openFrozen(path);
    const figure = page.locator(`dt:text-is("${label}") + dd`);
    for (const tick of [0, 1]) {
      await page.clock.runFor(everyMs - 1);
      await expect(figure).toHaveText(values[tick]);
      await page.clock.runFor(1);
      await expect(figure).toHaveText(values[tick + 1]);
    }
  });

  it("loop the six trades, one every 8 s, until paused", async () => {
    const page = await openFrozen("/");
    await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
    await page.clock.runFor(7999);
    await expect(firstTrade(page)).toContainText("demo_alpha");
    await page.clock.runFor(1);
    await expect(firstTrade(page)).toContainText("demo_tango");
    await page.clock.runFor(5 * 8000);
    await expect(firstTrade(page)).toContainText("demo_alpha");

    await page.getByRole("button", { name: "Pause" }).click();
    await page.clock.runFor(8000);
    await expect(firstTrade(page)).toContainText("demo_alpha");
  });

  it("leave the trades still for someone who prefers less motion, until asked", async () => {
    const page = await openFrozen("/", "reduce");
    await page.clock.runFor(8000);
    await page.getByRole("button", { name: "Lecture" }).click();
    await expect(firstTrade(page)).toContainText("demo_alpha");
    await page.clock.runFor(8000);
    await expect(firstTrade(page)).toContainText("demo_tango");
  });

  it("scan for 3 s, with the button disabled", async () => {
    const page = await openFrozen("/features");
    await page.getByRole("button", { name: "Full Scan" }).click();
    await page.clock.runFor(2999);
    await expect(page.getByRole("button", { name: "Scanning..." })).toBeDisabled();
    await page.clock.runFor(1);
    await expect(page.getByRole("button", { name: "Full Scan" })).toBeEnabled();
    await expect(page.locator("#demo").getByRole("status")).toContainText("Scan terminé");
  });
});

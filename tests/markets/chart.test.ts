import { expect, it } from "vitest";
import { PASSWORD, register } from "../support/accounts";
import { axeViolations, describeInBrowser, openPage } from "../support/chromium";
import { useSite } from "../support/site";

describeInBrowser("the markets with JavaScript", () => {
  const site = useSite({ markets: ["BTC-USDT", "PEPE-USDT"] });

  async function signedIn(width) {
    const { email } = await register(site);
    const page = await openPage(site, { width });
    await page.goto("/auth");
    await page.locator("[data-form=sign-in] [name=email]").fill(email);
    await page.locator("[name=password]").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await page.waitForURL("/dashboard");
    return page;
  }

  /** The red of the canvas's corner, which is its background. */
  const backgroundRed = (page) =>
    page
      .locator("figure canvas")
      .first()
      .evaluate(
        (canvas) => canvas.getContext("2d").getImageData(canvas.width - 2, 0, 1, 1).data[0],
      );

  it("upgrades the chart, which follows the pointer, the tabs and the theme", async () => {
    const page = await signedIn(1280);
    const fetchedChart = () =>
      page.evaluate(() =>
        performance.getEntriesByType("resource").some(({ name }) => name.includes("mount-chart")),
      );
    expect(await fetchedChart()).toBe(false);
    await page.getByRole("link", { name: /Bitcoin/ }).click();
    await page.locator("figure canvas").first().waitFor();
    expect(await fetchedChart()).toBe(true);
    expect(await page.locator("figure svg").count()).toBe(0);
    expect(await page.getByRole("link", { name: /TradingView/ }).isVisible()).toBe(true);

    const readout = () => page.locator("[data-readout]").textContent();
    const lastCandle = await readout();
    await page.getByRole("img", { name: /Bougies/ }).hover({ position: { x: 200, y: 100 } });
    await expect.poll(readout).not.toBe(lastCandle);

    await page.getByRole("link", { name: "1 heure" }).click();
    await expect.poll(readout).toMatch(/à \d\d:00/);
    await expect.poll(() => backgroundRed(page)).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(() => backgroundRed(page)).toBeLessThan(60);
    expect(await axeViolations(page)).toEqual([]);
  });

  it("stars a market and fits a phone", async () => {
    const page = await signedIn(360);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await page.getByRole("button", { name: "Ajouter PEPE aux favoris" }).click();
    await expect.poll(() => page.locator("tbody a").first().textContent()).toContain("PEPE");
    expect(await overflow()).toBe(0);
    expect(await axeViolations(page)).toEqual([]);

    await page.getByRole("link", { name: /Pepe/ }).click();
    await page.locator("figure canvas").first().waitFor();
    expect(await overflow()).toBe(0);
  });
});

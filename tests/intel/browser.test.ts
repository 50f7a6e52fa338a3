import { expect as expectPage } from "@playwright/test";
import { expect, it } from "vitest";
import { registerAs, rows } from "../support/accounts";
import { axeViolations, describeInBrowser, openPage } from "../support/chromium";
import { useSite } from "../support/site";
import { ADMIN_PAGE, TRACKER } from "./steps";

describeInBrowser("the Live Tracker", () => {
  const site = useSite({ markets: ["BTC-USDT", "ETH-USDT", "PEPE-USDT"] });
  const patience = { timeout: 20_000 };

  async function signedIn(options) {
    const { browser } = await registerAs(site, "admin");
    const page = await openPage(site, options);
    const cookies = Object.entries(browser.cookies).map(([name, value]) => ({
      name,
      value,
      url: site.url,
    }));
    await page.context().addCookies(cookies);
    return page;
  }

  const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

  it.each([true, false])("scans and reports by itself (JavaScript: %s)", async (javaScript) => {
    const page = await signedIn({ javaScript });
    await rows(site, "update intel_sources set scanned_at_ms = null");
    await page.goto(TRACKER);
    await page.getByRole("button", { name: "Full Scan" }).click();
    await expectPage(page.getByText("Scan terminé")).toBeVisible(patience);

    await rows(site, "update intel_sources set scan_found = null where id = 'simulated-news'");
    await page.reload();
    await expectPage(page.getByRole("button", { name: "Scanning..." })).toBeDisabled();
    await rows(site, "update intel_sources set scan_found = 7 where id = 'simulated-news'");
    await expectPage(page.getByText("7 nouvelles actualités")).toBeVisible(patience);
  });

  it("follows the ticks without a reload", async () => {
    const page = await signedIn({});
    await site.runCron();
    await page.goto(TRACKER);
    const row = page.locator('a[href$="/BTC-USDT"]', { hasText: "USDT" }).first();
    const price = row.locator("span.tabular-nums").first();
    await expectPage(price).not.toHaveText(await price.innerText(), patience);
  });

  it("stays on screen through a network cut, and says so", async () => {
    const page = await signedIn({ expectErrors: /ERR_INTERNET_DISCONNECTED|WebSocket/ });
    await page.clock.install();
    await page.goto(TRACKER, { waitUntil: "networkidle" });
    await page.context().setOffline(true);
    await page.clock.fastForward(61_000);
    await expectPage(page.getByText("Connexion perdue")).toBeVisible(patience);
    await expectPage(page.getByRole("heading", { name: "Actualités" })).toBeVisible();
    await page.context().setOffline(false);
    await expectPage(page.getByText("Connexion perdue")).toBeHidden(patience);
  });

  it.each(["dark", "light"])(
    "and its admin page are accessible on a phone, in %s",
    async (colorScheme) => {
      const page = await signedIn({ width: 360 });
      await page.emulateMedia({ colorScheme });
      await page.goto(`${TRACKER}?scan=1`);
      expect([await axeViolations(page), await overflow(page)]).toEqual([[], 0]);

      await page.goto(ADMIN_PAGE);
      await page.getByLabel("Nom de la source").fill("Veille");
      await page.getByRole("button", { name: "Créer la source" }).click();
      await expectPage(page.getByLabel("Secret de signature", { exact: true })).toBeInViewport(
        patience,
      );
      expect([await axeViolations(page), await overflow(page)]).toEqual([[], 0]);
    },
  );
});

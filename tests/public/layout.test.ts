import { gzipSync } from "node:zlib";
import { expect as expectPage } from "@playwright/test";
import { expect, it } from "vitest";
import { PUBLIC_PAGES } from "~/domain/public-pages";
import { axeViolations, describeInBrowser, openPage } from "../support/chromium";
import { useSite } from "../support/site";
import { PAGES } from "./pages";

const site = useSite();

describeInBrowser("the public pages in a browser", () => {
  it.each(PAGES)("fit %s in 360, 768 and 1440 px, accessibly", async (path) => {
    const page = await openPage(site, { width: 360 });
    await page.goto(path, { waitUntil: "networkidle" });
    for (const width of [360, 768, 1440]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect(await axeViolations(page), `${width} px`).toEqual([]);
    }
  });

  it.each([...PUBLIC_PAGES, "/auth"])(
    "load at most 110 KB of gzipped JavaScript on %s",
    async (path) => {
      const page = await openPage(site);
      const scripts: Promise<Buffer>[] = [];
      page.on("response", (response) => {
        if (response.url().endsWith(".js")) scripts.push(response.body());
      });
      await page.goto(path, { waitUntil: "networkidle" });
      const bytes = (await Promise.all(scripts)).reduce((sum, js) => sum + gzipSync(js).length, 0);
      expect(bytes > 50_000).toBe(!["/performance", "/docs/api"].includes(path));
      expect(bytes).toBeLessThanOrEqual(110_000);
    },
  );

  it("blur the header after 50 px", async () => {
    const page = await openPage(site);
    await page.goto("/", { waitUntil: "networkidle" });
    const header = expectPage(page.getByRole("banner"));
    await page.evaluate(() => scrollTo(0, 51));
    await header.toHaveCSS("backdrop-filter", /blur/);
    await page.evaluate(() => scrollTo(0, 50));
    await header.toHaveCSS("backdrop-filter", "none");
  });

  it.each([true, false])(
    "fold both navigations into a menu (JavaScript: %s)",
    async (javaScript) => {
      const page = await openPage(site, { width: 360, javaScript });
      await page.goto("/", { waitUntil: "networkidle" });
      const link = (name: string) => page.getByRole("banner").getByRole("link", { name });
      await expectPage(link("Tarifs")).toBeHidden();
      await page.getByRole("button", { name: "Menu" }).click();
      await expectPage(link("START FREE")).toBeVisible();
      await link("Tarifs").click();
      await expectPage(page).toHaveURL("/pricing");
      await expectPage(link("Tarifs")).toBeHidden();
    },
  );

  it("open one answer at a time, without JavaScript", async () => {
    const page = await openPage(site, { javaScript: false });
    await page.goto("/faq");
    await page.locator("summary").first().click();
    await page.locator("summary").last().click();
    await expectPage(page.locator("details[open] summary")).toHaveText([/Mes données/]);
  });
});

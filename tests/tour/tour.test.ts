import { beforeAll, describe, expect, it } from "vitest";
import { type Account, registerAs } from "../support/accounts";
import { describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import { ADMIN_TASKS } from "./admin-tasks";
import { MEMBER_TASKS } from "./member-tasks";

const site = useSite({ markets: ["BTC-USDT"] });

const AREAS = [
  { area: "dashboard", tasks: MEMBER_TASKS },
  { area: "admin", tasks: ADMIN_TASKS },
];

describeInBrowser("one real task on each page", () => {
  describe.each([
    { javaScript: false, width: 360 },
    { javaScript: true, width: 1440 },
  ])("at $width px (JavaScript: $javaScript)", (options) => {
    const accounts: Record<string, Account> = {};
    beforeAll(async () => {
      accounts.admin = await registerAs(site, "admin");
      accounts.dashboard = await registerAs(site, "user");
    });

    it.each(AREAS)("of /$area", { timeout: 240_000 }, async ({ area, tasks }) => {
      const page = await signedIn(site, accounts[area], options);
      for (const [name, task] of Object.entries(tasks)) {
        const path = `/${area}/${name}`.replace(/\/$/, "");
        await (options.javaScript ? hydrated(page, path) : page.goto(path));
        await task(page, accounts.dashboard);

        await see(page.locator("#typed"), path).toHaveCount(0);
        await see(page.locator("main"), path).not.toContainText("Bientôt");
        const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(pageWidth, path).toBeLessThanOrEqual(options.width);
      }
    });
  });
});

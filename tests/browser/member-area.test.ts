import { expect, it } from "vitest";
import { register, registerAs } from "../support/accounts";
import {
  axeViolations,
  describeInBrowser,
  hydrated,
  openPage,
  see,
  signedIn,
} from "../support/chromium";
import { useSite } from "../support/site";

const site = useSite();

const ACCOUNT_PAGES = [
  "/auth",
  "/auth?tab=inscription",
  "/forgot-password",
  "/onboarding",
  "/onboarding?step=3&experience=expert&risk=prudent",
  "/legal",
  "/dev/mailbox",
];
const MEMBER_PAGES = ["affiliate", "notifications", "profile", "settings", "settings/api"].map(
  (page) => `/dashboard/${page}`,
);
const ADMIN_PAGES = ["dashboard", "users", "notifications", "settings", "security"].map(
  (page) => `/admin/${page}`,
);

describeInBrowser("the member area with JavaScript", () => {
  it("toggles the sidebar with Ctrl+B, and remembers it", async () => {
    const page = await signedIn(site, await register(site));
    await hydrated(page, "/dashboard/profile");
    await page.keyboard.press("Control+b");
    await see(page.locator("[data-sidebar=collapsed]")).toBeVisible();
    await page.reload();
    await see(page.locator("[data-sidebar=collapsed]")).toBeVisible();
  });

  it("assigns a role in place", async () => {
    const member = await registerAs(site, "user");
    const page = await signedIn(site, await registerAs(site, "admin"));
    await hydrated(page, "/admin/users");
    await page
      .getByRole("button", { name: `Attribuer le rôle Modérateur à ${member.email}` })
      .click();
    await see(page.locator("[data-toast=success]")).toContainText("Rôle attribué");
    await see(
      page.getByRole("button", { name: `Retirer le rôle Modérateur à ${member.email}` }),
    ).toBeVisible();
  });

  it("shows a rendering error with both stacks, and recovers on the next page", async () => {
    const page = await signedIn(site, await register(site), { expectErrors: /TypeError/ });
    await hydrated(page, "/dashboard/profile");
    await page.route("**/dashboard/affiliate.data*", async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replace('"links"', '"lost"'),
      });
    });
    await page.getByRole("link", { name: "Affiliation" }).click();
    for (const text of ["Une erreur s'est produite", "Pile d'appels", "Pile des composants"]) {
      await see(page.getByText(text)).toBeVisible();
    }
    await page.getByRole("link", { name: "Paramètres" }).first().click();
    await see(page.getByRole("heading", { name: "Paramètres" })).toBeVisible();
  });

  it.each([360, 1440])(
    "has no axe violation or sideways scroll at %i px",
    { timeout: 240_000 },
    async (width) => {
      const visitor = await openPage(site, { width });
      const admin = await signedIn(site, await registerAs(site, "admin"), { width });
      for (const path of [...ACCOUNT_PAGES, ...MEMBER_PAGES, ...ADMIN_PAGES]) {
        const page = ACCOUNT_PAGES.includes(path) ? visitor : admin;
        await hydrated(page, path);
        expect(await axeViolations(page), path).toEqual([]);
        expect(
          await page.evaluate(() => document.documentElement.scrollWidth),
          path,
        ).toBeLessThanOrEqual(width);
      }
    },
  );
});

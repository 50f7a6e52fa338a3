import { expect as expectPage } from "@playwright/test";
import { beforeAll, describe, expect, test } from "vitest";
import { axeViolations, describeInBrowser, openPage } from "../support/chromium";
import { serveFixture } from "./serve-fixture";

const PHONE_WIDTH = 360;

let site = null;

async function open(path, options = {}) {
  const page = await openPage(site, options);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(path);
  if (options.javaScript !== false) await page.waitForSelector("[data-hydrated=true]");
  return page;
}

const button = (page, name) => page.getByRole("button", { name });
const sidebar = (page) => page.getByRole("navigation", { name: "Espace membre" });
const toast = (page) => page.getByRole("dialog", { name: "Notification" });

describeInBrowser("the interface", () => {
  beforeAll(async () => {
    site = await serveFixture();
    return site.close;
  });

  describe.each([true, false])("with JavaScript: %s", (javaScript) => {
    test("the sidebar collapses to named icons and stays so for seven days", async () => {
      const page = await open("/dashboard?page=2", { javaScript });
      await expectPage(sidebar(page)).toHaveCSS("width", "256px");
      await button(page, "Réduire la barre latérale").click();
      await expectPage(sidebar(page)).toHaveCSS("width", "48px");
      await page.reload();
      await expectPage(sidebar(page)).toHaveCSS("width", "48px");
      await expectPage(page.getByRole("link", { name: "Pattern Detection Beta" })).toBeVisible();
      expect(page.url()).toBe(`${site.url}/dashboard?page=2`);
      const [cookie] = await page.context().cookies();
      expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(7);
    });

    test("a phone gets a drawer that closes on request and on navigation", async () => {
      const page = await open("/dashboard", { javaScript, width: PHONE_WIDTH });
      await button(page, "Ouvrir le menu").click();
      await expectPage(sidebar(page)).toHaveCSS("width", "288px");
      await button(page, "Fermer le menu").click();
      await expectPage(sidebar(page)).toBeHidden();
      await button(page, "Ouvrir le menu").click();
      await page.getByRole("link", { name: "Pattern Detection" }).click();
      await expectPage(sidebar(page)).toBeHidden();
    });

    test("the avatar opens and closes a member's menu", async () => {
      const page = await open("/dashboard", { javaScript });
      await button(page, /^ME/).click();
      await expectPage(button(page, "Se déconnecter")).toBeVisible();
      await expectPage(page.getByRole("link", { name: "Administration" })).toHaveCount(0);
      await page.keyboard.press("Tab");
      await button(page, /^ME/).click();
      await expectPage(button(page, "Se déconnecter")).toBeHidden();
    });

    test("a toast from the server can be closed, and the next one shows", async () => {
      const page = await open("/dashboard?flash=first", { javaScript });
      await button(page, "Fermer la notification").click();
      await expectPage(toast(page)).toBeHidden({ timeout: 2000 });
      await page.getByRole("link", { name: "Enregistrer" }).click();
      await expectPage(toast(page)).toHaveText("Enregistré");
    });

    test("buttons that need a script exist only with one", async () => {
      const page = await open("/dashboard", { javaScript });
      await expectPage(button(page, /Copier|Afficher/)).toHaveCount(javaScript ? 2 : 0);
    });

    test("the error screen reloads the same address", async () => {
      const page = await open("/error?page=2", { javaScript });
      await Promise.all([page.waitForEvent("load"), button(page, "Recharger la page").click()]);
      expect(page.url()).toBe(`${site.url}/error?page=2`);
    });
  });

  test("Ctrl+B and Cmd+B toggle the sidebar", async () => {
    const page = await open("/dashboard");
    await page.keyboard.press("Control+b");
    await expectPage(sidebar(page)).toHaveCSS("width", "48px");
    await page.keyboard.press("Meta+b");
    await expectPage(sidebar(page)).toHaveCSS("width", "256px");
  });

  test("an icon shows its tooltip until Escape", async () => {
    const page = await open("/dashboard");
    await page.keyboard.press("Control+b");
    const link = page.getByRole("link", { name: "Dashboard" });
    const tooltip = link.locator(".sidebar-label");
    await link.hover();
    await expectPage(tooltip).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
    await expectPage(tooltip).toHaveCSS("width", "1px");
  });

  test("focusing the sticky header does not scroll the page", async () => {
    const page = await open("/dashboard");
    await page.setViewportSize({ width: PHONE_WIDTH, height: 200 });
    await page.evaluate(() => scrollTo(0, 150));
    await button(page, /^ME/).focus();
    expect(await page.evaluate(() => scrollY)).toBe(150);
  });

  test("a focused control comes out from under the sticky header", async () => {
    const page = await open("/dashboard");
    await page.setViewportSize({ width: PHONE_WIDTH, height: 200 });
    const link = page.getByRole("link", { name: "Enregistrer" });
    await page.evaluate((top) => scrollTo(0, top - 10), (await link.boundingBox()).y);
    await link.focus();
    expect((await link.boundingBox()).y).toBeGreaterThanOrEqual(56);
  });

  test("a toast replaces the last, waits while hovered, then closes after five seconds", async () => {
    const page = await open("/dashboard?flash=first");
    await page.context().grantPermissions(["clipboard-write"]);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, "Copier").click();
    await expectPage(toast(page)).toHaveText("Copié dans le presse-papiers");
    await toast(page).hover();
    await page.clock.runFor(20_000);
    await page.mouse.move(0, 0);
    await page.clock.runFor(4900);
    await expectPage(toast(page)).toBeVisible();
    await page.clock.runFor(1000);
    await expectPage(toast(page)).toBeHidden();
  });

  test("a password can be shown and hidden again", async () => {
    const page = await open("/dashboard");
    const field = page.getByLabel("Mot de passe");
    await button(page, "Afficher le mot de passe").click();
    await expectPage(field).toHaveAttribute("type", "text");
    await button(page, "Masquer le mot de passe").click();
    await expectPage(field).toHaveAttribute("type", "password");
  });

  test.each([
    ["/dashboard?flash=first", "dark", "dark"],
    ["/dashboard?flash=first", "light", "light"],
    ["/error", "light", "dark"],
  ])("%s on a %s phone is %s, fits and passes axe", async (path, colorScheme, theme) => {
    const page = await open(path, { width: PHONE_WIDTH });
    await page.emulateMedia({ colorScheme });
    await expectPage(page.locator("html")).toHaveCSS("color-scheme", theme);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE_WIDTH);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("a slow navigation shows the progress bar until it ends", async () => {
    const page = await open("/dashboard");
    const held = new Promise((resolve) => page.route(/\.data/, resolve));
    await page.getByRole("link", { name: "Pattern Detection" }).click();
    await expectPage(page.getByRole("progressbar")).toBeVisible();
    await (await held).continue();
    await expectPage(page.getByRole("progressbar")).toBeHidden();
  });

  test("the preloaded font is the only one that the page fetches", async () => {
    const page = await open("/dashboard");
    const fetched = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntriesByType("resource").map(({ name }) => name);
    });
    const preloaded = await page.locator("link[as=font]").getAttribute("href");
    expect(fetched.filter((url) => url.endsWith(".woff2"))).toEqual([site.url + preloaded]);
  });
});

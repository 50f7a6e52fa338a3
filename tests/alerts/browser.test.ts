import { expect, it } from "vitest";
import { register } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import { storeCloses, tick } from "./scene";

const site = useSite();

describeInBrowser("alerts in a browser", () => {
  it("shows the setting of the chosen indicator without JavaScript", async () => {
    const page = await signedIn(site, await register(site), { javaScript: false });
    await page.goto("/dashboard/alerts/new?kind=indicator");
    await see(page.getByLabel("Période")).toBeHidden();
    await page.getByLabel("Indicateur", { exact: true }).selectOption("ema");
    await see(page.getByLabel("Seuil du RSI")).toBeHidden();
    await page.getByLabel("Période").fill("200");
    await page.getByRole("button", { name: "Créer l'alerte" }).click();
    await see(page.getByText("moyenne exponentielle à 200 bougies")).toBeVisible();
  });

  it("creates and pauses an alert on a phone, on pages that fit and pass axe", async () => {
    await storeCloses(site, "BTC-USD", [100, 100]);
    const page = await signedIn(site, await register(site), { width: 360 });
    await hydrated(page, "/dashboard/alerts/new?market=BTC-USD");
    await page.getByLabel("Seuil").fill("110,5");
    await page.getByLabel("Fréquence").selectOption("1h");
    await page.getByLabel("Nom").fill("x".repeat(60));
    await page.getByRole("button", { name: "Créer l'alerte" }).click();
    await see(page.getByText("Le prix passe au-dessus de 110,50")).toBeVisible();
    await tick(site, { symbol: "BTC-USD", last: 120 });
    await page.getByRole("button", { name: /Mettre en pause/ }).click();
    await see(page.getByText("En pause", { exact: true })).toBeVisible();

    for (const path of ["", "/new", "/channels", "/log"]) {
      await hydrated(page, `/dashboard/alerts${path}`);
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  }, 120_000);
});

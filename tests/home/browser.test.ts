import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createKey, registerAs, rows } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";

const site = useSite({ markets: ["BTC-USDT", "ETH-USDT", "SOL-USDT"] });

describeInBrowser("from the home page", () => {
  it("a member asks the agent, takes the brief and puts on their brand", async () => {
    const member = await registerAs(site, "user");
    const page = await signedIn(site, member, { width: 1440 });
    async function inspect(path: string) {
      await page.setViewportSize({ width: 1440, height: 800 });
      await hydrated(page, path);
      expect(await axeViolations(page)).toEqual([]);
      await page.setViewportSize({ width: 360, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }

    await inspect("/dashboard");
    await page.getByLabel("Votre question").fill("Prix BTC");
    await page.getByRole("button", { name: "Demander" }).click();
    await see(page.locator("[data-answer]")).toBeVisible();
    await inspect("/dashboard/conversation-history");
    await page.getByText("Gérer").click();
    await page.getByLabel("Titre", { exact: true }).fill("Bitcoin");
    await page.getByRole("button", { name: "Renommer" }).click();
    await see(page.getByRole("link", { name: "Bitcoin" })).toBeVisible();

    await inspect("/dashboard/settings/brief");
    await page.getByRole("button", { name: "Recevoir le point du jour" }).click();
    await see(page.getByText("Activé")).toBeVisible();
    await rows(site, "update brief_subscriptions set due_at_ms = 1");
    await rows(site, "insert or ignore into watchlist select ?, base, 0 from markets", member.id);
    await site.runCron();
    const mail = await site.waitForMail(member.email, /Votre point du .* \(marché simulé\)/);
    expect(mail.text).toContain("Marché simulé");

    await rows(site, "update entitlements set plan = 'enterprise'");
    await hydrated(page, "/dashboard/settings/branding");
    await page.getByLabel("Nom", { exact: true }).fill("Cabinet Nord");
    await page.getByLabel("Couleur").fill("#ff8800");
    const buffer = readFileSync("public/apple-touch-icon.png");
    await page
      .getByLabel("Logo")
      .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
    await page.getByRole("button", { name: "Enregistrer" }).click();
    await see(page.getByText("Marque enregistrée")).toBeVisible();
    await inspect("/dashboard/settings/branding");

    const [{ id }] = await rows(site, "select id from user_portfolios");
    await fetch(`${site.url}/api/v1/portfolios/${id}/entries`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${await createKey(member, "write")}`,
        "content-type": "application/json",
      },
      body: JSON.stringify({
        kind: "buy",
        time: "2024-01-05T12:00:00Z",
        account: "Kraken",
        sentQuantity: "20000",
        sentAsset: "USD",
        receivedQuantity: "0.5",
        receivedAsset: "BTC",
      }),
    });
    await inspect("/dashboard/reports");
    await see(page.locator("[data-letterhead]")).toBeHidden();
    await page.emulateMedia({ media: "print" });
    await see(page.locator("[data-letterhead] img")).toBeVisible();

    await page.emulateMedia({ media: "screen", colorScheme: "dark" });
    await inspect("/dashboard");
    await see(page.getByRole("button", { name: "Demander" })).toHaveCSS(
      "background-color",
      "rgb(255, 136, 0)",
    );
    await see(page.getByText("4 sur 6")).toBeVisible();
  }, 120_000);
});

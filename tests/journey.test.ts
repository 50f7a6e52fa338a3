import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { formatPrice } from "~/copy/format";
import { rollUp } from "~/domain/candles/roll-up";
import { builtHandlers } from "./access/manifest";
import { lifelikeHours } from "./domain/sample-series";
import { PASSWORD } from "./support/accounts";
import { describeInBrowser, openPage } from "./support/chromium";
import { runVigie } from "./support/command";
import { temporaryFolder } from "./support/folders";
import { toCsv } from "./support/markets";

const ADMIN_TOAST = "Compte administrateur initialisé";

async function signUpAndConfirm(vigie, email) {
  const page = await openPage(vigie, { javaScript: false });
  await page.goto("/auth?tab=inscription");
  await page.locator("[data-form=sign-up] [name=email]").fill(email);
  await page.locator("[name=password]").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.locator('a[href="/dev/mailbox"]').first().click();

  await expect
    .poll(async () => {
      await page.reload();
      return page.locator("body").textContent();
    })
    .toContain(email);
  await page.locator('a[href*="/auth/confirm"]').first().click();
  await page.locator("[data-form=confirm-email] button").click();
  await page.waitForURL("/");
  return page;
}

/** Where a request is sent, whether as a page or as data. */
async function destination(response) {
  return response.headers().location ?? /"redirect","([^"]+)"/.exec(await response.text())?.[1];
}

describeInBrowser("a first start on history, without JavaScript", () => {
  it("takes a visitor to an analysis, and keeps the third out of /admin", {
    timeout: 180_000,
  }, async () => {
    const history = temporaryFolder();
    const days = rollUp(lifelikeHours(300 * 24), "1d");
    writeFileSync(join(history, "BTC-USDT_1d.csv"), toCsv(days));
    const vigie = await runVigie(["start", "--history", history]);
    await vigie.ready();

    const first = await signUpAndConfirm(vigie, "premier@example.fr");
    expect(await first.getByText(ADMIN_TOAST).isVisible()).toBe(true);
    await first.goto("/dashboard");
    await first.getByRole("link", { name: /Bitcoin/ }).click();
    const analysis = await first.locator("main").innerText();
    expect(analysis).toContain(formatPrice(days.close.at(-1), "USDT"));
    expect(analysis).toMatch(/Données historiques.*tendance.*en journalier.*RSI 14 à \d/is);
    expect(await first.locator("figure svg:visible").count()).toBeGreaterThan(0);
    await first.goto("/admin/users");
    expect(await first.locator("h1").textContent()).toBe("Utilisateurs");

    await signUpAndConfirm(vigie, "second@example.fr");
    const third = await signUpAndConfirm(vigie, "troisieme@example.fr");
    expect(await third.getByText(ADMIN_TOAST).count()).toBe(0);
    await third.goto("/admin");
    expect(third.url()).toBe(`${vigie.url}/dashboard`);
    expect(await third.getByText("Accès non autorisé").isVisible()).toBe(true);

    const handlers = (await builtHandlers()).filter(({ path }) => path.startsWith("/admin"));
    expect(handlers.filter(({ kind }) => kind === "action").length).toBeGreaterThan(1);
    for (const { path, routeId, kind } of handlers) {
      const request = { headers: { origin: vigie.url }, maxRedirects: 0 };
      for (const address of [path, `${path}.data`, `${path}.data?_routes=${routeId}`]) {
        const response = await (kind === "loader"
          ? third.request.get(address, request)
          : third.request.post(address, {
              ...request,
              form: { intent: "assign-role", role: "admin" },
            }));
        expect(await destination(response), `${kind} ${address}`).toBe("/dashboard");
      }
    }
  });
});

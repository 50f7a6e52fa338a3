import { expect, it } from "vitest";
import { commit } from "~/services/commit.server";
import { touchBooks } from "~/services/ledger/refresh-books.server";
import { insertEntries } from "~/services/ledger/rows.server";
import { register } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";
import { dailyCandles, memberContext } from "./member";
import { buy, deposit, entry, sell, swap, withdraw } from "./story";

const DATA = "/dashboard/portfolio-data";
const STORY = [
  deposit(0, "20000 USD"),
  buy(1, "0.3 BTC", "12600 USD", { fee: "25.2 USD" }),
  buy(20, "3 ETH", "7900 USD", { account: "Binance", fee: "0.003 ETH" }),
  withdraw(40, "0.1 BTC", { fee: "0.0002 BTC" }),
  deposit(40, "0.1 BTC", { account: "Ledger" }),
  sell(70, "1 ETH", "3100 USD", { account: "Binance", note: "Prise de bénéfice" }),
  swap(90, "0.5 ETH", "1250000 LUNC", { account: "Binance" }),
  withdraw(100, "0.01 BTC"),
  withdraw(110, "0.02 BTC"),
  entry(120, "spend", { sent: "2 SOL", worth: "300 USD" }),
];

describeInBrowser("the books in a browser", () => {
  const site = useSite();

  it("take a new entry and an answer, on pages that fit a phone and pass axe", async () => {
    const wave = (level) =>
      dailyCandles(
        Array.from({ length: 200 }, (_, day) => level * (1 + day / 400 + Math.sin(day / 17) / 9)),
      );
    await storeSeries(site, "BTC-USDT", wave(42000));
    await storeSeries(site, "ETH-USDT", wave(2400));
    const account = await register(site);
    const { ctx, portfolioId } = await memberContext(site, account);
    const owner = { userId: account.id, portfolioId, importId: null };
    await commit(ctx, [insertEntries(ctx.db, owner, STORY), touchBooks(ctx)]);
    const page = await signedIn(site, account);

    for (const path of [
      "/dashboard/portfolio",
      DATA,
      `${DATA}/transfers`,
      `${DATA}/prices`,
      `${DATA}/portfolios`,
      `${DATA}/entries/new?kind=swap`,
    ]) {
      await page.setViewportSize({ width: 360, height: 800 });
      await hydrated(page, path);
      expect(await axeViolations(page), path).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth"), path).toBe(360);
    }

    await page.getByRole("link", { name: "Dépôt" }).click();
    await page.getByLabel("Quantité déposée", { exact: true }).fill("1 234,56");
    await page.getByLabel("Actif : Quantité déposée").fill("ada");
    await page.getByRole("button", { name: "Enregistrer" }).click();
    await see(page.getByRole("cell", { name: "1 234,56 ADA" })).toBeVisible();
    await page.getByRole("link", { name: "Répondre" }).click();
    await page.getByRole("button", { name: /Vers mon propre wallet/ }).click();
    await see(page.getByRole("link", { name: "À expliquer (1)" })).toBeVisible();
  }, 120_000);
});

import { describe, expect, it } from "vitest";
import { signalTicketPath } from "~/routes/dashboard/ticket/ticket-path";
import { identifyByKey } from "~/services/identity/identify-key.server";
import { sizePosition } from "~/services/ticket/size-position.server";
import { rows } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import { buy, entry } from "../tax/books";
import { memberWith } from "../tax/member";

const site = useSite({ markets: ["BTC-USDT"] });

const IN_EUROS = "/dashboard/ticket?currency=EUR";
const EXAMPLE = { asset: "BTC", entry: "60 000", stop: "57 000", risk: "200", fee_percent: "0,4" };
const BOUGHT = buy("2024-01-10", "1 BTC", "10000 EUR");

/** Levels on either side of the simulated price, whatever it is today. */
async function levelsAroundMarket() {
  const [market] = await rows(site, "select summary ->> 'price' as price from markets");
  const entry = Math.round(Number(market?.price));
  return { entry, stop: Math.round(entry / 2), target: entry * 2 };
}

function alertsOf(userId: string) {
  const query = `select rule ->> 'way' as way, rule ->> 'level' as level from alerts
    where user_id = ? and status = 'active' and target = 'BTC-USDT' order by level`;
  return rows(site, query, userId);
}

describe("a purchase", () => {
  it("is sized for the risk, and its fee is remembered", async () => {
    const { browser } = await memberWith(site, []);
    const form = await browser.get(IN_EUROS);
    const page = await browser.submit(form, "size-trade", EXAMPLE);
    expect(page.text).toContain("0,05767 BTC");
    expect(page.text).toContain("Perte au stop, frais compris -200,00 €");
    expect(page.text).toContain("Marché simulé");
    expect((await browser.get(page.path)).roundTrips).toBe(2);

    await browser.submit(page, "size-trade", { fee_percent: "0,26" });
    const next = await browser.get("/dashboard/ticket");
    expect(next.dom.querySelector("[name=fee_percent]")?.getAttribute("value")).toBe("0,26");
  });

  it("takes its risk and its caps from the portfolio and the member's settings", async () => {
    const { key } = await memberWith(site, [
      entry("2024-01-10", "deposit", { received: "10000 EUR" }),
    ]);
    const ctx = await identifyByKey(await site.system(), key);
    const order = { asset: "btc", currency: "EUR", entry: 60_000, stop: 57_000 } as const;
    expect(await sizePosition(ctx, order)).toMatchObject({ risk: 100, quantity: "0.02883" });
    expect(await sizePosition(ctx, { ...order, risk: 200 })).toMatchObject({
      wanted: "0.05767",
      quantity: "0.05767",
      withinMax: "0.03333",
    });
    expect(await sizePosition(ctx, { ...order, cash: 500 })).toMatchObject({ cappedBy: "cash" });
  });

  it.each([
    [{ stop: "61 000" }, "stop", "doit être sous le prix d'entrée"],
    [{ target: "59 000" }, "target", "au-dessus du prix d'entrée"],
    [{ risk: "" }, "risk", "acceptez de perdre"],
    [{ entry: "-1" }, "entry", "supérieur à zéro"],
    [{ asset: "" }, "asset", "Choisissez un actif"],
  ])("refuses %j by name", async (change, field, message) => {
    const { browser } = await memberWith(site, []);
    const form = await browser.get(IN_EUROS);
    const page = await browser.submit(form, "size-trade", { ...EXAMPLE, ...change });
    expect(page.dom.querySelector("[aria-invalid]")?.getAttribute("name")).toBe(field);
    expect(page.text).toContain(message);
  });

  it("is recorded once, with its alerts, however often it is posted", async () => {
    const { id, browser } = await memberWith(site, []);
    const levels = await levelsAroundMarket();
    const form = await browser.get("/dashboard/ticket?asset=BTC");
    const page = await browser.submit(form, "size-trade", { ...levels, risk: 100 });
    const fill = { account: "Kraken", filled_quantity: "0,002", filled_price: "50 000" };
    const post = () => browser.submit(page, "record-trade", fill, { follow: false });
    const answers = [...(await Promise.all([post(), post()])), await post()];

    expect(answers.map(({ status }) => status)).toEqual([302, 302, 302]);
    const query = `select kind, sent_asset, sent_quantity, received_quantity, fee_quantity
      from ledger_entries where user_id = ?`;
    expect((await rows(site, query, id)).map(Object.values)).toEqual([
      ["buy", "USD", "100", "0.002", "0.4"],
    ]);
    expect(await alertsOf(id)).toEqual([
      { way: "down", level: levels.stop },
      { way: "up", level: levels.target },
    ]);
  });

  it("warns of a level that has passed, and says which alert it could not arm", async () => {
    const { id, browser } = await memberWith(site, []);
    const levels = { entry: 10, stop: 9, target: 12, risk: 5 };
    const form = await browser.get("/dashboard/ticket?asset=BTC");
    const page = await browser.submit(form, "size-trade", levels);
    expect(page.text).toContain("Le prix d'entrée est dépassé");
    const done = await browser.submit(page, "record-trade", { account: "Kraken" });
    expect(done.text).toContain("Ordre enregistré, mais une alerte manque");
    expect(await alertsOf(id)).toEqual([{ way: "down", level: 9 }]);
  });

  it("cannot be recorded in another member's portfolio", async () => {
    const [{ browser }, other] = [await memberWith(site, []), await memberWith(site, [])];
    const page = await browser.submit(await browser.get(IN_EUROS), "size-trade", EXAMPLE);
    const fields = { account: "Kraken", portfolio: other.portfolioId };
    expect((await browser.submit(page, "record-trade", fields)).status).toBe(404);
  });

  it("opens from a market, and from a signal in the member's currency", async () => {
    const { id, browser } = await memberWith(site, []);
    await rows(site, "update preferences set currency = 'EUR' where user_id = ?", id);
    await rows(site, "update euro_rates set usd_per_eur = 1.25");
    const market = await browser.get("/dashboard/markets/BTC-USDT");
    expect(market.html).toContain('href="/dashboard/ticket?asset=BTC"');

    const levels = { entry: 75_000, stop: 71_250, target: 82_500 };
    const form = await browser.get(
      signalTicketPath({ symbol: "BTC-USDT", side: "long", ...levels }),
    );
    const page = await browser.submit(form, "size-trade", { risk: 200 });
    expect(page.text).toContain("À acheter à 60 000,00 € 0,05767 BTC");
  });
});

describe("a sale", () => {
  it("shows its tax, once the prices that it needs are typed", async () => {
    const { browser } = await memberWith(site, [BOUGHT, buy("2024-01-11", "1 ETH", "2000 EUR")]);
    const form = await browser.get(`${IN_EUROS}&side=sell&asset=BTC`);
    const order = { entry: "20 000", quantity: "0,1", fee_percent: "0" };
    const page = await browser.submit(form, "size-trade", order);
    expect(page.text).toContain("Impôt dû à cette vente Inconnu");
    const priced = await browser.submit(page, "fill-prices", { price_0: "4 000" });
    expect(priced.text).toContain("Plus ou moins-value de cette vente +1 000,00 €");
    expect(priced.text).toContain("toutes deviennent imposables");
    expect((await browser.get(priced.path)).roundTrips).toBe(2);
  });

  it("is sized to leave a sum after tax, never at a simulated price", async () => {
    const { browser } = await memberWith(site, [BOUGHT]);
    const form = await browser.get("/dashboard/ticket/cash-out");
    const unpriced = await browser.submit(form, "cash-out", { amount: "5 000" });
    expect(unpriced.text).toContain("Aucun cours réel et récent de BTC");
    const page = await browser.submit(unpriced, "cash-out", { price: "20 000" });
    expect(page.text).toContain("Reste après frais et impôt 5 000,00 €");
    expect(page.roundTrips).toBe(2);
  });
});

describeInBrowser("in a browser", () => {
  it("goes from a sum to keep to the sale in the tax report", async () => {
    const page = await signedIn(site, await memberWith(site, [BOUGHT]), { width: 360 });
    await hydrated(page, "/dashboard/ticket/cash-out");
    await page.getByLabel("Somme à garder").fill("5 000");
    await page.getByLabel("Prix de vente").fill("20 000");
    await page.getByRole("button", { name: "Calculer" }).click();
    await page.getByRole("link", { name: "Préparer cette vente" }).click();
    await page.getByLabel("Plateforme").fill("Kraken");
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("button", { name: "J'ai passé cet ordre" }).click();
    await see(page.getByText("Ordre enregistré")).toBeVisible();

    await hydrated(page, "/dashboard/tax");
    await see(page.getByText("Vente, Kraken")).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);
  });
});

import { expect, it } from "vitest";
import { tagAssets } from "~/domain/intel/tag-assets";

it.each([
  ["Le bitcoin et l'Ethereum repartent", ["BTC", "ETH"]],
  ["Bitcoin Cash et Ethereum Classic", ["BCH", "ETC"]],
  ["CME lists Bitcoin cash-settled futures", ["BTC"]],
  ["Crypto : le SOL et le LINK mènent la danse", ["SOL", "LINK"]],
  ["Achat sur BINANCE:SOLUSDT et DOT/EUR", ["SOL", "DOT"]],
  ["$NEAR et $ton en tête", ["NEAR", "TON"]],
  ["Cosmos (ATOM) change de cap", ["ATOM"]],
  ["Un fonds lance son jeton sur Avalanche", ["AVAX"]],
  ["Most of the stolen USDT sits in ether", ["USDT", "ETH"]],
  ["Tether confirms its exposure", ["USDT"]],
  ["XRP revient à 2,08 USDT", ["XRP"]],
  ["A SOL ETF is filed", ["SOL"]],
])("finds the assets of « %s »", (text, assets) => {
  expect(tagAssets(text)).toEqual(assets);
});

it.each([
  "Ton portefeuille crypto touche le sol, au fil des jours, etc.",
  "Avalanche de liquidations sur les cryptos",
  "Une avalanche de jetons au gala de la blockchain",
  "Le Royaume-Uni encadre les cryptos",
  "Crypto : le ROYAUME-UNI hausse le ton",
  "Optimism grows as crypto nears a stellar year",
  "Crypto Funds See Stellar Gains And A Ripple Effect Near The Curve",
  "CRYPTO NEAR RECORD, LINK IN BIO",
  "Click the link to render a dash or a dot in the sand",
  "Un ancien de l'ENA rejoint le DOGE",
  "ETH Zurich opens a laboratory",
  "La méthode Ada, un algo pour le cosmos",
  "L'euro et le dollar : EUR, USD",
])("finds none in « %s »", (text) => {
  expect(tagAssets(text)).toEqual([]);
});

it("lets the summary settle what the title means", () => {
  expect(tagAssets("LINK accélère")).toEqual([]);
  expect(tagAssets("LINK accélère", "Le jeton prend la tête.")).toEqual(["LINK"]);
});

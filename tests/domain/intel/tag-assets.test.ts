import { expect, it } from "vitest";
import { tagAssets } from "~/domain/intel/tag-assets";

const FOLLOWED = new Set("BTC SOL WIF HYPE PUMP TRUMP 1INCH ATH ACT AI S T P US 4".split(" "));
const tag = (...texts) => tagAssets(texts, FOLLOWED);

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
  ["Crypto : le HYPE et 1INCH devancent le bitcoin", ["BTC", "HYPE", "1INCH"]],
  ["Le memecoin Dogwifhat (WIF) rebondit", ["WIF"]],
  ["$wif, $S et $ATH en tête, loin devant $NOPE", ["WIF", "S", "ATH"]],
  ["KRAKEN:HYPEUSD croise 40, AI/USDT suit", ["HYPE", "AI"]],
])("finds the assets of « %s »", (text, assets) => {
  expect(tag(text)).toEqual(assets);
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
  "Trump calme la hype des cryptos après le pump",
  "Nouvel ATH pour les cryptos AI aux US, devant le S&P 500",
  "Crypto : le GENIUS ACT est voté, TRUMP SIGNE",
  "Un jeton à $4, soit 4 $US ou 4 TUSD : la PEUR",
  "TRUMP reçoit à Washington",
])("finds none in « %s »", (text) => {
  expect(tag(text)).toEqual([]);
});

it("lets the summary settle what the title means", () => {
  expect(tag("LINK accélère")).toEqual([]);
  expect(tag("LINK accélère", "Le jeton prend la tête.")).toEqual(["LINK"]);
});

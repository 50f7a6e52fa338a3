import { ASSET_NAMES } from "../markets/assets";
import { findTickers } from "./tag-tickers";
import { isShouted } from "./words";

/** Names and tickers that mean nothing else, whatever their case. Any other needs a context. */
const UNMISTAKABLE = new Set(
  `bitcoin bitcoins btc ethereum eth solana xrp bnb cardano dogecoin litecoin ltc monero xmr zcash
   chainlink polkadot toncoin uniswap aave algorand arbitrum avax tezos xtz xlm hbar trx shib usdt
   usdc filecoin vechain multiversx egld bittensor decentraland chiliz ethena bch`.split(/\s+/),
);
const UNMISTAKABLE_CAPITALISED = new Set(["Bitcoin Cash", "Ethereum Classic", "Tether"]);

const ASSETS = Object.entries(ASSET_NAMES).filter(([ticker]) => !["EUR", "USD"].includes(ticker));
const TICKERS: ReadonlyMap<string, string> = new Map([
  ...ASSETS.flatMap(([ticker, name]) =>
    [ticker, name].map((s) => [s.toLowerCase(), ticker] as const),
  ),
  ["bitcoins", "BTC"],
  ["ether", "ETH"],
  ["ripple", "XRP"],
]);

const SPELLINGS = [...TICKERS.keys()]
  .sort((a, b) => b.length - a.length)
  .map((spelling) => spelling.replace(/[^\p{L}\d ]/gu, "\\$&"));
const PAIR_END = "[/-]?(?:USD[TC]?|EUR)";
const MENTION = new RegExp(
  `(?<![\\p{L}\\d])(${SPELLINGS.join("|")})(${PAIR_END})?(?![\\p{L}\\d])`,
  "giu",
);

const CRYPTO_CONTEXT =
  /crypto(?!gra)|blockchain|bitcoin|ethereum|(?:alt|stable|meme)coin|\b(?:tokens?|jetons?|defi|staking|btc|eth|usd[tc]|etfs?)\b/i;
const INTRODUCED = /\b(?:token|jeton|blockchain|crypto|cours d[eu]|prix d[eu]) (?:l['’])?$/i;
const QUALIFIED = /^ (?:token|blockchain|price)\b/i;
const SENTENCE_START = /(?:^|[.!?:«"“])\s*$/;

type Mention = { written: string; before: string; after: string; text: string };

/**
 * The assets that the texts speak of: those of the catalogue in order of appearance, then the other
 * `followed` ones. In doubt, an asset is left out.
 */
export function tagAssets(texts: readonly string[], followed: ReadonlySet<string>): string[] {
  const isAboutCrypto = texts.some((text) => CRYPTO_CONTEXT.test(text));
  const found = texts.flatMap((text) =>
    [...text.matchAll(MENTION)].flatMap(({ 0: whole, 1: written = "", 2: quote, index }) => {
      const before = text.slice(0, index);
      const mention = { written, before, after: text.slice(index + whole.length), text };
      // In lower case, « soleur » and « dashusd » are no pairs.
      const isAsset = quote ? whole === whole.toUpperCase() : isMeant(mention, isAboutCrypto);
      return isAsset ? tickerOf(written) : firstWordOf(written);
    }),
  );
  const others = texts.flatMap((text) => findTickers(text, followed, isAboutCrypto));
  return [...new Set([...found, ...others])];
}

function tickerOf(written: string): string[] {
  const ticker = TICKERS.get(written.toLowerCase());
  return ticker ? [ticker] : [];
}

/** « Bitcoin cash-settled futures » is about Bitcoin. */
function firstWordOf(written: string): string[] {
  const [first = "", second] = written.toLowerCase().split(" ");
  return second && UNMISTAKABLE.has(first) ? tickerOf(first) : [];
}

/** A university is no asset, nor is the unit of a price: « 2,08 USDT », « WIF/USDT ». */
function isMeant({ written, before, after, text }: Mention, isAboutCrypto: boolean): boolean {
  const isUnit = /(?:\d\s|[A-Z\d][/-])$/.test(before) && /^USD[TC]$/.test(written);
  if (isUnit || /^ Zurich/i.test(after)) return false;
  if (UNMISTAKABLE.has(written.toLowerCase()) || UNMISTAKABLE_CAPITALISED.has(written)) return true;
  if (before.endsWith("$")) return true;
  if (written === "ether") return isAboutCrypto;
  if (written === written.toLowerCase()) return false;
  if (before.endsWith("(") && after.startsWith(")"))
    return namesIt(written, before) || isAboutCrypto;
  if (!isAboutCrypto) return false;
  if (written === written.toUpperCase()) return !isShouted(before, after);
  if (!isName(written)) return false;
  if (INTRODUCED.test(before) || QUALIFIED.test(after)) return true;
  // A capital tells nothing at the start of a sentence, or in a title where every word has one.
  return !SENTENCE_START.test(before) && /\s\p{Ll}{5}/u.test(text);
}

/** « Avalanche (AVAX) ». */
function namesIt(ticker: string, before: string): boolean {
  return Object.hasOwn(ASSET_NAMES, ticker) && before.endsWith(`${ASSET_NAMES[ticker]} (`);
}

/** « Uni » and « Sol » are tickers only in capitals. */
function isName(written: string): boolean {
  return ["Ether", "Ripple"].includes(written) || ASSETS.some(([, name]) => name === written);
}

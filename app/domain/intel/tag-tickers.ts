import { hasAssetName } from "../markets/assets";
import { isShouted } from "./words";

/** Exchanges have listed coins under many of these, but a headline rarely means the coin. */
const ACRONYMS: ReadonlySet<string> = new Set(
  `ACT AMF API APR APY ATH BCE CEO CEX CPI DAO DCA DEX ETF FBI FED FOMO FUD GAS GMT GPU HODL ICO
   IPO KYC MEV NEW NFT OTC PIB ROI RSI RWA SEC SPX TOP TVL USA WEB3`.split(/\s+/),
);
/** « AI », « IP » and « ZK » are tickers too. */
const MIN_BARE_LENGTH = 3;

const WORD = /(?<![\p{L}\d])(\$?)([A-Za-z\d]+?)([/-]?(?:USD[TC]?|EUR))?(?![\p{L}\d])/gu;

/** The `followed` tickers that have no name in the catalogue, and so only ever appear as tickers. */
export function findTickers(
  text: string,
  followed: ReadonlySet<string>,
  isAboutCrypto: boolean,
): string[] {
  return [...text.matchAll(WORD)].flatMap(
    ({ 0: whole, 1: dollar, 2: word = "", 3: quote, index }) => {
      const ticker = word.toUpperCase();
      if (!followed.has(ticker) || hasAssetName(ticker) || !/[A-Z]/.test(ticker)) return [];
      const [before, after] = [text.slice(0, index), text.slice(index + whole.length)];
      // « 5 $US » is an amount.
      if (dollar) return ticker === "US" && /\d ?$/.test(before) ? [] : [ticker];
      if (word !== ticker) return [];
      // « PEUR » is no pair, nor is the stablecoin « TUSD ».
      if (quote) return /^[/-]/.test(quote) || isDistinctive(ticker) ? [ticker] : [];
      return isAboutCrypto && isDistinctive(ticker) && !isShouted(before, after) ? [ticker] : [];
    },
  );
}

function isDistinctive(ticker: string): boolean {
  return ticker.length >= MIN_BARE_LENGTH && !ACRONYMS.has(ticker);
}

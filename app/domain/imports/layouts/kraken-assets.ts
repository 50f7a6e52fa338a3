import { parseExchangePair } from "../../markets/exchange-pairs";
import { toAsset } from "../cells/assets";

/** The oldest assets have an X in front, and the oldest currencies a Z. */
const PREFIXED =
  "X(?:ETC|ETH|ICN|LTC|MLN|NMC|REP|XBT|XDG|XLM|XMR|XRP|ZEC)|Z(?:AUD|CAD|CHF|EUR|GBP|JPY|USD)";
const PREFIXED_ASSET = new RegExp(`^(?:${PREFIXED})$`);
const PREFIXED_PAIR = new RegExp(`^(${PREFIXED}|USDT)(${PREFIXED})$`);
/** `DOT.S` is staked, `DOT28.S` bonded for 28 days, `USDC.M` in Earn, `EUR.HOLD` on hold. */
const PLACEMENT = /(?:(?:03|04|07|14|21|28)\.S|\.(?:[BFMPS]|HOLD))$/i;

export function isPlaced(name: string): boolean {
  return PLACEMENT.test(name);
}

export function krakenAsset(name: string): string | null {
  const bare = name.toUpperCase().replace(PLACEMENT, "");
  return toAsset(PREFIXED_ASSET.test(bare) ? bare.slice(1) : bare);
}

/** `XXBTZEUR`, `XBTUSDC` or `BTC/EUR`. */
export function krakenPair(name: string): [string, string] | null {
  const upper = name.toUpperCase();
  const [, ...parts] = /^(.+)\/(.+)$/.exec(upper) ?? PREFIXED_PAIR.exec(upper) ?? [];
  const market = parts.length === 0 ? parseExchangePair("kraken", upper) : null;
  const [base, quote] = (market ? [market.base, market.quote] : parts).map(krakenAsset);
  return base && quote ? [base, quote] : null;
}

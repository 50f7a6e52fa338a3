import { isCurrency } from "../../ledger/currencies";

const TICKER = /^(?=.*[A-Z])[A-Z0-9]{1,20}$/;

const SIGNS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    EUR: "€ EURO EUROS",
    USD: "$ US$ $US",
    GBP: "£",
    CAD: "CA$ C$ $CA",
    AUD: "A$ AU$ $AU",
    BRL: "R$",
    PLN: "ZŁ",
    CZK: "KČ",
    BTC: "XBT ₿",
    DOGE: "XDG",
    // What Kraken and Coinbase called staked ether.
    ETH: "ETH2",
  }).flatMap(([asset, signs]) => signs.split(" ").map((sign) => [sign, asset] as const)),
);

/** The usual ticker for a cell or a currency sign; null for anything else. */
export function toAsset(text: string): string | null {
  const upper = text.normalize("NFKC").toUpperCase();
  return SIGNS.get(upper) ?? (TICKER.test(upper) ? upper : null);
}

/** Several currencies write `$` or `kr`: beside a number, they fit any currency that the row names. */
export function isUnitOf(unit: string, asset = ""): boolean {
  return toAsset(unit) === asset || (isCurrency(asset) && /\$|^kr$|^[¥₹₺₩₽]$/i.test(unit));
}

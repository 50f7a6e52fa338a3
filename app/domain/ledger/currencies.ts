/** Legal currencies that exchanges hold, less the ISO 4217 codes that are also a coin's ticker. */
const LEGAL_CURRENCIES: ReadonlySet<string> = new Set(
  `AED ARS AUD BGN BRL CAD CHF CNY COP CZK DKK EUR GBP HKD HUF IDR ILS INR JPY KRW KZT MAD MXN NGN
   NOK NZD PHP PLN RUB SAR SEK SGD THB TRY TWD UAH USD VND XAF XOF XPF ZAR`.split(/\s+/),
);

const DOLLAR_COINS: ReadonlySet<string> = new Set(
  "BUSD DAI FDUSD PYUSD TUSD USDC USDP USDT".split(" "),
);

/** A stablecoin is a coin, not a currency. */
export function isCurrency(asset: string): boolean {
  return LEGAL_CURRENCIES.has(asset);
}

export function isDollarCoin(asset: string): boolean {
  return DOLLAR_COINS.has(asset);
}

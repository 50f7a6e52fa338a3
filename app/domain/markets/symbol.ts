export type Market = { symbol: string; base: string; quote: string };

const SYMBOL = /^([A-Z0-9]{1,20})-([A-Z0-9]{2,10})$/;

/** Reads `BTC-USDT`, in any case. */
export function parseSymbol(text: string): Market | null {
  const [symbol, base, quote] = SYMBOL.exec(text.trim().toUpperCase()) ?? [];
  return symbol && base && quote && base !== quote ? { symbol, base, quote } : null;
}

export function baseOf(symbol: string): string {
  return parseSymbol(symbol)?.base ?? symbol;
}

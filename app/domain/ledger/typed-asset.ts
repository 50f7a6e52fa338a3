/** Wider than an exchange's tickers: a member may write `USDC.E` or `BTC-B`. */
export const TYPED_ASSET = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,23}$/u;

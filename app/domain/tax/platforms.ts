/** Form 3916-bis lists the `foreign` accounts. The member must check the `unsure` ones. */
export type Custody = "foreign" | "french" | "wallet" | "unsure";

function anyOf(names: string): RegExp {
  return new RegExp(`\\b(${names.split(/,\s+/).join("|").replaceAll(" ", " ?")})\\b`);
}

const FOREIGN = anyOf(`binance, bitfinex, bitget, bitpanda, bitstamp, bitvavo, bybit, coinbase,
  crypto com, etoro, gemini, kraken, kucoin, mexc, nexo, okx, revolut, swissborg, trade republic`);
const FRENCH = anyOf("bitstack, coinhouse, paymium, stack in sat");
const WALLETS = anyOf(`bitbox, coldcard, electrum, exodus, ledger, metamask, phantom, rabby,
  sparrow, tangem, trezor, trust wallet`);

/** Several platforms give their name to a wallet whose keys the member holds. */
const SELF_CUSTODY_WORDS = anyOf("wallet, defi, web3, onchain");

/** From the account's name alone, which is all that the ledger knows of it. */
export function custodyOf(account: string): Custody {
  const name = account.toLowerCase().replace(/[^a-z0-9]+/g, " ");
  const isForeign = FOREIGN.test(name);
  if (!isForeign && !FRENCH.test(name)) return WALLETS.test(name) ? "wallet" : "unsure";
  if (SELF_CUSTODY_WORDS.test(name)) return "unsure";
  return isForeign ? "foreign" : "french";
}

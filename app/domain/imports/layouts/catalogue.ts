import type { Layout } from "../layout";
import { BINANCE_ORDERS } from "./binance-orders";
import { BINANCE_STATEMENT } from "./binance-statement";
import { BINANCE_OLD_TRADES, BINANCE_TRADES } from "./binance-trades";
import { BITPANDA } from "./bitpanda";
import { BITVAVO } from "./bitvavo";
import { COINBASE } from "./coinbase";
import { COINHOUSE } from "./coinhouse";
import { CRYPTOCOM } from "./cryptocom";
import { KOINLY } from "./koinly";
import { KRAKEN_LEDGERS } from "./kraken-ledgers";
import { KRAKEN_TRADES } from "./kraken-trades";
import { REVOLUT } from "./revolut";
import { VIGIE } from "./vigie";

export const LAYOUTS: readonly Layout[] = [
  BINANCE_STATEMENT,
  BINANCE_TRADES,
  BINANCE_OLD_TRADES,
  BINANCE_ORDERS,
  KRAKEN_LEDGERS,
  KRAKEN_TRADES,
  COINBASE,
  BITPANDA,
  BITVAVO,
  CRYPTOCOM,
  REVOLUT,
  COINHOUSE,
  KOINLY,
  VIGIE,
];

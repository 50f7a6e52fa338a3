import { formatNumber, formatPercent, formatPrice } from "~/copy/format";

type Row = [
  handle: string,
  pair: string,
  type: "BUY" | "SELL",
  entry: number,
  exit: number,
  strategy: string,
  duration: string,
  timestamp: string,
];

/** Ready to show, so that the browser needs no formatter. */
export interface SampleTrade {
  username: string;
  initials: string;
  pair: string;
  type: "BUY" | "SELL";
  profit: string;
  profitPercent: string;
  isGain: boolean;
  timestamp: string;
  details: Record<string, string>;
}

const STAKE_USD = 10_000;

const ROWS: Row[] = [
  ["demo_alpha", "BTC/USDT", "BUY", 104_200, 108_750, "Cassure", "2 j 4 h", "il y a 2 min"],
  ["demo_bravo", "ETH/USDT", "SELL", 3420, 3305, "Rejet de résistance", "9 h", "il y a 7 min"],
  ["demo_delta", "SOL/USDT", "BUY", 142.5, 153.1, "Suivi de tendance", "3 j", "il y a 12 min"],
  ["demo_echo", "XRP/USDT", "BUY", 2.18, 2.14, "Rebond sur support", "5 h", "il y a 18 min"],
  ["demo_kilo", "BNB/USDT", "SELL", 884, 861.5, "Retour à la moyenne", "14 h", "il y a 26 min"],
  ["demo_tango", "ADA/USDT", "BUY", 0.612, 0.645, "Double creux", "1 j 6 h", "il y a 41 min"],
];

function toTrade(row: Row): SampleTrade {
  const [username, pair, type, entry, exit, strategy, duration, timestamp] = row;
  const gain = ((type === "BUY" ? 1 : -1) * (exit - entry)) / entry;
  return {
    username,
    initials: username.replace(/^(.).*_(.).*$/, "$1$2").toUpperCase(),
    pair,
    type,
    profit: `${formatNumber(gain * STAKE_USD, { decimals: 0, signed: true })}\u00a0$`,
    profitPercent: formatPercent(gain, { signed: true }),
    isGain: gain > 0,
    timestamp,
    details: {
      Entrée: formatPrice(entry),
      Sortie: formatPrice(exit),
      Durée: duration,
      Stratégie: strategy,
      Statut: "Vérifié (exemple fictif)",
    },
  };
}

export const SAMPLE_TRADES: SampleTrade[] = ROWS.map(toTrade);

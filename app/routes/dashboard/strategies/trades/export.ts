import { EXIT_LABELS } from "~/copy/backtests/describe";
import { BACKTESTS } from "~/copy/backtests/messages";
import { SIDE_LABELS } from "~/copy/signals";
import { type Deal, listDeals } from "~/domain/backtests/deals";
import { toIsoTime } from "~/domain/iso-time";
import { type CsvCell, csvDownload } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";
import { readBacktestWithTrades } from "~/services/backtests/read.server";
import { Refusal } from "~/services/refusal";

const HEADER = [
  "Marché",
  "Données",
  "Sens",
  "Quantité",
  "Entrée (UTC)",
  "Prix d'entrée",
  "Frais",
  "Sortie (UTC)",
  "Prix de sortie",
  "Motif",
  "Résultat net",
  "Rendement (%)",
];

export const loader = loaderFor("member", async ({ ctx, params }) => {
  const { id, status, isSimulated, dealings } = await readBacktestWithTrades.fromText(ctx, params);
  if (status !== "done") throw new Refusal("not_found", BACKTESTS.noResult);
  const kind = isSimulated ? "Marché simulé" : "Prix réels";
  const rows = dealings.flatMap((market) =>
    listDeals(market).map((deal) => [market.symbol, kind, ...cellsOf(deal)]),
  );
  return csvDownload(`backtest-${id.slice(0, 8)}`, [HEADER, ...rows]);
});

function cellsOf({ side, quantity, entryTimeMs, entryPrice, fees, exit }: Deal): CsvCell[] {
  const entry = [SIDE_LABELS[side], quantity, toIsoTime(entryTimeMs), entryPrice, fees];
  if (!exit) return [...entry, null, null, "En position", null, null];
  const { timeMs, price, reason, profit, change } = exit;
  return [...entry, toIsoTime(timeMs), price, EXIT_LABELS[reason], profit, change * 100];
}

import { ArrowDownRight, ArrowUpRight } from "lucide-react";
import type { ReactElement } from "react";
import { formatCompact, formatPrice } from "~/copy/format";
import { LARGE_TRADE_USD, TRADE_ASSETS, valueUsd } from "~/domain/intel/large-trades";
import { Age } from "~/routes/age";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Card, CardHeader } from "~/ui/card";
import { Footnote, Nothing } from "./parts";
import { explainEmpty, TopicBadges } from "./source-state";

const SIDES = {
  buy: { label: "Achat", Icon: ArrowUpRight },
  sell: { label: "Vente", Icon: ArrowDownRight },
};

export function TradesCard(tracker: Tracker): ReactElement {
  const { trades, mode, nowMs } = tracker;
  const source = mode === "simulated" ? "Simulation" : "Kraken";
  return (
    <Card id="transactions">
      <CardHeader
        title="Grosses transactions"
        actions={<TopicBadges tracker={tracker} topic="trades" />}
      />
      {trades.length === 0 ? (
        <Nothing>
          {explainEmpty(tracker, "trades", "Aucun ordre de cette taille récemment.")}
        </Nothing>
      ) : (
        <ul className="divide-y">
          {trades.map((trade) => (
            <TradeRow key={trade.atMs + trade.asset + trade.side} {...{ trade, source, nowMs }} />
          ))}
        </ul>
      )}
      <Footnote>
        Ordres exécutés d'au moins {formatCompact(LARGE_TRADE_USD, "USD")} sur{" "}
        {TRADE_ASSETS.join(", ")}. Le sens est celui du preneur de liquidité.
      </Footnote>
    </Card>
  );
}

type TradeRowProps = { trade: Tracker["trades"][number]; source: string; nowMs: number };

function TradeRow({ trade, source, nowMs }: TradeRowProps): ReactElement {
  const { label, Icon } = SIDES[trade.side];
  return (
    <li className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 px-4 py-2 text-sm sm:px-5">
      <Icon className="row-span-2 size-4 text-muted" />
      <p className="font-medium">
        {label} {trade.asset}
      </p>
      <p className="text-right font-medium tabular-nums">{formatCompact(valueUsd(trade), "USD")}</p>
      <p className="text-faint text-xs">
        {source} · <Age atMs={trade.atMs} nowMs={nowMs} />
      </p>
      <p className="text-right text-faint text-xs tabular-nums">
        à {formatPrice(trade.priceUsd, "USD")}
      </p>
    </li>
  );
}

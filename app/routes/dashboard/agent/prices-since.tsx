import type { ReactElement } from "react";
import { formatFact } from "~/copy/agent/figures";
import { formatDateTime } from "~/copy/format";
import type { Fact } from "~/domain/agent/fact";
import { type LatestPrice, pricesSince } from "~/domain/agent/price-since";
import { Change } from "~/ui/change";

type Props = { facts: readonly Fact[]; prices: readonly LatestPrice[]; timeZone: string };

export function PricesSince({ facts, prices, timeZone }: Props): ReactElement | null {
  const moves = pricesSince(facts, prices);
  if (moves.length === 0) return null;
  return (
    <div className="space-y-1 border-line-strong border-l-2 pl-3 text-[0.8125rem]">
      <p className="font-medium text-muted">Depuis cette réponse</p>
      {moves.map(({ symbol, fact, price, asOfMs, change }) => (
        <p key={symbol} className="tabular-nums">
          {symbol} <Change fraction={change} />
          <span className="text-muted">
            , de {formatFact(fact, timeZone)} à {formatFact({ ...fact, value: price }, timeZone)} le{" "}
            {formatDateTime(asOfMs, timeZone)}
            {fact.isSimulated && " (marché simulé)"}
          </span>
        </p>
      ))}
    </div>
  );
}

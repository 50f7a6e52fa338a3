import type { ReactElement } from "react";
import type { SampleTrade } from "~/content/site/sample-trades";

export function TradeCard(trade: SampleTrade): ReactElement {
  return (
    <li className="site-panel site-trade">
      <header>
        <b aria-hidden="true">{trade.initials}</b>
        {trade.username} <small>{trade.timestamp}</small>
      </header>
      <h3 className="site-point-title mt-6">
        {trade.pair} <span className="site-tag">{trade.type}</span>
      </h3>
      <p className={trade.isGain ? "text-gain" : "text-loss"}>
        <strong>{trade.profit}</strong> {trade.profitPercent}
      </p>
      <dl>
        {Object.entries(trade.details).map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

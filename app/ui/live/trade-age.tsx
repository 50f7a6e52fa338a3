import { type ReactElement, useEffect, useState } from "react";
import { formatTradeAge } from "~/copy/ticks";
import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { toIsoTime } from "~/domain/iso-time";
import type { LiveTrade } from "~/domain/ticks/tick";

/** Keeps counting when the ticks stop. Its dot is lit for a minute. */
export function TradeAge({ trade }: { trade: LiveTrade }): ReactElement {
  const ageMs = trade.ageMs + useElapsedMs(trade);
  const dot = ageMs < MINUTE_MS ? "bg-accent" : "bg-line-field";
  return (
    <time dateTime={toIsoTime(trade.atMs)} className="whitespace-nowrap tabular-nums">
      <span className={`mr-1.5 mb-px inline-block size-1.5 rounded-full ${dot}`} />
      {formatTradeAge(ageMs)}
    </time>
  );
}

/** Only durations come from the browser's clock, which may be minutes off. */
function useElapsedMs({ atMs, heardAtMs }: LiveTrade): number {
  const [count, setCount] = useState({ atMs, elapsedMs: 0 });
  useEffect(() => {
    const startMs = heardAtMs ?? Date.now();
    const recount = (): void => setCount({ atMs, elapsedMs: Date.now() - startMs });
    const timer = setInterval(recount, SECOND_MS);
    recount();
    return () => clearInterval(timer);
  }, [atMs, heardAtMs]);
  return count.atMs === atMs ? count.elapsedMs : 0;
}

import { type ReactElement, useEffect, useState } from "react";
import type { Landing } from "~/content/site/landing";
import { TICK_MS } from "~/domain/demo-counter";
import { Button } from "~/ui/button";
import { DemoLabel } from "../parts/marks";
import { Section } from "../parts/section";
import { TradeCard } from "./trade-card";

/** At each turn the last trade comes back in front. Without JavaScript, the row scrolls. */
export function ProfitStream({
  heading,
  trades,
}: NonNullable<Landing["profitStream"]>): ReactElement {
  const [turns, setTurns] = useState(0);
  const [isPlaying, setIsPlaying] = useState(false);

  useEffect(() => setIsPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches), []);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => setTurns((count) => count + 1), TICK_MS.profitStream);
    return () => clearInterval(timer);
  }, [isPlaying]);

  const cut = -(turns % trades.length);
  const controls = (
    <div className="flex items-center gap-4">
      <DemoLabel />
      <Button
        type="button"
        variant="secondary"
        size="sm"
        className="w-22 noscript:hidden"
        onClick={() => setIsPlaying(!isPlaying)}
      >
        {isPlaying ? "Pause" : "Lecture"}
      </Button>
    </div>
  );
  return (
    <Section id="profit-stream" heading={heading} aside={controls}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section aria-label="Six trades fictifs" tabIndex={0} className="site-stream">
        <ul key={turns} data-turned={turns > 0 || undefined}>
          {[...trades.slice(cut), ...trades.slice(0, cut)].map((trade) => (
            <TradeCard key={trade.username} {...trade} />
          ))}
        </ul>
      </section>
    </Section>
  );
}

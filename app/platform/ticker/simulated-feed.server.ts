import { candleOpenMs } from "~/domain/candles/timeframe";
import { HOUR_MS } from "~/domain/durations";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { DEFAULT_SEED } from "~/domain/simulation/simulate";
import { simulateTicks, TICK_STEP_MS } from "~/domain/simulation/ticks";
import type { FeedHealth, OnTicks, TickFeed } from "./feed";

type Hour = { openMs: number; paths: { symbol: string; prices: Float64Array }[] };

/** Plays the hour in progress, whose candle the simulation will store once it has closed. */
export class SimulatedFeed implements TickFeed {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hour: Hour | undefined;

  constructor(
    private readonly symbols: string[],
    private readonly onTicks: OnTicks,
  ) {}

  async keepAlive(): Promise<void> {
    if (this.timer === undefined) this.play();
  }

  health(): FeedHealth {
    return { isReceiving: this.timer !== undefined };
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private play(): void {
    const atMs = Date.now();
    this.timer = setTimeout(() => this.play(), TICK_STEP_MS - (atMs % TICK_STEP_MS));
    const openMs = candleOpenMs("1h", atMs);
    if (this.hour?.openMs !== openMs) this.hour = this.simulateHour(openMs);
    const step = Math.floor((atMs % HOUR_MS) / TICK_STEP_MS);
    this.onTicks(
      this.hour.paths.map(({ symbol, prices }) => ({
        symbol,
        price: prices[step] as number,
        atMs,
      })),
    );
  }

  private simulateHour(openMs: number): Hour {
    const pricesOf = simulateTicks(DEFAULT_SEED, openMs);
    const profiles = SIMULATED_MARKETS.filter(({ symbol }) => this.symbols.includes(symbol));
    const paths = profiles.map((profile) => ({
      symbol: profile.symbol,
      prices: pricesOf(profile),
    }));
    return { openMs, paths };
  }
}

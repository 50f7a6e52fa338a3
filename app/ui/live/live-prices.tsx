import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useState,
  useSyncExternalStore,
} from "react";
import { type CandleSource, isFileSource } from "~/domain/markets/sources";
import type { LiveTrade } from "~/domain/ticks/tick";
import { TickStream } from "./tick-stream";

/** A market as its page was given it: its last candle, and any trade since. */
export type PricedMarket = {
  symbol: string;
  source: CandleSource;
  asOfMs: number;
  lastTrade: LiveTrade | null;
};

const StreamContext = createContext<TickStream | null>(null);
const subscribeToNothing = (): (() => void) => () => undefined;

export function LivePrices({ children }: { children: ReactNode }): ReactElement {
  const [stream] = useState(() => new TickStream());
  useEffect(() => () => stream.close(), [stream]);
  return <StreamContext.Provider value={stream}>{children}</StreamContext.Provider>;
}

/** The market's newest trade since its last candle, if any. Renders again at each of its ticks. */
export function useLastTrade({
  symbol,
  source,
  asOfMs,
  lastTrade,
}: PricedMarket): LiveTrade | null {
  const stream = useContext(StreamContext);
  const heard = useSyncExternalStore(
    stream && !isFileSource(source) ? stream.subscribe : subscribeToNothing,
    () => stream?.get(symbol),
    () => undefined,
  );
  return heard && heard.atMs > (lastTrade?.atMs ?? asOfMs) ? heard : lastTrade;
}

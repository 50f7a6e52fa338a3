import { toIsoTime } from "~/domain/iso-time";
import { baseOf } from "~/domain/markets/symbol";
import { TOPIC_RULES } from "~/domain/outgoing-webhooks/topics";
import { type ChainEvent, type Extension, signalKey } from "~/domain/signals/chain/extend";
import type { MarketKind } from "~/domain/signals/chain/format";
import { issuedAtMs } from "~/domain/signals/signal";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { publishToWatchers } from "../outgoing-webhooks/publish.server";

/** Seals and reveals, for the webhooks of those who watch the market. Replayed history is left out. */
export function publishSignals(
  runtime: Runtime,
  events: ChainEvent[],
  chain: Extension,
  market: MarketKind,
): Write[] {
  const sinceMs = runtime.nowMs - TOPIC_RULES.events.lifeMs;
  return events
    .filter(({ signal, atMs }) => atMs >= sinceMs && chain.marks.has(signalKey(signal)))
    .map((event) => publishSignal(runtime, event, market === "simulated"));
}

function publishSignal(
  runtime: Runtime,
  { signal, outcome }: ChainEvent,
  simulated: boolean,
): Write {
  const { symbol, timeframe, strategy, version, side, entry, stop, target } = signal;
  return publishToWatchers(runtime, baseOf(symbol), {
    type: outcome ? "signal.closed" : "signal.opened",
    atMs: outcome?.closedAtMs ?? issuedAtMs(signal),
    data: {
      ...{ symbol, timeframe, strategy, version, side, entry, stop, target, simulated },
      time: toIsoTime(signal.openTimeMs),
      expires: toIsoTime(signal.expiresAtMs),
      status: outcome?.status ?? "open",
      netReturn: outcome?.netReturn ?? null,
    },
  });
}

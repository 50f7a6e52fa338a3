import type { ConfigSource } from "./config";
import type { JobQueue } from "./queue.server";
import type { TickerNamespace } from "./ticker/client.server";

export interface Bindings extends ConfigSource {
  JOBS: JobQueue;
  /** For long computations, for the same reason as `FEEDS`. */
  BACKTESTS: JobQueue;
  /** For jobs that wait on outside sources, so that no mail or alert waits behind them. */
  FEEDS: JobQueue;
  TICKER: TickerNamespace;
  /** Bound by the local runtime alone, when it has no Resend key. */
  MAILBOX?: { fetch(url: string, init?: RequestInit): Promise<Response> };
}

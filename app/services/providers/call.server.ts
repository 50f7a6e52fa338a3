import { lte, sql } from "drizzle-orm";
import type * as z from "zod";
import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import type { Provider } from "~/domain/markets/providers";
import type { Config } from "~/platform/config";
import { getKraken, type KrakenCall } from "~/platform/exchanges/kraken.server";
import { logWarning } from "~/platform/log.server";
import { OutboundError } from "~/platform/outbound.server";
import { providers } from "~db/schema/providers";
import type { Runtime } from "../context.server";
import { noteAnswer, noteFailure } from "./health.server";

export type Exchange = keyof Config["callsPerMinute"];

/** Past this, a job gives up its turn rather than hold its queue. */
const MAX_WAIT_MS = 10 * SECOND_MS;
/** An exchange that answered this recently, and has not failed since, is not noted again. */
const ANSWER_NOTED_MS = 10 * SECOND_MS;

type ProviderRow = typeof providers.$inferSelect;

/** The way of every call to Kraken's REST API. Throws an `OutboundError`. */
export function askKraken<S extends z.ZodType>(
  runtime: Runtime,
  call: KrakenCall<S>,
): Promise<z.output<S>> {
  return callExchange(runtime, "kraken", () => getKraken(runtime.config, call));
}

/** Waits for the exchange's next free turn, calls it, and records how that went. */
export async function callExchange<T>(
  runtime: Runtime,
  exchange: Exchange,
  call: () => Promise<T>,
): Promise<T> {
  const { answeredAtMs, failedAtMs } = await waitForTurn(runtime, exchange);
  const isKnownWell = (answeredAtMs ?? 0) > Math.max(failedAtMs ?? 0, Date.now() - ANSWER_NOTED_MS);
  return watchCall(runtime, exchange, call, isKnownWell);
}

export async function watchCall<T>(
  runtime: Runtime,
  provider: Provider,
  call: () => Promise<T>,
  isKnownWell = false,
): Promise<T> {
  try {
    const answer = await call();
    if (!isKnownWell) await noteAnswer(runtime, provider);
    return answer;
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    if (!error.details.isUnknownItem) {
      logWarning(`A call to ${provider} failed`, runtime.requestId, error.message);
    }
    await noteFailure(runtime, provider, error);
    throw error;
  }
}

/** One statement books the turn, so two isolates never get the same. */
async function waitForTurn({ db, config }: Runtime, name: Exchange): Promise<ProviderRow> {
  const nowMs = Date.now();
  const pauseMs = Math.ceil(MINUTE_MS / config.callsPerMinute[name]);
  const [booked] = await db
    .insert(providers)
    .values({ name, nextCallAtMs: nowMs + pauseMs })
    .onConflictDoUpdate({
      target: providers.name,
      set: { nextCallAtMs: sql`max(${providers.nextCallAtMs}, ${nowMs}) + ${pauseMs}` },
      setWhere: lte(providers.nextCallAtMs, nowMs + MAX_WAIT_MS),
    })
    .returning();
  if (!booked) {
    throw new OutboundError("rate-limited", "No turn is free yet", { retryAfterMs: MAX_WAIT_MS });
  }
  const waitMs = booked.nextCallAtMs - pauseMs - Date.now();
  if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
  return booked;
}

import type Stripe from "stripe";
import { SECOND_MS } from "~/domain/durations";
import type { OutboundProblem } from "~/domain/outbound-problems";
import { OutboundError } from "../outbound.server";

export interface StripeKey {
  secretKey: string;
}

const TIMEOUT_MS = 8 * SECOND_MS;

/** Imported on first use: a worker that only serves pages never evaluates the SDK. */
export async function loadSdk(): Promise<typeof Stripe> {
  return (await import("stripe")).default;
}

/** Runs calls to Stripe. Whatever Stripe or the network refuses becomes an `OutboundError`. */
export async function withStripe<T>(
  { secretKey }: StripeKey,
  work: (stripe: Stripe) => Promise<T>,
): Promise<T> {
  const Sdk = await loadSdk();
  const stripe = new Sdk(secretKey, {
    httpClient: Sdk.createFetchHttpClient(),
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
  });
  try {
    return await work(stripe);
  } catch (error) {
    if (!(error instanceof Sdk.errors.StripeError)) throw error;
    // Stripe's own message can quote an address or the end of the key.
    const { type, code, param, statusCode: status } = error;
    const message = [`Stripe: ${code ?? type}`, param, status && `(HTTP ${status})`];
    throw new OutboundError(problemOf(status), message.filter(Boolean).join(" "), { status });
  }
}

function problemOf(status: number | undefined): OutboundProblem {
  if (status === undefined) return "unreachable";
  if (status === 429) return "rate-limited";
  return status >= 500 ? "unavailable" : "refused";
}

export function everyItem<T>(list: Stripe.ApiListPromise<T>): Promise<T[]> {
  return list.autoPagingToArray({ limit: 10_000 });
}

/** A reference to another object is its id, or the object itself once expanded. */
export function idOf(reference: string | { id?: string } | null | undefined): string | null {
  return typeof reference === "string" ? reference : (reference?.id ?? null);
}

export function toMs(seconds: number | null | undefined): number | null {
  return seconds ? seconds * SECOND_MS : null;
}

import { BILLING } from "~/copy/billing";
import { ERRORS } from "~/copy/errors";
import type { Config } from "~/platform/config";
import { logError } from "~/platform/log.server";
import { OutboundError } from "~/platform/outbound.server";
import type { Runtime } from "../context.server";
import { Refusal } from "../refusal";

type Keys = NonNullable<Config["stripe"]>;

export function requireStripe({ config }: Runtime): Keys {
  if (!config.stripe) throw new Refusal("conflict", BILLING.notSetUp);
  return config.stripe;
}

/** For work that someone waits for: a failure at Stripe is logged, and said in French. */
export async function askStripe<T>(runtime: Runtime, work: (keys: Keys) => Promise<T>): Promise<T> {
  try {
    return await work(requireStripe(runtime));
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    logError("A call to Stripe failed", runtime.requestId, error);
    const message = error.problem === "refused" ? BILLING.refused : BILLING.down;
    throw new Refusal("unavailable", ERRORS.withReference(message, runtime.requestId));
  }
}

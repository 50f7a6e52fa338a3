import type { JobQueue } from "~/platform/queue.server";
import type { TickerNamespace } from "~/platform/ticker/client.server";
import { type Context, createRuntime } from "~/services/context.server";
import { identifySystem } from "~/services/identity/identify-system.server";
import type { Variables } from "./variables";

/** The queue lives in the worker. What a command commits is found by the next sweep. */
const NO_QUEUE: JobQueue = { sendBatch: () => Promise.resolve() };

const NO_TICKER: TickerNamespace = {
  getByName() {
    throw new Error("The ticker lives in the worker.");
  },
};

/** Lets a command call the services that the worker does, on the worker's database. */
export function systemContext(variables: Variables): Promise<Context> {
  const bindings = {
    ...variables,
    JOBS: NO_QUEUE,
    BACKTESTS: NO_QUEUE,
    FEEDS: NO_QUEUE,
    TICKER: NO_TICKER,
  };
  return identifySystem(createRuntime(bindings, () => {}));
}

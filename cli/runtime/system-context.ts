import type { JobQueue } from "~/platform/queue.server";
import { type Context, createRuntime } from "~/services/context.server";
import { identifySystem } from "~/services/identity/identify-system.server";
import type { Variables } from "./variables";

/** The queue lives in the worker. What a command commits is found by the next sweep. */
const NO_QUEUE: JobQueue = { sendBatch: () => Promise.resolve() };

/** Lets a command call the services that the worker does, on the worker's database. */
export function systemContext(variables: Variables): Promise<Context> {
  return identifySystem(createRuntime({ ...variables, JOBS: NO_QUEUE, FEEDS: NO_QUEUE }, () => {}));
}

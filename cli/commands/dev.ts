import { startDevServer } from "../dev/server";
import type { ServeOptions } from "../launch/settings.js";
import { step } from "../launch/step.js";
import { announce } from "../runtime/announce";
import { rerouteFetch } from "../runtime/gateway";
import { startInstance } from "../runtime/instance";
import { Lifetime } from "../runtime/lifetime";

/** Pages come from the sources. The last build, on a port of its own, runs the queues, cron and ticks. */
export async function run(options: ServeOptions): Promise<void> {
  const lifetime = new Lifetime();
  const { worker, gateway, warnings } = await startInstance(options, 0, lifetime);
  const env = await worker.bindings();
  if (gateway) rerouteFetch(gateway);

  lifetime.defer(await step("Starting Vite", () => startDevServer(options.port, env, worker.url)));
  lifetime.stopOnSignal();
  announce(options, warnings);
  console.log("Pages reload as you edit. Restart after changing a job or a migration.\n");
}

import { logLine } from "~/platform/log.server";
import { migrateDatabase } from "../database/migrate";
import { openDatabase } from "../database/open";
import type { ServeOptions } from "../launch/settings.js";
import { step } from "../launch/step.js";
import { prepareMarkets } from "../markets/prepare";
import { prepareSignals } from "../markets/prepare-signals";
import { startCron } from "./cron";
import { claimDataDir } from "./data-dir";
import { readGateway } from "./gateway";
import type { GatewayEnv } from "./gateway.worker.js";
import type { Lifetime } from "./lifetime";
import { workerVariables } from "./variables";
import { watchWorkerd } from "./watchdog";
import { type LogLine, type RunningWorker, startWorker } from "./worker";

export type RunningInstance = {
  worker: RunningWorker;
  gateway: GatewayEnv | undefined;
  /** What the operator must read, although the site can run. */
  warnings: string[];
};

/** Prepares the data, then serves it: nothing answers, `/healthz` included, before it is ready. */
export async function startInstance(
  options: ServeOptions,
  workerPort: number,
  lifetime: Lifetime,
): Promise<RunningInstance> {
  const { dataDir, settings } = options;
  lifetime.defer(claimDataDir(dataDir));
  const database = await openDatabase(options);
  lifetime.defer(database.close);
  const variables = workerVariables(options, database);
  const gateway = readGateway(settings, database.url);

  await step("Migrating the database", () => migrateDatabase(database));
  const warnings = await prepareMarkets(options, variables);
  await step("Running the strategies", () => prepareSignals(variables));

  const worker = await step("Starting the worker", () =>
    watchWorkerd(
      () => startWorker({ port: workerPort, dataDir, variables, gateway, onLog: printLog }),
      () => void lifetime.end("The Workers runtime stopped unexpectedly."),
    ),
  );
  lifetime.defer(worker.stop);
  lifetime.defer(startCron(worker.runCron));
  return { worker, gateway, warnings };
}

function printLog({ level, message }: LogLine): void {
  // The site writes JSON. The runtime does not, nor does it know which request it speaks of.
  const line = message.startsWith('{"')
    ? message
    : logLine(level, "The runtime reports", null, message);
  if (level === "error" || level === "warn") console.error(line);
  else console.log(line);
}

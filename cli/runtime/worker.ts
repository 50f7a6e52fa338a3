import { Miniflare, MiniflareCoreError } from "miniflare";
import { fromRoot } from "../launch/paths.js";
import { busyPortError, LOOPBACK } from "../launch/port.js";
import type { GatewayEnv } from "./gateway.worker.js";
import { Mailbox } from "./mailbox";
import { readManifest } from "./manifest";
import { describeWorkers, SITE } from "./topology";
import type { Variables } from "./variables";

export type LogLine = { level: string; message: string };

export type WorkerSetup = {
  port: number;
  dataDir: string;
  variables: Variables;
  gateway: GatewayEnv | undefined;
  onLog(line: LogLine): void;
  scriptPath?: string;
  /** Opens V8's inspector on loopback. */
  inspectorPort?: number;
};

export type RunningWorker = {
  url: string;
  /** Absent when mail goes to Resend. */
  mailbox: Mailbox | undefined;
  bindings(): Promise<Record<string, unknown>>;
  /** Fires each trigger of `wrangler.toml`, and throws if the handler does. */
  runCron(scheduledTimeMs?: number): Promise<void>;
  stop(): Promise<void>;
};

/** Serves the bundle that is deployed, with its assets, queues and cache. */
export async function startWorker(setup: WorkerSetup): Promise<RunningWorker> {
  const { port, variables, gateway, scriptPath = fromRoot("build/worker/index.js") } = setup;
  const manifest = readManifest();
  const mailbox = variables.RESEND_API_KEY ? undefined : new Mailbox(setup.dataDir);
  const miniflare = new Miniflare({
    host: LOOPBACK,
    port,
    inspectorPort: setup.inspectorPort,
    // Otherwise miniflare downloads a `request.cf` object.
    cf: false,
    logRequests: false,
    unsafeTriggerHandlers: true,
    handleStructuredLogs: ({ level, message }: LogLine) => setup.onLog({ level, message }),
    workers: describeWorkers({ scriptPath, manifest, variables, gateway, mailbox }),
  });

  async function runCron(scheduledTimeMs: number = Date.now()): Promise<void> {
    for (const cron of manifest.crons) {
      const query = new URLSearchParams({ cron, time: String(scheduledTimeMs) });
      const response = await miniflare.dispatchFetch(
        `http://${LOOPBACK}/cdn-cgi/handler/scheduled?${query}`,
        { headers: { "MF-Route-Override": SITE } },
      );
      const outcome = await response.text();
      if (!response.ok) throw new Error(`The scheduled handler failed: ${outcome}`);
    }
  }

  async function stop(): Promise<void> {
    await miniflare.dispose().finally(() => mailbox?.close());
  }

  try {
    const { origin } = await miniflare.ready;
    return { url: origin, mailbox, bindings: () => miniflare.getBindings(SITE), runCron, stop };
  } catch (error) {
    // Disposing of a runtime that never started rejects with the same error.
    await stop().catch(() => undefined);
    const isBusy = error instanceof MiniflareCoreError && error.code === "ERR_ADDRESS_IN_USE";
    throw isBusy ? busyPortError(port) : error;
  }
}

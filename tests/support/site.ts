import type { Client } from "@libsql/client/web";
import { afterEach, beforeAll, vi } from "vitest";
import type { Context } from "~/services/context.server";
import { advanceSimulation } from "~/services/markets/advance-simulation.server";
import { ensureBuilt } from "../../cli/launch/build.js";
import type { Settings } from "../../cli/launch/settings.js";
import { readGateway } from "../../cli/runtime/gateway";
import type { Mail } from "../../cli/runtime/mailbox";
import { systemContext } from "../../cli/runtime/system-context";
import { workerVariables } from "../../cli/runtime/variables";
import { type RunningWorker, startWorker } from "../../cli/runtime/worker";
import { startDatabase, type TestDatabase } from "./database";
import { type Fake, startFakeServer } from "./fakes/server";
import { createFolder, removeFolder } from "./folders";
import { freePort } from "./ports";
import { SiteLog } from "./site-log";

export type { Mail };

export type SiteOptions = {
  /** Settings, as in `.dev.vars`. The real environment is never read. */
  env?: Settings;
  /** Outside services. A request to any other host gets a 502 and fails the test. */
  fakes?: Fake[];
  /** As with `--live`: the site calls its public sources, which `fakes` must stand for. */
  isLive?: boolean;
  /** Simulated markets to start with, such as `BTC-USDT`. By default there is none. */
  markets?: string[];
  /** A database to start from, in place of an empty one. The file is not changed. */
  databaseFile?: string;
  /** Another worker in place of the site's, to test the runtime itself. */
  scriptPath?: string;
  /** The worker's `DATABASE_URL`, for a fake that stands between it and the database. */
  databaseUrl?: string;
  /** For a benchmark of memory. */
  inspectorPort?: number;
};

export type Site = {
  url: string;
  db: Client;
  database: TestDatabase;
  logs: string[];
  /** For calling a system service on this database, from the test's own process. Never live. */
  system(): Promise<Context>;
  /** Newest first. */
  mailbox(): Promise<Mail[]>;
  /** Waits until `count` mails match, and returns the newest. */
  waitForMail(to: string, subject?: RegExp, options?: { count?: number }): Promise<Mail>;
  /** Returns when the handler has; the jobs that it queued may still be running. */
  runCron(scheduledTimeMs?: number): Promise<void>;
  /** Same address and data, empty cache and queues; `env` changes settings. */
  restart(env?: Settings): Promise<void>;
  /** Holds until the site stops, because a queue may retry after the test has ended. */
  expectErrors(pattern: RegExp): void;
  assertNoErrors(): void;
  /** Throws if the worker logged an unexpected error. */
  stop(): Promise<void>;
};

let built: Promise<void> | undefined;

/** The built worker in miniflare, over a database file of its own. Cron only fires on demand. */
export async function startSite(options: SiteOptions = {}): Promise<Site> {
  const { env, fakes = [], markets, scriptPath, isLive, inspectorPort } = options;
  const isSimulated = markets !== undefined;
  built ??= ensureBuilt();
  await built;
  const log = new SiteLog();
  const dataDir = createFolder();
  const port = await freePort();
  const database = await startDatabase(dataDir, options.databaseFile);
  const outside = await startFakeServer(fakes, (message) =>
    log.record({ level: "error", message }),
  );
  const settings: Settings = { OUTBOUND_URL: outside.url, ...env };

  async function boot(): Promise<RunningWorker> {
    const address = { ...database, url: options.databaseUrl ?? database.url };
    const variables = workerVariables({ port, dataDir, settings, isLive, isSimulated }, address);
    const gateway = readGateway(settings, database.url);
    const onLog = log.record.bind(log);
    return startWorker({ port, dataDir, variables, gateway, scriptPath, inspectorPort, onLog });
  }

  function system(): Promise<Context> {
    return systemContext(workerVariables({ port, dataDir, settings, isSimulated }, database));
  }

  async function release(): Promise<void> {
    await Promise.all([outside.stop(), database.stop()]);
    removeFolder(dataDir);
  }

  // The tracker would call ten hosts at each cron. Its own tests turn on those that they fake.
  if (isLive) await database.client.execute("update intel_sources set is_enabled = false");
  if (markets?.length) await advanceSimulation(await system(), { add: markets });
  let worker = await boot().catch(async (error) => {
    await release();
    throw error;
  });

  function mailbox(): Mail[] {
    if (!worker.mailbox) throw new Error("With RESEND_API_KEY, mail goes to the Resend fake.");
    return worker.mailbox.list();
  }

  return {
    url: worker.url,
    db: database.client,
    database,
    logs: log.lines,
    system,
    mailbox: async () => mailbox(),
    waitForMail: (to, subject = /(?:)/, { count = 1 } = {}) =>
      vi.waitFor(() => findMail(mailbox(), to, subject, count), { timeout: 10_000, interval: 25 }),
    runCron: (scheduledTimeMs) => worker.runCron(scheduledTimeMs),
    async restart(changes) {
      await worker.stop();
      Object.assign(settings, changes);
      worker = await boot();
    },
    expectErrors: (pattern) => log.expect(pattern),
    assertNoErrors: () => log.assertNoErrors(),
    async stop() {
      await worker.stop().finally(release);
      log.assertNoErrors();
    },
  };
}

/** One site for the enclosing file or `describe`. Its fields exist once the tests run. */
export function useSite(options?: SiteOptions): Site {
  const site = {} as Site;
  beforeAll(async () => {
    Object.assign(site, await startSite(options));
    return site.stop;
  });
  afterEach(() => site.assertNoErrors());
  return site;
}

function findMail(mails: Mail[], to: string, subject: RegExp, count: number): Mail {
  const found = mails.filter((mail) => mail.to === to && mail.subject.search(subject) >= 0);
  if (found[0] && found.length >= count) return found[0];
  const inbox = mails.map((mail) => `\n  ${mail.to}: ${mail.subject}`).join("");
  throw new Error(`Expected ${count} mail to ${to} matching ${subject}. Received:${inbox}`);
}

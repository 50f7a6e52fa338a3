import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { type Client, createClient } from "@libsql/client/web";
import { type DatabaseEndpoint, serveDatabase } from "../../cli/database/endpoint";
import { migrateDatabase } from "../../cli/database/migrate";
import { fingerprint } from "../../cli/launch/fingerprint.js";
import { fromRoot, ROOT } from "../../cli/launch/paths.js";
import { databaseFile } from "../../cli/runtime/data-dir";
import { createFolder, removeFolder } from "./folders";
import { freePort } from "./ports";

export type TestDatabase = {
  url: string;
  authToken: string;
  client: Client;
  /** An outage: connections are refused until `start`. */
  stop(): Promise<void>;
  start(): Promise<void>;
};

/** Serves a migrated database from `dataDir`: a new one, or a copy of the file `from`. */
export async function startDatabase(dataDir: string, from?: string): Promise<TestDatabase> {
  const options = { file: databaseFile(dataDir), port: await freePort(), authToken: randomUUID() };
  copyFileSync(from ?? (await migratedTemplate()), options.file);
  let endpoint: DatabaseEndpoint | undefined = await serveDatabase(options);
  const address = { url: endpoint.url, authToken: options.authToken };
  if (from) await migrateDatabase(address);

  return {
    ...address,
    client: createClient(address),
    async stop() {
      await endpoint?.close();
      endpoint = undefined;
    },
    async start() {
      endpoint ??= await serveDatabase(options);
    },
  };
}

async function migratedTemplate(): Promise<string> {
  const template = fromRoot(".cache/test-databases", `${fingerprint(ROOT, ["migrations"])}.db`);
  if (existsSync(template)) return template;

  const folder = createFolder();
  const endpoint = await serveDatabase({ file: databaseFile(folder) });
  await migrateDatabase(endpoint).finally(endpoint.close);
  // Another test file may be doing the same: only a whole file takes the final name.
  const draft = `${template}.${randomUUID()}`;
  mkdirSync(dirname(template), { recursive: true });
  copyFileSync(databaseFile(folder), draft);
  renameSync(draft, template);
  removeFolder(folder);
  return template;
}

import { withClient } from "../database/client";
import type { DatabaseAddress } from "../database/endpoint";
import { holdsSimulatedPrices } from "../database/facts";
import { migrateDatabase } from "../database/migrate";
import { openTrialDatabase } from "../database/open";
import { readWorkerSecrets, type WorkerSecrets } from "../deploy/settings";
import { Wrangler } from "../deploy/wrangler";
import { CliError } from "../launch/cli-error.js";
import type { Task } from "../launch/settings.js";
import { step } from "../launch/step.js";
import { readManifest } from "../runtime/manifest";

/** Every step can be run again, and nothing changes before every check has passed. */
export async function run(options: Task): Promise<void> {
  const secrets = readWorkerSecrets(options.settings);
  const wrangler = new Wrangler(options.settings);
  console.log(`Settings: ${Object.keys(secrets).join(", ")}`);
  if (options.switches.includes("--dry-run")) return rehearse(wrangler, secrets);

  const database = { url: secrets.DATABASE_URL, authToken: secrets.DATABASE_AUTH_TOKEN };
  await step("Checking the database", () => refuseSimulatedPrices(database));
  await step("Checking Cloudflare", () => wrangler.checkAccess());
  for (const name of readManifest().queues) {
    await step(`Preparing the queue ${name}`, () => wrangler.ensureQueue(name));
  }
  await step("Migrating the database", () => migrateDatabase(database));
  await step("Deploying the worker", () => wrangler.deploy(secrets, false));
  console.log(`Deployed to ${secrets.APP_URL}. Sign up there with an address of ADMIN_EMAILS.`);
  console.log("`npx vigie doctor --deployed` checks each outside service.");
}

async function refuseSimulatedPrices(database: DatabaseAddress): Promise<void> {
  if (await withClient(database, "read the database", holdsSimulatedPrices)) {
    throw new CliError("DATABASE_URL holds simulated prices. Deploy on a new database.");
  }
}

async function rehearse(wrangler: Wrangler, secrets: WorkerSecrets): Promise<void> {
  await step("Migrating an empty trial database", async () => (await openTrialDatabase()).close());
  await step("Bundling the worker", () => wrangler.deploy(secrets, true));
  console.log(`Dry run: nothing was contacted. A real one checks the database and Cloudflare,
creates the queues ${readManifest().queues.join(", ")},
migrates ${new URL(secrets.DATABASE_URL).host}, then deploys to ${secrets.APP_URL}.`);
}

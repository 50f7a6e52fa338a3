import { migrate } from "drizzle-orm/libsql/migrator";
import { drizzle } from "drizzle-orm/libsql/web";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { CliError } from "../launch/cli-error.js";
import { fromRoot } from "../launch/paths.js";
import { withClient } from "./client";
import type { DatabaseAddress } from "./endpoint";

/** Refuses a database that a later version has migrated: this one could damage it. */
export function migrateDatabase(address: DatabaseAddress): Promise<void> {
  const options = { migrationsFolder: fromRoot("migrations") };
  return withClient(address, "migrate the database", async (client) => {
    await migrate(drizzle(client), options);
    const latestMs = readMigrationFiles(options).at(-1)?.folderMillis ?? 0;
    const unknown = await client.execute(
      "select 1 from __drizzle_migrations where created_at > ?",
      [latestMs],
    );
    if (unknown.rows.length > 0) {
      throw new CliError("This database comes from a later version of Vigie. Upgrade first.");
    }
  });
}

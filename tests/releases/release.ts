import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RouteConfigEntry } from "@remix-run/route-config";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { CONFIG_NAMES } from "~/platform/config";
import routes from "~/routes";
import { fromRoot } from "../../cli/launch/paths.js";

/** What a release promised, beside the database that it made. Its secrets open nothing else. */
export type Release = ReturnType<typeof publicInterface> & {
  appSecret: string;
  member: { email: string; password: string; twoFactorSecret: string; apiKey: string };
  admin: { email: string; password: string };
  /** The `data` of API calls whose answers do not depend on the date, by path. */
  answers: Record<string, object>;
};

const FOLDER = fromRoot("tests/releases/recorded");

export function filesOf(version: string) {
  return { facts: join(FOLDER, `${version}.json`), database: join(FOLDER, `${version}.db.gz`) };
}

export function recordedReleases(): [string, Release][] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith(".json"))
    .map((name) => name.replace(".json", ""))
    .map((version) => [version, JSON.parse(readFileSync(filesOf(version).facts, "utf8"))]);
}

export function publicInterface() {
  const migrations = readMigrationFiles({ migrationsFolder: fromRoot("migrations") });
  return {
    migrations: migrations.map(({ folderMillis, hash }) => `${folderMillis} ${hash}`),
    settings: [...CONFIG_NAMES] as string[],
    routes: [...new Set(addresses(routes, ""))].sort(),
  };
}

/** Parameters lose their names, which no caller sees. */
function addresses(entries: RouteConfigEntry[], parent: string): string[] {
  return entries.flatMap(({ path, children }) => {
    const address = path ? `${parent}/${path.replace(/:\w+/g, ":")}` : parent;
    return children ? addresses(children, address) : [address || "/"];
  });
}

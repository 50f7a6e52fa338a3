import { readConfig } from "~/platform/config";
import { withoutSql } from "~/platform/log.server";
import { connect } from "~db/client";
import { type Check, configuredChecks } from "../doctor/checks";
import { databaseCheck, openForDoctor } from "../doctor/database";
import { sourceChecks } from "../doctor/sources";
import { CliError } from "../launch/cli-error.js";
import type { ServeOptions } from "../launch/settings.js";
import { readGateway, rerouteFetch } from "../runtime/gateway";
import { workerVariables } from "../runtime/variables";

/** Calls each service once, with the worker's own adapters. Sends nothing and changes nothing. */
export async function run(options: ServeOptions): Promise<void> {
  const database = await openForDoctor(options);
  try {
    // Nothing is signed here, and a missing secret would be written to DATA_DIR.
    const settings = { APP_SECRET: crypto.randomUUID(), ...options.settings };
    const config = readConfig(workerVariables({ ...options, settings }, database));
    const gateway = readGateway(settings, database.url);
    if (gateway) rerouteFetch(gateway);

    const db = connect(config.database);
    const checks = [
      databaseCheck(db, database.place),
      ...configuredChecks(config),
      ...(await sourceChecks(config, db)),
    ];
    const lines = await Promise.all(checks.map(examine));
    const width = Math.max(...lines.map(({ name }) => name.length));
    for (const { verdict, name, detail } of lines) {
      console.log(`${verdict.padEnd(6)}  ${name.padEnd(width)}  ${detail}`);
    }
    const failed = lines.filter(({ verdict }) => verdict === "FAILED").map(({ name }) => name);
    if (failed.length > 0) throw new CliError(`Not working: ${failed.join(", ")}.`);
  } finally {
    await database.close();
  }
}

type Line = { name: string; verdict: "ok" | "off" | "FAILED"; detail: string };

async function examine(check: Check): Promise<Line> {
  const { name } = check;
  if ("needs" in check) return { name, verdict: "off", detail: `${check.needs} is not set` };
  try {
    return { name, verdict: "ok", detail: await check.run() };
  } catch (error) {
    return { name, verdict: "FAILED", detail: withoutSql(error).message };
  }
}

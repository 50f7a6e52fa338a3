import { CONFIG_NAMES, ConfigError, readConfig } from "~/platform/config";
import type { DatabaseAddress } from "../database/endpoint";
import { CliError } from "../launch/cli-error.js";
import { LOOPBACK } from "../launch/port.js";
import type { Settings } from "../launch/settings.js";
import { keptSecret } from "./data-dir";

export type Variables = Record<string, string> & { DATABASE_URL: string; APP_URL: string };
export type Instance = {
  port: number;
  dataDir: string;
  settings: Settings;
  isLive?: boolean;
  isSimulated?: boolean;
};

/** The worker's variables, checked as the worker would. The rest of the environment stays out. */
export function workerVariables(
  { port, dataDir, settings, isLive, isSimulated }: Instance,
  database: DatabaseAddress,
): Variables {
  const given = CONFIG_NAMES.filter((name) => settings[name]).map((name) => [name, settings[name]]);
  const variables = {
    APP_URL: `http://${LOOPBACK}:${port}`,
    APP_SECRET: settings.APP_SECRET || keptSecret(dataDir),
    ...Object.fromEntries(given),
    DATABASE_URL: database.url,
    ...(database.authToken && { DATABASE_AUTH_TOKEN: database.authToken }),
    RUNTIME: isLive ? "local-live" : isSimulated ? "local-simulated" : "local",
  };
  try {
    readConfig(variables);
  } catch (error) {
    throw error instanceof ConfigError ? new CliError(error.message) : error;
  }
  return variables;
}

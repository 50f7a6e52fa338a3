import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { CliError } from "./cli-error.js";

/** @typedef {Record<string, string | undefined>} Settings */

/**
 * @typedef {object} ServeOptions
 * @property {number} port
 * @property {string} dataDir Absolute.
 * @property {string[]} historyPaths Absolute, and known to exist.
 * @property {boolean} isLive
 * @property {boolean} isSimulated
 * @property {boolean} isDeployed Whether the settings are those of the deployed site.
 * @property {Settings} settings
 */

/** @typedef {ServeOptions & import("./command-line.js").TaskOptions} Task */

/** Apart from `.dev.vars`, so that `npm start` never writes to the deployed database. */
export const DEPLOYED_SETTINGS_FILE = ".prod.vars";

/**
 * @param {import("./command-line.js").PriceOptions} prices
 * @param {boolean} [isDeployed]
 * @returns {ServeOptions}
 */
export function readServeOptions({ historyPaths, isLive }, isDeployed = false) {
  const missing = historyPaths.find((path) => !existsSync(path));
  if (missing) throw new CliError(`--history: ${resolve(missing)} does not exist.`);

  const settings = readSettings(isDeployed ? DEPLOYED_SETTINGS_FILE : ".dev.vars");
  const isSimulated = !isLive && historyPaths.length === 0;
  return {
    port: parsePort(settings.PORT ?? "8787"),
    dataDir: resolve(settings.DATA_DIR ?? defaultDataDir(!isSimulated)),
    historyPaths: historyPaths.map((path) => resolve(path)),
    isLive,
    isSimulated,
    isDeployed,
    settings,
  };
}

/**
 * For a command that works on a site which has already run, with either kind of prices.
 * @param {boolean} isDeployed
 * @returns {ServeOptions}
 */
export function readExistingSite(isDeployed) {
  const real = existsSync(defaultDataDir(true));
  const options = readServeOptions({ historyPaths: [], isLive: real }, isDeployed);
  const { DATA_DIR, DATABASE_URL } = options.settings;
  if (real && existsSync(defaultDataDir(false)) && !DATA_DIR && !DATABASE_URL) {
    throw new CliError(`Set DATA_DIR to ${defaultDataDir(true)} or ${defaultDataDir(false)}.`);
  }
  return options;
}

/**
 * @param {boolean} hasRealPrices
 * @returns {string}
 */
export function defaultDataDir(hasRealPrices) {
  return hasRealPrices ? ".data/real" : ".data/simulated";
}

/**
 * The environment wins over the file, and an empty value counts as unset.
 * @param {string} path
 * @returns {Settings}
 */
function readSettings(path) {
  const file = existsSync(path) ? parseEnv(readFileSync(path, "utf8")) : {};
  const entries = Object.entries({ ...file, ...process.env });
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

/**
 * @param {string} text
 * @returns {number}
 */
function parsePort(text) {
  const port = /^\d+$/.test(text) ? Number(text) : 0;
  if (port >= 1 && port <= 65_535) return port;
  throw new CliError(`PORT must be a number from 1 to 65535, not ${JSON.stringify(text)}.`);
}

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
 * @property {Settings} settings
 */

/**
 * @param {import("./command-line.js").PriceOptions} prices
 * @returns {ServeOptions}
 */
export function readServeOptions({ historyPaths, isLive }) {
  const missing = historyPaths.find((path) => !existsSync(path));
  if (missing) throw new CliError(`--history: ${resolve(missing)} does not exist.`);

  const settings = readSettings();
  const defaultDataDir = isLive || historyPaths.length > 0 ? ".data/real" : ".data/simulated";
  return {
    port: parsePort(settings.PORT ?? "8787"),
    dataDir: resolve(settings.DATA_DIR ?? defaultDataDir),
    historyPaths: historyPaths.map((path) => resolve(path)),
    isLive,
    settings,
  };
}

/**
 * The environment wins over `.dev.vars`, and an empty value counts as unset.
 * @returns {Settings}
 */
function readSettings() {
  const file = existsSync(".dev.vars") ? parseEnv(readFileSync(".dev.vars", "utf8")) : {};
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

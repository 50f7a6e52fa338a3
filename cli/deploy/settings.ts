import { CONFIG_NAMES, ConfigError, readConfig } from "~/platform/config";
import { CliError } from "../launch/cli-error.js";
import { DEPLOYED_SETTINGS_FILE, type Settings } from "../launch/settings.js";

const REQUIRED = {
  APP_URL: "the site's public https:// origin",
  APP_SECRET: "32 characters or more; make one with `openssl rand -base64 32` and keep it",
  ADMIN_EMAILS: "who becomes an administrator; without it, the first stranger would",
  DATABASE_URL: "from `turso db show <name> --url`",
  DATABASE_AUTH_TOKEN: "from `turso db tokens create <name>`",
  RESEND_API_KEY: "a deployment has no local mailbox",
  MAIL_FROM: "an address on a domain verified with Resend",
};

export type WorkerSecrets = Record<string, string> & Record<keyof typeof REQUIRED, string>;

/** What the deployed worker is given. Names everything that is missing at once. */
export function readWorkerSecrets(settings: Settings): WorkerSecrets {
  const missing = Object.entries(REQUIRED).filter(([name]) => !settings[name]?.trim());
  if (missing.length > 0) {
    const lines = missing.map(([name, hint]) => `\n  ${name.padEnd(20)} ${hint}`).join("");
    throw new CliError(`Set these in ${DEPLOYED_SETTINGS_FILE} or the environment:${lines}`);
  }
  if (settings.OUTBOUND_URL) throw new CliError("OUTBOUND_URL is for local use only. Unset it.");

  const given = CONFIG_NAMES.filter((name) => settings[name]);
  const secrets = Object.fromEntries(given.map((name) => [name, settings[name]])) as WorkerSecrets;
  try {
    const { appUrl } = readConfig(secrets);
    if (!appUrl.startsWith("https:")) throw new ConfigError("APP_URL must start with https://.");
  } catch (error) {
    throw error instanceof ConfigError ? new CliError(error.message) : error;
  }
  return secrets;
}

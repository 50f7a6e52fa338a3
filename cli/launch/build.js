import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fingerprint } from "./fingerprint.js";
import { isInstalled } from "./installed.js";
import { withLock } from "./lock.js";
import { fromRoot, isCheckout, ROOT } from "./paths.js";
import { step } from "./step.js";
import { runTool } from "./tool.js";

const SOURCES = [
  ...["app", "cli", "db", "migrations", "public", "scripts", "workers"],
  ...["package-lock.json", "remix.config.ts", "tsconfig.json", "vite.config.ts", "wrangler.toml"],
];
/**
 * Everything that gets bundled is a devDependency, which NODE_ENV=production would omit.
 * No dependency needs its install script, and our `prepare` would wait for the lock that we hold.
 */
const INSTALL = ["ci", "--include=dev", "--ignore-scripts"];
const STAMP = fromRoot("build/fingerprint");

/**
 * Installs and builds, skipping what is already done.
 * @returns {Promise<void>}
 */
export async function ensureBuilt() {
  if (!isCheckout() || (isInstalled(ROOT) && isBuilt())) return;
  await withLock(fromRoot(".cache/build-lock"), async () => {
    if (!isInstalled(ROOT)) {
      await step("Installing dependencies", () => runTool("npm", INSTALL));
    }
    if (!isBuilt()) await step("Building", build);
  });
}

/** @returns {boolean} */
function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, "utf8") === fingerprint(ROOT, SOURCES);
}

/** @returns {Promise<void>} */
async function build() {
  // Taken first: a file saved during the build must cause another one.
  const sources = fingerprint(ROOT, SOURCES);
  rmSync(fromRoot("build"), { recursive: true, force: true });

  await runNode("node_modules/@remix-run/dev/dist/cli.js", "vite:build");
  // Vite's manifest would be served as an asset.
  rmSync(fromRoot("build/client/.vite"), { recursive: true, force: true });
  await Promise.all([
    runNode(
      "node_modules/wrangler/bin/wrangler.js",
      "deploy",
      "--dry-run",
      "--outdir=build/worker",
    ),
    runNode("cli/bundle.js"),
  ]);
  writeFileSync(STAMP, sources);
}

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
function runNode(...args) {
  return runTool(process.execPath, args);
}

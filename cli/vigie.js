#!/usr/bin/env node
// This file and `launch/` run before anything is installed: Node built-ins only.
import { pathToFileURL } from "node:url";
import { ensureBuilt } from "./launch/build.js";
import { CliError } from "./launch/cli-error.js";
import { parseCommandLine } from "./launch/command-line.js";
import { stopWithNpm } from "./launch/npm-parent.js";
import { fromRoot, isCheckout } from "./launch/paths.js";
import { assertPortFree } from "./launch/port.js";
import { readExistingSite, readServeOptions } from "./launch/settings.js";
import { USAGE } from "./launch/usage.js";
import { runVitest } from "./launch/vitest.js";

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function main(args) {
  const command = parseCommandLine(args);
  if (command.name === "help") return console.log(USAGE);
  if (["dev", "build", "test", "deploy"].includes(command.name) && !isCheckout()) {
    throw new CliError(`"${command.name}" needs a clone of the repository.`);
  }
  if (command.name === "build") return ensureBuilt();
  if (command.name === "test") {
    await ensureBuilt();
    return runVitest(command.vitestArgs);
  }
  if (command.name === "verify") return runBundled(command.name, command);
  if ("switches" in command) {
    const isDeployed = command.name === "deploy" || command.switches.includes("--deployed");
    const site = ["backup", "admin"].includes(command.name)
      ? readExistingSite(isDeployed)
      : readServeOptions({ historyPaths: [], isLive: true }, isDeployed);
    return runBundled(command.name, { ...site, ...command });
  }

  const options = readServeOptions(command);
  await assertPortFree(options.port);
  await runBundled(command.name, options);
}

/**
 * @param {string} name
 * @param {object} options
 * @returns {Promise<void>}
 */
async function runBundled(name, options) {
  await ensureBuilt();
  const bundle = await import(pathToFileURL(fromRoot("build/cli", `${name}.js`)).href);
  await bundle.run(options);
}

stopWithNpm();
try {
  await main(process.argv.slice(2));
} catch (error) {
  // By name, because the bundled commands carry their own copy of the class.
  const isExpected = error instanceof Error && error.name === "CliError";
  console.error(isExpected ? `vigie: ${error.message}` : error);
  process.exit(1);
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { CliError } from "./cli-error.js";
import { ROOT } from "./paths.js";

/** Keeps wrangler and miniflare from sending metrics or looking anything up. */
export const OFFLINE_ENV = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/**
 * Runs a program at the root of the package. Its output is shown only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to ours.
 * @returns {Promise<void>}
 */
export async function runTool(program, args, env) {
  const { isDone, output } = await tryTool(program, args, env);
  if (isDone) return;
  process.stderr.write(`\n${output}`);
  throw new CliError(`"${[program, ...args].join(" ")}" did not finish.`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<{ isDone: boolean, output: string }>}
 */
export async function tryTool(program, args, env) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env, ...OFFLINE_ENV, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "pipe"],
    // On Windows, npm is a batch file.
    shell: process.platform === "win32" && program === "npm",
  });
  /** @type {Buffer[]} */
  const output = [];
  child.stdout.on("data", (chunk) => output.push(chunk));
  child.stderr.on("data", (chunk) => output.push(chunk));

  const [exitCode] = await forwardSignals(child);
  // Wrangler exits with 0 when it is stopped halfway.
  return { isDone: exitCode === 0 && !child.killed, output: String(Buffer.concat(output)) };
}

/**
 * Waits for a child, which must not outlive us if we are told to stop.
 * @param {import("node:child_process").ChildProcess} child
 * @returns {Promise<unknown[]>} Its exit code and signal.
 */
export async function forwardSignals(child) {
  const forward = child.kill.bind(child);
  process.on("SIGINT", forward).on("SIGTERM", forward);
  try {
    return await once(child, "close");
  } finally {
    process.off("SIGINT", forward).off("SIGTERM", forward);
  }
}

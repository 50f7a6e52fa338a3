import { spawn } from "node:child_process";
import { fromRoot, ROOT } from "./paths.js";
import { forwardSignals, OFFLINE_ENV } from "./tool.js";

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function runVitest(args) {
  const vitest = fromRoot("node_modules/vitest/vitest.mjs");
  const child = spawn(process.execPath, [vitest, "run", ...args], {
    cwd: ROOT,
    env: { ...process.env, ...OFFLINE_ENV, NODE_ENV: "test" },
    stdio: "inherit",
  });
  const [exitCode] = await forwardSignals(child);
  process.exitCode = exitCode === 0 ? 0 : 1;
}

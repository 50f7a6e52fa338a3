import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { ensureBuilt } from "../../cli/launch/build.js";
import { fromRoot } from "../../cli/launch/paths.js";
import { temporaryFolder } from "./folders";
import { freePort } from "./ports";

export type CommandOptions = {
  /** Added to `PATH` and a free `PORT`; nothing else is inherited. */
  env?: Record<string, string | undefined>;
  /** By default an empty folder, which then holds `.data`. */
  cwd?: string;
  /** In place of `node cli/vigie.js`. */
  program?: [string, ...string[]];
};

export type Command = {
  url: string;
  port: string;
  cwd: string;
  child: ChildProcess;
  output: { stdout: string; stderr: string };
  /** The exit code, once every process that shares its output has ended. */
  exited: Promise<number | null>;
  ready(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
};

/** Six candles: a site starts on them much faster than on a simulated market. */
export const FEW_PRICES = ["--history", fromRoot("tests/fixtures/history/BTC-USDT_1d.csv")];

const VIGIE: [string, string] = [process.execPath, fromRoot("cli/vigie.js")];

/** Runs the real command. It is stopped when the test ends. */
export async function runVigie(args: string[], options: CommandOptions = {}): Promise<Command> {
  await ensureBuilt();
  const { cwd = temporaryFolder(), program: [file, ...prefix] = VIGIE } = options;
  const port = options.env?.PORT ?? String(await freePort());
  const env = { PATH: process.env.PATH, PORT: port, ...options.env };
  const child = spawn(file, [...prefix, ...args], { cwd, env });

  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, "close").then(([code]) => code);

  async function ready(): Promise<void> {
    const isReady = (): boolean => output.stdout.includes("Vigie is ready");
    await vi.waitUntil(() => isReady() || child.exitCode !== null, { timeout: 55_000 });
    if (!isReady()) throw new Error(`vigie did not start:\n${output.stdout}${output.stderr}`);
  }

  function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    child.kill(signal);
    return exited;
  }

  onTestFinished(async () => void (await stop()));
  return { url: `http://127.0.0.1:${port}`, port, cwd, child, output, exited, ready, stop };
}

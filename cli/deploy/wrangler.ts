import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CliError } from "../launch/cli-error.js";
import type { Settings } from "../launch/settings.js";
import { runTool, tryTool } from "../launch/tool.js";
import type { WorkerSecrets } from "./settings";

const WRANGLER = "node_modules/wrangler/bin/wrangler.js";

/** Cloudflare, through Wrangler and the operator's token or `wrangler login`. */
export class Wrangler {
  readonly #env: Settings;

  constructor(settings: Settings) {
    const own = Object.entries(settings).filter(([name]) => name.startsWith("CLOUDFLARE_"));
    this.#env = Object.fromEntries(own);
  }

  async checkAccess(): Promise<void> {
    const { isDone, output } = await tryTool(
      process.execPath,
      [WRANGLER, "queues", "list"],
      this.#env,
    );
    if (isDone) return;
    process.stderr.write(`\n${output}`);
    throw new CliError(
      "Cloudflare refused or did not answer. Set CLOUDFLARE_API_TOKEN and " +
        "CLOUDFLARE_ACCOUNT_ID, or run `npx wrangler login`.",
    );
  }

  async ensureQueue(name: string): Promise<void> {
    const { isDone } = await tryTool(
      process.execPath,
      [WRANGLER, "queues", "info", name],
      this.#env,
    );
    if (!isDone) await this.#run("queues", "create", name);
  }

  /** The code and its secrets go in one version, so neither runs without the other. */
  async deploy(secrets: WorkerSecrets, isDryRun: boolean): Promise<void> {
    const { hostname } = new URL(secrets.APP_URL);
    const folder = mkdtempSync(join(tmpdir(), "vigie-deploy-"));
    const file = join(folder, "secrets.json");
    try {
      writeFileSync(file, JSON.stringify(secrets), { mode: 0o600 });
      await this.#run(
        "deploy",
        `--secrets-file=${file}`,
        ...(hostname.endsWith(".workers.dev") ? [] : [`--domain=${hostname}`]),
        ...(isDryRun ? ["--dry-run"] : []),
      );
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  #run(...args: string[]): Promise<void> {
    return runTool(process.execPath, [WRANGLER, ...args], this.#env);
  }
}

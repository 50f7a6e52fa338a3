import { readFileSync } from "node:fs";
import type { WorkerOptions } from "miniflare";
import { fromRoot } from "../launch/paths.js";

/** `wrangler.toml` as the build translated it, since an installed package has no wrangler. */
export type Manifest = {
  crons: string[];
  queues: string[];
  workerOptions: WorkerOptions & { assets: { directory: string } };
};

export function readManifest(): Manifest {
  return JSON.parse(readFileSync(fromRoot("build/cli/manifest.json"), "utf8"));
}

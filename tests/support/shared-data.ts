import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../shared/data", import.meta.url));

/** Real market data is not ours to commit. Suites that need it use `describe.skipIf`. */
export const hasSharedData = existsSync(ROOT);

export function sharedDataPath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

export function readSharedData(...parts: string[]): Buffer {
  return readFileSync(sharedDataPath(...parts));
}

export function listSharedData(folder: string): string[] {
  return readdirSync(sharedDataPath(folder));
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Right from the bundle too: `build/cli` is as deep as `cli/launch`. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string[]} segments
 * @returns {string}
 */
export function fromRoot(...segments) {
  return join(ROOT, ...segments);
}

/**
 * False in an installed package, which ships `build/` and none of the worker's sources.
 * @returns {boolean}
 */
export function isCheckout() {
  return existsSync(fromRoot("workers"));
}

import { existsSync } from "node:fs";
import { sign } from "~/platform/secrets.server";
import type { ServeOptions } from "../launch/settings.js";
import { keptSecret, secretFile } from "../runtime/data-dir";

/**
 * A backup must not hold `APP_SECRET`, which seals part of it. It holds this small digest, so that
 * a restore can tell when the site has another secret. It is 0 where the secret is not at hand.
 */
export function secretCheck({ dataDir, settings }: ServeOptions): number {
  const secret = settings.APP_SECRET ?? (existsSync(secretFile(dataDir)) && keptSecret(dataDir));
  return secret ? Buffer.from(sign(secret, "backup"), "base64url").readInt32BE() : 0;
}

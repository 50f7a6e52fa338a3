import { equalSecrets, randomToken, sign } from "~/platform/secrets.server";
import type { Runtime } from "../context.server";

/**
 * Shows that a browser has signed in with this very password, and opens nothing by itself. A new
 * password voids it, or someone who knew the old one would keep extra guesses for ever.
 */
export function issueDeviceToken({ config }: Runtime, passwordHash: string): string {
  const deviceId = randomToken();
  return `${deviceId}.${sign(config.secret, "device", deviceId, passwordHash)}`;
}

export function knownDeviceId(
  { config }: Runtime,
  passwordHash: string,
  token = "",
): string | undefined {
  const [deviceId = "", signature = ""] = token.split(".");
  const expected = sign(config.secret, "device", deviceId, passwordHash);
  return equalSecrets(signature, expected) ? deviceId : undefined;
}

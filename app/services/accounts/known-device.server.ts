import { equalSecrets, randomToken, sign } from "~/platform/secrets.server";
import type { Runtime } from "../context.server";

/** Shows that a browser has signed in to this account before. It opens nothing by itself. */
export function issueDeviceToken({ config }: Runtime, email: string): string {
  const deviceId = randomToken();
  return `${deviceId}.${sign(config.secret, "device", deviceId, email)}`;
}

export function knownDeviceId({ config }: Runtime, email: string, token = ""): string | undefined {
  const [deviceId = "", signature = ""] = token.split(".");
  const expected = sign(config.secret, "device", deviceId, email);
  return equalSecrets(signature, expected) ? deviceId : undefined;
}

import type { WebhookKind } from "~/domain/intel/webhooks";
import type { Config } from "~/platform/config";
import { sign } from "~/platform/secrets.server";

export interface SecretSeed {
  id: string;
  kind: WebhookKind;
  salt: string;
}

/** What the sender needs. A TradingView source has no secret but its address. */
export interface Credentials {
  url: string;
  secret: string | null;
}

/** Checking a signature takes the secret itself, so it is derived and the database cannot give it. */
export function deriveSecret(config: Config, { id, kind, salt }: SecretSeed): string {
  const key = Buffer.from(sign(config.secret, "webhook", id, salt), "base64url");
  return kind === "signed" ? `whsec_${key.toString("base64")}` : key.toString("hex");
}

export function credentialsOf(config: Config, seed: SecretSeed): Credentials {
  const url = `${config.appUrl}/webhooks/intel/${seed.id}`;
  const secret = deriveSecret(config, seed);
  return seed.kind === "signed" ? { url, secret } : { url: `${url}/${secret}`, secret: null };
}

import { decrypt, encrypt } from "~/platform/encryption.server";
import type { Runtime } from "../context.server";

export function sealSecret({ config }: Runtime, userId: string, secret: string): string {
  return encrypt(config.secret, `two-factor:${userId}`, secret);
}

/** Null once `APP_SECRET` has changed. */
export function unsealSecret(
  { config }: Runtime,
  { userId, secret }: { userId: string; secret: string },
): string | null {
  return decrypt(config.secret, `two-factor:${userId}`, secret);
}

import { randomBytes } from "node:crypto";
import { base32 } from "oslo/encoding";
import { createTOTPKeyURI, generateHOTP } from "oslo/otp";
import { SECOND_MS } from "~/domain/durations";
import { equalSecrets } from "./secrets.server";

// RFC 6238 with the settings that every authenticator app supports: SHA-1, 6 digits, 30 seconds.

const STEP_MS = 30 * SECOND_MS;
/** One step either way, for a slow typist or a phone's clock. The latest comes first. */
const DRIFTS = [1, 0, -1];

/** 160 bits in base 32, as one types them into an app. */
export function newTotpSecret(): string {
  return base32.encode(randomBytes(20));
}

export function totpUri(issuer: string, account: string, secret: string): string {
  // Some apps show the `+` of a form-encoded space.
  return createTOTPKeyURI(issuer, account, base32.decode(secret)).replaceAll("+", "%20");
}

/** The time step that `code` belongs to, if it is close to now. oslo's own check allows no drift. */
export async function stepOfCode(
  secret: string,
  code: string,
  nowMs: number,
): Promise<number | null> {
  const key = Uint8Array.from(base32.decode(secret)).buffer;
  for (const drift of DRIFTS) {
    const step = Math.floor(nowMs / STEP_MS) + drift;
    if (equalSecrets(await generateHOTP(key, step), code)) return step;
  }
  return null;
}

/** 80 bits, too many to guess even from a hash, as `abcd-efgh-ijkl-mnop`. */
export function newRecoveryCode(): string {
  return base32
    .encode(randomBytes(10))
    .toLowerCase()
    .replace(/.{4}(?!$)/g, "$&-");
}

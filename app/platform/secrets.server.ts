import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";

/** 256 random bits, safe in a URL or a cookie. */
export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** For storing tokens, which are too random to guess. Anything guessable needs `sign`. */
export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** A keyed digest of `parts`. `purpose` keeps a digest made for one use from serving another. */
export function sign(secret: string, purpose: string, ...parts: (string | number)[]): string {
  return createHmac("sha256", secret)
    .update(JSON.stringify([purpose, ...parts]))
    .digest("base64url");
}

export function equalSecrets(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));
}

import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { sign } from "./secrets.server";

const IV_BYTES = 12;
const TAG_BYTES = 16;

/** For a secret that must be read back. Each `owner` has a key of its own. */
export function encrypt(secret: string, owner: string, text: string): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv("aes-256-gcm", keyOf(secret, owner), iv);
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), body]).toString("base64url");
}

/** Null when it was encrypted for another owner, or under an earlier secret. */
export function decrypt(secret: string, owner: string, encrypted: string): string | null {
  const bytes = Buffer.from(encrypted, "base64url");
  try {
    const iv = bytes.subarray(0, IV_BYTES);
    const decipher = createDecipheriv("aes-256-gcm", keyOf(secret, owner), iv);
    decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    const body = bytes.subarray(IV_BYTES + TAG_BYTES);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString("utf8");
  } catch {
    return null;
  }
}

function keyOf(secret: string, owner: string): Buffer {
  return Buffer.from(sign(secret, "encryption", owner), "base64url");
}

import { ERRORS } from "~/copy/errors";
import { Refusal } from "~/services/refusal";

/** A run of escapes spells whole characters. A `%` that starts none is read as itself. */
const ESCAPES = /(?:%[\da-f]{2})+/gi;

export function notUtf8(): Refusal {
  return new Refusal("invalid", ERRORS.notUtf8);
}

/** A lenient decoder would store « � » in place of what was meant. */
export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8();
  }
}

/** Refuses URL-encoded text whose escapes are not UTF-8, such as `%E9`. */
export function checkEscapes(encoded: string): void {
  try {
    for (const [run] of encoded.matchAll(ESCAPES)) decodeURIComponent(run);
  } catch {
    throw notUtf8();
  }
}

/** SQLite ends a text at a NUL, and UTF-8 cannot hold half of a surrogate pair. */
export function checkField(name: string, value: unknown): void {
  const text = typeof value === "string" ? `${name} ${value}` : name;
  if (text.includes("\0")) throw new Refusal("invalid", ERRORS.holdsNul(name));
  if (/\p{Surrogate}/u.test(text)) throw notUtf8();
}

/** No 0, 1, I or O: a code may be read aloud or copied from a slide. */
const ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
export const CODE_LENGTH = 10;

export function codeFromBytes(randomBytes: Uint8Array): string {
  return Array.from(randomBytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}

/** Codes ignore case and outer spaces. Null for text that cannot be a code. */
export function parseCode(typed: string | null | undefined): string | null {
  const code = typed?.trim().toUpperCase() ?? "";
  return /^[A-Z0-9-]{3,32}$/.test(code) ? code : null;
}

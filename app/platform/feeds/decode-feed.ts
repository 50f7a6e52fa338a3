const HEAD_BYTES = 200;

/**
 * Feeds often lie about their encoding, so the bytes decide: valid UTF-8 is UTF-8. Otherwise the
 * declared encoding is used, or else Windows-1252, which is what « Latin-1 » means on the web.
 */
export function decodeFeed(bytes: Uint8Array, contentType = ""): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return decode(bytes, "utf-16le");
  if ((first === 0xfe && second === 0xff) || first === 0) return decode(bytes, "utf-16be");

  const text = decode(bytes, "utf-8");
  // One broken character, as in a summary cut short, does not make the rest Latin-1.
  const broken = text.match(/\uFFFD/g)?.length ?? 0;
  const sound = text.match(/[\u0080-\uFFFC]/g)?.length ?? 0;
  if (broken <= sound) return text;

  const declarations = `${text.slice(0, HEAD_BYTES)} ${contentType}`;
  const [, declared] = /(?:encoding|charset)=["']?(?!utf)([\w-]+)/i.exec(declarations) ?? [];
  try {
    return decode(bytes, declared ?? "windows-1252");
  } catch {
    return decode(bytes, "windows-1252");
  }
}

function decode(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes);
}

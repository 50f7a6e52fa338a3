import { HistoryError } from "./problem";

const WINDOWS_1252_FROM_0X80 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The file's text, without byte-order mark and with `\n` line ends. */
export function decodeText(content: string | Uint8Array): string {
  const text = typeof content === "string" ? content : decodeBytes(content);
  if (text.includes("\0")) throw new HistoryError({ reason: "not-text", line: null });
  return text.replace(/^\uFEFF+/, "").replace(/\r\r?\n|\r/g, "\n");
}

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows in the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || second === 0) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** Node 20 decodes this encoding as Latin-1, which has control characters from 0x80 to 0x9F. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) =>
      WINDOWS_1252_FROM_0X80.charAt(control.charCodeAt(0) - 0x80),
    );
}

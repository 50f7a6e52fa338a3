import { HistoryError } from "./problem";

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
  const text = new TextDecoder().decode(bytes);
  return text.includes("\uFFFD") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

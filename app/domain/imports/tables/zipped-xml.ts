import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { Parser } from "saxen";
import { MAX_INFLATED_BYTES } from "../limits";
import { FileRefused } from "../reasons";

export interface XmlListener {
  open(name: string, attributes: () => Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Deflate gives at most about 1,000 bytes for one, so a step never yields more than 4 MB. */
const STEP_BYTES = 4096;

/**
 * Streams the XML files of a zip through a listener. A sheet of 50,000 rows is some 30 MB of XML,
 * which is never held whole; the sizes that the archive declares are not trusted.
 */
export class ZippedXml {
  readonly names: string[] = [];
  private inflatedBytes = 0;

  constructor(private readonly bytes: Uint8Array) {
    let declaredBytes = 0;
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        this.names.push(name);
        if (name.endsWith(".xml")) declaredBytes += originalSize;
        return false;
      },
    });
    checkSize(declaredBytes);
  }

  /** Does nothing when the archive lacks the file. */
  read(name: string, listener: XmlListener): void {
    if (!this.names.includes(name)) return;
    const parser = new Parser()
      .on("openTag", (tag, attributes) => listener.open(localName(tag), attributes))
      .on("text", (text, decode) => listener.text?.(decode(text)))
      .on("closeTag", (tag) => listener.close?.(localName(tag)));
    const decoder = new TextDecoder();
    let isDone = false;
    const unzip = new Unzip((file) => {
      if (file.name !== name) return;
      file.ondata = (error, chunk, isLast): void => {
        if (error) throw error;
        this.inflatedBytes += chunk.length;
        checkSize(this.inflatedBytes);
        parser.write(decoder.decode(chunk, { stream: true }));
        isDone = isLast;
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; !isDone; at += STEP_BYTES) {
      if (at >= this.bytes.length) throw new FileRefused({ reason: "unreadable" });
      unzip.push(this.bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= this.bytes.length);
    }
    parser.end();
  }
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_INFLATED_BYTES) return;
  throw new FileRefused({ reason: "too-large-inflated", limit: MAX_INFLATED_BYTES });
}

function localName(tag: string): string {
  return tag.slice(tag.indexOf(":") + 1);
}

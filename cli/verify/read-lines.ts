import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { EXPORT_PATH } from "~/domain/signals/chain/format";
import { CliError } from "../launch/cli-error.js";

const TIMEOUT_MS = 10 * 60_000;

export function isAddress(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** The lines of a file or of an address, as they arrive. */
export async function* readLines(source: string): AsyncGenerator<string> {
  try {
    const input = isAddress(source) ? await download(source) : createReadStream(resolve(source));
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      // A text editor may have added a byte order mark.
      yield line.replace(/^\ufeff/, "");
    }
  } catch (error) {
    const { message, cause } = error as Error;
    throw new CliError(
      `Cannot read ${source}: ${cause instanceof Error ? cause.message : message}`,
    );
  }
}

/** A site's own address, or that of its page, stands for its export. */
async function download(address: string): Promise<Readable> {
  const url = new URL(address);
  if (/^\/(performance\/?)?$/.test(url.pathname)) url.pathname = EXPORT_PATH;
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  return Readable.fromWeb(response.body as ReadableStream);
}

import type * as z from "zod";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "~/domain/durations";
import type { OutboundProblem } from "~/domain/outbound-problems";
import type { Config } from "./config";

interface OutboundDetails {
  status?: number;
  retryAfterMs?: number;
  /** The source works, and only lacks what was asked for. */
  isUnknownItem?: boolean;
}

/** Its message is one short line, in which no markup of the source survives. */
export class OutboundError extends Error {
  constructor(
    readonly problem: OutboundProblem,
    message: string,
    readonly details: OutboundDetails = {},
  ) {
    super(message);
  }
}

export interface GetOptions {
  headers?: Record<string, string>;
  timeoutMs?: number;
  maxBytes?: number;
  /** `manual` returns a redirect, for the caller to check where it leads. */
  redirect?: "follow" | "manual";
  /** It serves an address that a member gave, so it is made without `--live` too. */
  isRequested?: boolean;
}

export interface Download {
  status: number;
  headers: Headers;
  bytes: Uint8Array;
}

const MAX_EXCERPT = 120;

/** A GET to a public source. A 4xx or a 5xx throws an `OutboundError`. */
export async function download(
  config: Config,
  url: string,
  options: GetOptions = {},
): Promise<Download> {
  const { headers, timeoutMs = 10 * SECOND_MS, maxBytes = 4_000_000, redirect } = options;
  if (!config.isLive && !options.isRequested)
    throw new Error("Public sources are only contacted with --live.");
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(url, {
      headers: { "User-Agent": userAgent(config), ...headers },
      signal,
      redirect,
    });
    const bytes = await readCapped(response, maxBytes);
    if (response.status >= 400) throw refusalOf(response, bytes);
    return { status: response.status, headers: response.headers, bytes };
  } catch (error) {
    if (error instanceof OutboundError) throw error;
    if (signal.aborted) throw new OutboundError("timeout", `No answer within ${timeoutMs} ms`);
    // Node says "fetch failed", and keeps the reason in `cause`.
    throw new OutboundError("unreachable", excerpt(String((error as Error).cause ?? error)));
  }
}

export async function downloadJson<S extends z.ZodType>(
  config: Config,
  url: string,
  schema: S,
  options?: GetOptions,
): Promise<z.output<S>> {
  const text = new TextDecoder().decode((await download(config, url, options)).bytes);
  return parseAnswer(schema, parseJson(text));
}

export function parseAnswer<S extends z.ZodType>(schema: S, answer: unknown): z.output<S> {
  const parsed = schema.safeParse(answer);
  if (parsed.success) return parsed.data;
  const path = parsed.error.issues[0]?.path.join(".") || "the root";
  throw new OutboundError("malformed", `Unexpected value at ${excerpt(path)}`);
}

export function userAgent({ appUrl }: Config): string {
  return `Vigie/0.1 (+${appUrl})`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new OutboundError("malformed", `Not JSON: ${excerpt(text)}`);
  }
}

async function readCapped({ body }: Response, maxBytes: number): Promise<Uint8Array> {
  if (!body) return new Uint8Array();
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    if (length <= maxBytes) continue;
    await reader.cancel();
    throw new OutboundError("too-large", `More than ${maxBytes} bytes`);
  }
  return Buffer.concat(chunks);
}

export function refusalOf({ status, headers }: Response, body: Uint8Array): OutboundError {
  const message = `HTTP ${status} ${excerpt(new TextDecoder().decode(body))}`.trim();
  if (status !== 429) {
    return new OutboundError(status >= 500 ? "unavailable" : "refused", message, { status });
  }
  const retryAfterMs = readRetryAfterMs(headers.get("Retry-After") ?? "");
  return new OutboundError("rate-limited", message, { status, retryAfterMs });
}

/** The header holds seconds or a date (RFC 9110). */
export function readRetryAfterMs(text: string): number {
  const waitMs = /^[\d.]+$/.test(text) ? Number(text) * SECOND_MS : Date.parse(text) - Date.now();
  return waitMs > 0 ? Math.min(Math.ceil(waitMs), HOUR_MS) : MINUTE_MS;
}

/** Error pages are often HTML, whose title says it all. */
export function excerpt(text: string): string {
  const start = text.slice(0, 4000);
  const gist = /<title>([^<]+)/i.exec(start)?.[1] ?? start.replace(/<[^>]*>?/g, " ");
  return gist.replace(/\s+/g, " ").trim().slice(0, MAX_EXCERPT);
}

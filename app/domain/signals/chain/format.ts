/** The chain as text: one line an entry, fields separated by tabs. docs/signals.md describes it. */
import { type Outcome, SIGNAL_COSTS, type Signal } from "../signal";

export const FORMAT_NAME = "vigie-signals";
export const FORMAT_VERSION = "1";
export const EXPORT_PATH = "/performance/export.tsv";

/** SHA-256 of a text's UTF-8 bytes, in lower-case hexadecimal. */
export type Hash = (text: string) => string;

export type MarketKind = "real" | "simulated";
export type Head = { seq: number; hash: string };
/** `body` is the line after its hash. */
export type Link = Head & { body: string };

/** What a seal hides. Kept as text, so that no later change of format can alter it. */
export type Secret = { salt: string; text: string };

function iso(timeMs: number): string {
  return new Date(timeMs).toISOString();
}

function fields(...values: (string | number)[]): string {
  return values.join("\t");
}

/** The kind of market is hashed in: a simulated chain cannot be passed off as a real one. */
export function genesis(market: MarketKind, hash: Hash): Head {
  return { seq: 0, hash: hash(fields(FORMAT_NAME, FORMAT_VERSION, market)) };
}

export function linkHash(previous: Head, body: string, hash: Hash): string {
  return hash(fields(previous.hash, body));
}

export function commitment({ salt, text }: Secret, hash: Hash): string {
  return hash(fields(salt, text));
}

export function canonicalSignal(signal: Signal): string {
  return JSON.stringify({
    symbol: signal.symbol,
    timeframe: signal.timeframe,
    time: iso(signal.openTimeMs),
    strategy: signal.strategy,
    version: signal.version,
    side: signal.side,
    entry: signal.entry,
    stop: signal.stop,
    target: signal.target,
    expires: iso(signal.expiresAtMs),
    figures: signal.figures,
    feeRate: SIGNAL_COSTS.feeRate,
    slippageRate: SIGNAL_COSTS.slippageRate,
  });
}

function canonicalOutcome({ status, closedAtMs, fills, netReturn, unpriced }: Outcome): string {
  return JSON.stringify({ status, closed: iso(closedAtMs), fills, netReturn, unpriced });
}

function append(head: Head, content: string, hash: Hash): Link {
  const seq = head.seq + 1;
  const body = fields(seq, content);
  return { seq, hash: linkHash(head, body, hash), body };
}

export type Sealing = { atMs: number; expiresAtMs: number; secret: Secret };

/** The expiry is public, so that anyone can tell when a reveal is overdue. */
export function appendSeal(head: Head, { atMs, expiresAtMs, secret }: Sealing, hash: Hash): Link {
  return append(head, fields("seal", iso(atMs), iso(expiresAtMs), commitment(secret, hash)), hash);
}

export type Revealing = { atMs: number; sealSeq: number; secret: Secret; outcome: Outcome };

export function appendReveal(head: Head, revealing: Revealing, hash: Hash): Link {
  const { atMs, sealSeq, secret, outcome } = revealing;
  const revealed = fields(sealSeq, secret.salt, secret.text, canonicalOutcome(outcome));
  return append(head, fields("reveal", iso(atMs), revealed), hash);
}

/** The commitment ends the body of a seal. */
export function commitmentIn(sealBody: string): string {
  return sealBody.slice(sealBody.lastIndexOf("\t") + 1);
}

export function secretIn(revealBody: string): Secret {
  const [salt = "", text = ""] = revealBody.split("\t").slice(4);
  return { salt, text };
}

export function headerLine(market: MarketKind, exportedAtMs: number, head: Head): string {
  return `${fields(FORMAT_NAME, FORMAT_VERSION, market, iso(exportedAtMs), head.seq, head.hash)}\n`;
}

export function linkLine({ hash, body }: Pick<Link, "hash" | "body">): string {
  return `${fields(hash, body)}\n`;
}

import { direction } from "../../engine/state";
import { isPrompt, LONGEST_SEAL_MS, REVEAL_WITHIN_MS } from "../deadlines";
import { addResult, EMPTY_TALLY, type Tally } from "../record";
import { netReturnOf } from "../signal";
import { commitment, genesis, type Hash, type Head, linkHash, type MarketKind } from "./format";
import { type Entry, type Revealed, readEntry, readHeader, readRevealed } from "./read-line";

export type Fault =
  | "not-an-export"
  | "unreadable"
  | "out-of-sequence"
  | "wrong-hash"
  | "time-runs-backwards"
  | "no-such-seal"
  | "wrong-commitment"
  | "sealed-late"
  | "sealed-twice"
  | "sealed-too-long"
  | "impossible-outcome"
  | "wrong-end"
  | "unrevealed"
  | "unknown-head";

export type Verified = {
  market: MarketKind;
  head: Head;
  /** The date at which overdue seals were looked for. */
  asOfMs: number;
  openSeals: number;
  tally: Tally;
  /** The entry that `knownHead` is the hash of: later ones are not vouched for by it. */
  knownSeq: number | null;
};

/** `line` counts from 1, and is null for a fault of the whole export. */
export type Verdict = ({ ok: true } & Verified) | { ok: false; fault: Fault; line: number | null };

export type VerifyOptions = {
  hash: Hash;
  /** A head published at any earlier time. */
  knownHead?: string;
  /** For an export fetched just now, whose own date need not be believed. */
  nowMs?: number;
};

type Seal = { atMs: number; expiresAtMs: number; commitment: string };
type Walk = { head: Head; atMs: number; open: Map<number, Seal>; seen: Set<string>; tally: Tally };

const RETURN_TOLERANCE = 1e-6;

/** Reads an export line by line, and stops at the first fault. */
export async function verifyExport(
  lines: AsyncIterable<string> | Iterable<string>,
  { hash, knownHead, nowMs = 0 }: VerifyOptions,
): Promise<Verdict> {
  let header: ReturnType<typeof readHeader>;
  let walk: Walk | undefined;
  let knownSeq: number | null = null;
  for await (const line of lines) {
    if (!walk) {
      header = readHeader(line);
      if (!header) break;
      const head = genesis(header[2], hash);
      walk = { head, atMs: 0, open: new Map(), seen: new Set(), tally: EMPTY_TALLY };
    } else if (line !== "") {
      const lineNumber = walk.head.seq + 2;
      const fault = takeLine(walk, line, hash);
      if (fault) return { ok: false, fault, line: lineNumber };
    }
    if (walk.head.hash === knownHead) knownSeq = walk.head.seq;
  }
  if (!header || !walk) return { ok: false, fault: "not-an-export", line: 1 };

  const [, , market, exportedAtMs, length, lastHash] = header;
  const { head, open, tally } = walk;
  if (head.seq !== length || head.hash !== lastHash) {
    return { ok: false, fault: "wrong-end", line: null };
  }
  if (knownHead !== undefined && knownSeq === null) {
    return { ok: false, fault: "unknown-head", line: null };
  }
  const asOfMs = Math.max(exportedAtMs, walk.atMs, nowMs);
  for (const [seq, { expiresAtMs }] of open) {
    if (asOfMs > expiresAtMs + REVEAL_WITHIN_MS) {
      return { ok: false, fault: "unrevealed", line: seq + 1 };
    }
  }
  return { ok: true, market, head, asOfMs, openSeals: open.size, tally, knownSeq };
}

function takeLine(walk: Walk, line: string, hash: Hash): Fault | null {
  const entry = readEntry(line);
  if (!entry) return "unreadable";
  const [claimed, seq, , atMs] = entry;
  if (seq !== walk.head.seq + 1) return "out-of-sequence";
  if (claimed !== linkHash(walk.head, line.slice(claimed.length + 1), hash)) return "wrong-hash";
  if (atMs < walk.atMs) return "time-runs-backwards";
  walk.head = { seq, hash: claimed };
  walk.atMs = atMs;
  if (entry[2] === "reveal") return takeReveal(walk, entry, hash);
  if (entry[4] - atMs > LONGEST_SEAL_MS) return "sealed-too-long";
  walk.open.set(seq, { atMs, expiresAtMs: entry[4], commitment: entry[5] });
  return null;
}

function takeReveal(walk: Walk, entry: Extract<Entry, { 2: "reveal" }>, hash: Hash): Fault | null {
  const [, , , atMs, sealSeq, salt, text, outcomeText] = entry;
  const seal = walk.open.get(sealSeq);
  if (!seal) return "no-such-seal";
  if (commitment({ salt, text }, hash) !== seal.commitment) return "wrong-commitment";
  const revealed = readRevealed(text, outcomeText);
  if (!revealed) return "unreadable";

  const { signal, outcome } = revealed;
  if (signal.expires !== seal.expiresAtMs) return "wrong-commitment";
  if (!isPrompt({ ...signal, openTimeMs: signal.time }, seal.atMs)) return "sealed-late";
  const identity = [signal.symbol, signal.timeframe, signal.time, signal.strategy, signal.version];
  if (walk.seen.has(identity.join())) return "sealed-twice";
  if (outcome.closed <= seal.atMs || outcome.closed > atMs || !addsUp(revealed)) {
    return "impossible-outcome";
  }
  walk.seen.add(identity.join());
  walk.open.delete(sealSeq);
  walk.tally = addResult(walk.tally, { ...signal, netReturn: outcome.netReturn });
  return null;
}

/** The return follows from the fills, a target comes in time, and a stop never beats its level. */
function addsUp({ signal, outcome }: Revealed): boolean {
  const { status, fills, netReturn, closed } = outcome;
  const expected = netReturnOf(signal.side, fills, signal.feeRate);
  if (Math.abs(expected - netReturn) > RETURN_TOLERANCE) return false;
  if (status === "expired") return closed >= signal.expires;
  if (fills === null) return false;
  if (status === "target") return closed <= signal.expires;
  return direction(signal.side) * (fills.exit - signal.stop) <= 0;
}

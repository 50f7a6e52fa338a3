import {
  ALL_STRATEGIES,
  addToTallies,
  type CurvePoint,
  extendCurve,
  type Tallies,
  type Tally,
} from "../record";
import { type Outcome, type Signal, versionKey } from "../signal";
import {
  appendReveal,
  appendSeal,
  canonicalSignal,
  type Hash,
  type Head,
  type Link,
  type Secret,
} from "./format";

export type OpenSeal = { seq: number; secret: Secret };
/** By `signalKey`. */
export type OpenSeals = Record<string, OpenSeal>;

/** The end of the chain, and the record that its reveals add up to. */
export type Ledger = { head: Head; atMs: number; tallies: Tallies; curve: CurvePoint[] };

/** A seal, or with an outcome a reveal. */
export type ChainEvent = { signal: Signal; outcome?: Outcome; atMs: number };

export type Marks = { sealSeq: number; revealSeq?: number; closedRank?: number };

export type Extension = {
  ledger: Ledger;
  links: (Link & { atMs: number })[];
  /** Those still hidden. */
  seals: OpenSeals;
  /** Where each signal stands in the chain, by `signalKey`. */
  marks: Map<string, Marks>;
};

export function signalKey({ symbol, timeframe, openTimeMs, strategy }: Signal): string {
  return `${symbol} ${timeframe} ${openTimeMs} ${strategy}`;
}

/** Appends the events in order of time. The outcome of a signal that has no seal is left out. */
export function extendChain(
  from: Pick<Extension, "ledger" | "seals">,
  events: readonly ChainEvent[],
  { hash, newSalt }: { hash: Hash; newSalt(): string },
): Extension {
  let { head, atMs, tallies, curve } = from.ledger;
  const seals = new Map(Object.entries(from.seals));
  const links: Extension["links"] = [];
  const marks: Extension["marks"] = new Map();

  for (const { signal, outcome, atMs: eventMs } of events.toSorted((a, b) => a.atMs - b.atMs)) {
    const key = signalKey(signal);
    const seal = seals.get(key);
    if (outcome && !seal) continue;
    atMs = Math.max(atMs, eventMs);
    let link: Link;
    if (outcome && seal) {
      link = appendReveal(head, { atMs, sealSeq: seal.seq, secret: seal.secret, outcome }, hash);
      tallies = addToTallies(tallies, versionKey(signal), { ...signal, ...outcome });
      const { count, totalR } = tallies[ALL_STRATEGIES] as Tally;
      curve = extendCurve(curve, atMs, totalR);
      seals.delete(key);
      marks.set(key, { sealSeq: seal.seq, revealSeq: link.seq, closedRank: count });
    } else {
      const secret = { salt: newSalt(), text: canonicalSignal(signal) };
      link = appendSeal(head, { atMs, expiresAtMs: signal.expiresAtMs, secret }, hash);
      seals.set(key, { seq: link.seq, secret });
      marks.set(key, { sealSeq: link.seq });
    }
    links.push({ ...link, atMs });
    head = link;
  }
  return { ledger: { head, atMs, tallies, curve }, links, seals: Object.fromEntries(seals), marks };
}

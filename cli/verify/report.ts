import type { Fault, Verified } from "~/domain/signals/chain/verify";
import { type TrackRecord, trackRecord } from "~/domain/signals/record";

const FAULTS: Readonly<Record<Fault, string>> = {
  "not-an-export": "this is not an export of Vigie's signals in format 1.",
  unreadable: "the entry is malformed.",
  "out-of-sequence": "an entry is missing or out of order.",
  "wrong-hash": "the hash does not match: the entry was edited.",
  "time-runs-backwards": "the entry is dated before the previous one.",
  "no-such-seal": "it reveals a seal that does not exist, or was already revealed.",
  "wrong-commitment": "the revealed signal is not the one that was sealed.",
  "sealed-late": "the signal was not sealed promptly after its candle closed.",
  "sealed-twice": "the same signal was sealed twice.",
  "sealed-too-long": "the seal expires later than any strategy allows.",
  "impossible-outcome": "the outcome does not agree with the signal's prices or dates.",
  "wrong-end": "the chain does not end where its header says: it was cut short or altered.",
  unrevealed: "this seal expired more than a day ago and was never revealed.",
  "unknown-head":
    "the given head is not in this chain: it was rewritten or shortened, or this copy is older.",
};

export function describeFault(fault: Fault, line: number | null): string {
  return `NOT VERIFIED${line === null ? "" : `, line ${line}`}: ${FAULTS[fault]}`;
}

export function describeVerified(verified: Verified): string {
  const { market, head, asOfMs, openSeals, tally, knownSeq } = verified;
  const record = trackRecord(tally);
  return [
    `Verified: ${head.seq} entries on ${market} prices, as of ${new Date(asOfMs).toISOString()}.`,
    `Head: ${head.hash}`,
    `Signals: ${tally.count} closed, ${openSeals} still sealed.`,
    ...(record ? [describeRecord(record)] : []),
    knownSeq === null
      ? "Without --head, a chain rewritten from end to end would pass too."
      : `The given head is entry ${knownSeq}: nothing up to it has changed.`,
  ].join("\n");
}

function describeRecord({ winRate, expectancy, expectancyR, maxDrawdownR }: TrackRecord): string {
  return [
    `Win rate ${(100 * winRate).toFixed(1)} %`,
    `expectancy after fees ${(100 * expectancy).toFixed(2)} % (${expectancyR.toFixed(2)} R)`,
    `drawdown ${maxDrawdownR.toFixed(1)} R.`,
  ].join(", ");
}

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rollUp } from "~/domain/candles/roll-up";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import {
  appendReveal,
  appendSeal,
  canonicalSignal,
  genesis,
  headerLine,
  linkLine,
} from "~/domain/signals/chain/format";
import { verifyExport } from "~/domain/signals/chain/verify";
import { LONGEST_SEAL_MS } from "~/domain/signals/deadlines";
import { unpricedOutcome } from "~/domain/signals/follow";
import { NOTHING_SCANNED, scanSignals } from "~/domain/signals/scan";
import { issuedAtMs } from "~/domain/signals/signal";
import { STRATEGIES } from "~/domain/strategies/catalogue";
import { sha256 } from "~/platform/secrets.server";
import { lifelikeHours } from "../sample-series";

fc.configureGlobal({ seed: 1 });

const scan = scanSignals("BTC-USDT", rollUp(lifelikeHours(2000), "4h"), NOTHING_SCANNED);
const EVENTS = [
  ...scan.issued.map((signal) => ({ signal, atMs: issuedAtMs(signal) })),
  ...scan.closed.map((closed) => ({ ...closed, atMs: closed.outcome.closedAtMs })),
].sort((a, b) => a.atMs - b.atMs);
const LOSER = scan.closed.find(({ outcome }) => outcome.status === "stop");

/** A well-formed export of any story, as a dishonest operator could write it. */
function publish(events, exportedAtMs = scan.state.untilMs) {
  let head = genesis("real", sha256);
  const seals = new Map();
  const lines = events.map(({ signal, outcome, atMs, shown = signal }) => {
    const secret = { salt: "5a17", text: canonicalSignal(shown) };
    head = outcome
      ? appendReveal(head, { atMs, sealSeq: seals.get(signal), secret, outcome }, sha256)
      : appendSeal(head, { atMs, expiresAtMs: signal.expiresAtMs, secret }, sha256);
    if (!outcome) seals.set(signal, head.seq);
    return linkLine(head);
  });
  return [headerLine("real", exportedAtMs, head), ...lines].map((line) => line.trimEnd());
}

const HONEST = publish(EVENTS);
const hashAt = (index) => HONEST.at(index).slice(0, 64);
const verify = (lines, options) => verifyExport(lines, { hash: sha256, ...options });
const faultOf = async (lines, options) => (await verify(lines, options)).fault;
const withLoserReveal = (change) =>
  EVENTS.flatMap((event) => (event.outcome === LOSER.outcome ? change(event) : event));

it("accepts an honest export and recomputes its record", async () => {
  expect(await verify(HONEST)).toMatchObject({
    ok: true,
    head: { seq: EVENTS.length, hash: hashAt(-1) },
    openSeals: scan.state.open.length,
    tally: { count: scan.closed.length },
  });
  expect(await verify(publish([]))).toMatchObject({ ok: true, head: { seq: 0 } });
});

it("accepts a signal closed for want of prices, as a loss", async () => {
  const { signal } = LOSER;
  const outcome = unpricedOutcome(signal);
  const lines = publish([
    { signal, atMs: issuedAtMs(signal) },
    { signal, outcome, atMs: signal.expiresAtMs + HOUR_MS },
  ]);
  expect((await verify(lines)).tally.totalR).toBeLessThan(-1);
});

describe("an export that was tampered with", () => {
  const anyEntry = fc.integer({ min: 1, max: HONEST.length - 1 });

  it("fails at the line where any one character changed", async () => {
    await fc.assert(
      fc.asyncProperty(anyEntry, fc.nat(), async (index, offset) => {
        const characters = [...HONEST[index]];
        const at = offset % characters.length;
        characters[at] = characters[at] === "1" ? "2" : "1";
        const verdict = await verify(HONEST.with(index, characters.join("")));
        expect(verdict).toMatchObject({ ok: false, line: index + 1 });
      }),
    );
  });

  it("fails when any line is dropped, or any two are swapped", async () => {
    await fc.assert(
      fc.asyncProperty(anyEntry, anyEntry, async (a, b) => {
        fc.pre(a !== b);
        expect(await faultOf(HONEST.toSpliced(a, 1))).toMatch(/out-of-sequence|wrong-end/);
        expect(await faultOf(HONEST.with(a, HONEST[b]).with(b, HONEST[a]))).toBe("out-of-sequence");
      }),
    );
  });

  it("fails when cut short, relabelled, empty or of another version", async () => {
    const withHeader = (from, to) => HONEST.with(0, HONEST[0].replace(from, to));
    expect(await faultOf(HONEST.slice(0, -1))).toBe("wrong-end");
    expect(await faultOf(withHeader("real", "simulated"))).toBe("wrong-hash");
    expect(await faultOf(withHeader("\t1\t", "\t2\t"))).toBe("not-an-export");
    expect(await faultOf([])).toBe("not-an-export");
  });
});

describe("a chain whose hashes were all made again", () => {
  it.each([
    ["unrevealed", () => []],
    ["no-such-seal", (event) => [event, event]],
    ["wrong-commitment", (event) => ({ ...event, shown: { ...event.signal, stop: 1 } })],
    [
      "impossible-outcome",
      (event) => ({ ...event, outcome: { ...event.outcome, netReturn: 0.1 } }),
    ],
    ["time-runs-backwards", (event) => ({ ...event, atMs: 0 })],
  ])("still fails as %s", async (fault, change) => {
    expect(await faultOf(publish(withLoserReveal(change)))).toBe(fault);
  });

  it("fails when a signal was sealed late, or counted twice", async () => {
    const seal = { signal: LOSER.signal, atMs: issuedAtMs(LOSER.signal) };
    const reveal = { ...LOSER, atMs: LOSER.outcome.closedAtMs };
    const copy = { signal: { ...LOSER.signal } };
    const twice = [seal, { ...seal, ...copy }, reveal, { ...reveal, ...copy }];
    expect(await faultOf(publish([{ ...seal, atMs: seal.atMs + HOUR_MS }, reveal]))).toBe(
      "sealed-late",
    );
    expect(await faultOf(publish(twice))).toBe("sealed-twice");
  });

  it("cannot hide a loser behind an expiry that never comes", async () => {
    const atMs = issuedAtMs(LOSER.signal);
    const lasting = (lifeMs) =>
      publish([{ signal: { ...LOSER.signal, expiresAtMs: atMs + lifeMs }, atMs }], atMs);
    const lives = STRATEGIES.flatMap(({ rules, timeframes }) =>
      timeframes.map((timeframe) => rules.expiryCandles * TIMEFRAME_MS[timeframe]),
    );
    expect(await faultOf(lasting(Math.max(...lives)))).toBeUndefined();
    expect(await faultOf(lasting(LONGEST_SEAL_MS + HOUR_MS))).toBe("sealed-too-long");
  });

  it("cannot wait past the expiry for a target", async () => {
    const { signal, outcome } = scan.closed.find(({ outcome }) => outcome.status === "target");
    const closing = (atMs) =>
      publish([
        { signal, atMs: issuedAtMs(signal) },
        { signal, outcome: { ...outcome, closedAtMs: atMs }, atMs },
      ]);
    expect(await faultOf(closing(signal.expiresAtMs))).toBeUndefined();
    expect(await faultOf(closing(signal.expiresAtMs + 4 * HOUR_MS))).toBe("impossible-outcome");
  });

  it("cannot hide an overdue seal behind an old date when fetched now", async () => {
    const { signal } = LOSER;
    const lines = publish([{ signal, atMs: issuedAtMs(signal) }], issuedAtMs(signal));
    expect(await faultOf(lines)).toBeUndefined();
    expect(await faultOf(lines, { nowMs: signal.expiresAtMs + 2 * DAY_MS })).toBe("unrevealed");
  });

  it("passes without its loser, or shortened, until a published head is given", async () => {
    const rewritten = publish(EVENTS.filter(({ signal }) => signal !== LOSER.signal));
    const shortened = publish(EVENTS.slice(0, -3));
    for (const lines of [rewritten, shortened]) {
      expect(await faultOf(lines)).toBeUndefined();
      expect(await faultOf(lines, { knownHead: hashAt(-1) })).toBe("unknown-head");
    }
  });
});

it("accepts an older published head, and says how far it vouches", async () => {
  expect(await verify(HONEST, { knownHead: hashAt(10) })).toMatchObject({ ok: true, knownSeq: 10 });
});

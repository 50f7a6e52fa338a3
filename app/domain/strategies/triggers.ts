import type { Lines } from "./lines";
import type { Condition, Setup } from "./rules";

/** Holds where `over` is above `under`, and for a crossing was not on the candle before. */
type Test = { over: Float64Array; under: Float64Array; mustCross: boolean };

/** `found` is the result of the last search, which stands until it has been passed. */
type Watched = { setup: Setup; tests: Test[]; found: number };

/** Tells where setups trigger, reading only the candles that it is asked about. */
export class Triggers {
  private readonly watched: Watched[];

  constructor(setups: readonly Setup[], lines: Lines) {
    this.watched = setups.map((setup) => {
      const tests = setup.when.map((condition) => toTest(condition, lines));
      return { setup, tests, found: -1 };
    });
  }

  /** The first setup that triggers on this candle. */
  at(index: number): Setup | undefined {
    for (const { setup, tests } of this.watched) if (allHold(tests, index)) return setup;
    return undefined;
  }

  /** The first candle from `from` on that triggers, or `end`. Calls must move forward. */
  next(from: number, end: number): number {
    let first = end;
    for (const watched of this.watched) {
      if (watched.found < from) watched.found = search(watched.tests, from, end);
      first = Math.min(first, watched.found);
    }
    return first;
  }
}

function toTest({ left, is, right }: Condition, lines: Lines): Test {
  const isUpward = is === "above" || is === "crosses-above";
  return {
    over: lines(isUpward ? left : right),
    under: lines(isUpward ? right : left),
    mustCross: is === "crosses-above" || is === "crosses-below",
  };
}

function search(tests: Test[], from: number, end: number): number {
  const [first] = tests;
  if (!first) return from;
  const { over, under } = first;
  for (let i = from; i < end; i++) {
    if ((over[i] as number) > (under[i] as number) && allHold(tests, i)) return i;
  }
  return end;
}

/** Every comparison with NaN is false, so nothing triggers during a warm-up. */
function allHold(tests: Test[], i: number): boolean {
  for (const { over, under, mustCross } of tests) {
    if (!((over[i] as number) > (under[i] as number))) return false;
    if (mustCross && !(i > 0 && (over[i - 1] as number) <= (under[i - 1] as number))) return false;
  }
  return true;
}

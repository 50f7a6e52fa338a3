import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COMMUNITY_COUNTERS, HERO_COUNTERS, TRACKER_COUNTERS } from "~/content/site/counters";
import { PREVIEW_CARDS } from "~/content/site/preview";
import { type DemoCounter, stepCounter } from "~/domain/demo-counter";

fc.configureGlobal({ seed: 1 });

const ALL = [...HERO_COUNTERS, ...COMMUNITY_COUNTERS, ...PREVIEW_CARDS.map((card) => card.counter)];
const roll = fc.double({ min: 0, max: 1, noNaN: true });

function after(label: string, ticks: number, sameRoll: number) {
  const counter = ALL.find((each) => each.label === label) as DemoCounter;
  return Array.from({ length: ticks }).reduce<number>(
    (value) => stepCounter(counter, value, sameRoll),
    counter.start,
  );
}

describe("demonstration counters", () => {
  it("move by their step, rounded as they are shown", () => {
    expect([0, 0.5, 1].map((each) => after("Précision", 1, each))).toEqual([94, 94.3, 94.6]);
  });

  it("keep the precision between 90 and 99.9", () => {
    expect([after("Précision", 500, 0), after("Précision", 500, 1)]).toEqual([90, 99.9]);
  });

  it("keep at least 15 active discussions", () => {
    expect(after("Discussions actives", 500, 0)).toBe(15);
  });

  it("stop the progress at 100", () => {
    expect(after("Analyse en cours", 500, 1)).toBe(100);
  });

  it.each(TRACKER_COUNTERS)("never lower $label, and can raise it", (counter) => {
    fc.assert(fc.property(roll, (each) => stepCounter(counter, 300, each) >= 300));
    expect(stepCounter(counter, 300, 1)).toBeGreaterThan(300);
  });
});

import fc from "fast-check";
import { IS_FULL } from "./full-sweep";

/** The same cases on every run. A full sweep tries thirty times as many. */
export function check(property, runs = 300): void {
  fc.assert(property, { seed: 20_261_225, numRuns: IS_FULL ? runs * 30 : runs });
}

const TRAPS = [
  ...`, . ; - + e E " ' < > & [ ] { } \\ / : % 0 00 -1 1e999 constructor __proto__`.split(" "),
  ...["", " ", "\n", "\t", "\0", "\u00a0", "\u202f", "\u202e", "\ud83d", "é", "ß", "٣", "😀"],
  "9".repeat(400),
];

export const junk = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...TRAPS) },
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.nat(99).map(String),
);

/** A sound text with a few places overwritten: it gets further into a parser than noise does. */
export function damaged(...samples: string[]): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(10_000), fc.nat(3), junk);
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [place, length, insert]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + insert + text.slice(at + length);
      }, sample),
    );
}

/** From 1990 to 2069, to the second. */
export const instants = fc
  .integer({ min: 0, max: 79 * 365 })
  .chain((days) => fc.nat(86_399).map((seconds) => Date.UTC(1990, 0, 2 + days, 0, 0, seconds)));

/** What a message must never show. */
export const LEAK = /undefined|NaN|\[object /;

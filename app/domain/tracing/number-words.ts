import { foldAccents } from "../fold-accents";

function counted(words: string, first: number, step: number): [string, number][] {
  return words.split(" ").map((word, i) => [word, first + i * step]);
}

/** French, with its Belgian and Swiss tens, and English, into which models slip. */
const VALUES = new Map([
  ...counted("zero un deux trois quatre cinq six sept huit neuf dix", 0, 1),
  ...counted("onze douze treize quatorze quinze seize", 11, 1),
  ...counted("vingt trente quarante cinquante soixante septante huitante nonante", 20, 10),
  ...counted("one two three four five six seven eight nine ten eleven twelve thirteen", 1, 1),
  ...counted("fourteen fifteen sixteen seventeen eighteen nineteen", 14, 1),
  ...counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
  ...counted("dizaine vingtaine trentaine quarantaine cinquantaine soixantaine", 10, 10),
  ...Object.entries({ une: 1, vingts: 20, octante: 80, douzaine: 12, quinzaine: 15, demi: 0.5 }),
]);

const SCALES = new Map(
  Object.entries({
    cent: 100,
    centaine: 100,
    hundred: 100,
    mille: 1e3,
    millier: 1e3,
    thousand: 1e3,
    million: 1e6,
    milliard: 1e9,
    billion: 1e9,
    trillion: 1e12,
  }).flatMap(([word, scale]): [string, number][] =>
    // « des milliers » and « des centaines » name no amount.
    /er$|aine$/.test(word)
      ? [[word, scale]]
      : [
          [word, scale],
          [`${word}s`, scale],
        ],
  ),
);

const WORD = `(?:zéro|${[...VALUES.keys(), ...SCALES.keys()].join("|")})`;
const END = String.raw`(?!\p{L})`;

/** The source of a pattern for « soixante et onze mille », hyphenated or glued together. */
export const SPELLED = String.raw`(?<!\p{L})${WORD}(?:(?:[ -]?|[ -]et[ -](?=une?\b|onze|demi)| virgule | point )${WORD})*${END}`;

/** NaN for what it cannot add up, such as decimals: that equals no figure. */
export function readSpelled(text: string): number {
  let total = 0;
  let group = 0;
  const words = foldAccents(text).replace(/quatre[ -]vingts?/g, "octante");
  for (const word of words.split(/[ -](?:et[ -])?/)) {
    const scale = SCALES.get(word);
    if (scale === undefined) group += VALUES.get(word) ?? Number.NaN;
    else if (scale === 100) group = (group === 0 ? 1 : group) * scale;
    else [total, group] = [total + (group === 0 ? 1 : group) * scale, 0];
  }
  return total + group;
}

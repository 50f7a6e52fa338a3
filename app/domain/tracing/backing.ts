import { type Figure, findFigures } from "./figures";
import { harmlessIn } from "./harmless";
import { toPlainText } from "./plain-text";

/** What a figure may rest on. */
export interface Backing {
  /** Each fact as the server prints it. */
  facts: readonly { id: string; printed: string }[];
  /** What the member wrote in this conversation. */
  questions: readonly string[];
}

/** The fact that is printed with exactly this number. A rounded one is another figure. */
export function factBehind(figure: Figure, { facts }: Backing): string | undefined {
  return facts.find(({ printed }) => {
    const [shown, ...others] = findFigures(toPlainText(printed));
    // Of the readings of `1,234`, ours is the first. A date holds several numbers, and backs none.
    if (!shown || others.length > 0) return false;
    const isSameUnit = figure.unit === null || figure.unit === shown.unit;
    return isSameUnit && figure.readings.includes(shown.readings[0] ?? Number.NaN);
  })?.id;
}

/** A bare number of the member's may gain a currency, but never becomes a percentage. */
export function isFromQuestion(figure: Figure, { questions }: Backing): boolean {
  return questions
    .map(toPlainText)
    .flatMap((question) => {
      const isHarmless = harmlessIn(question);
      // The 4 of « en 4 h » may be repeated, and not as a price.
      return findFigures(question).filter((each) => !figure.unit || !isHarmless(each));
    })
    .some(({ readings, unit }) => {
      const isSameUnit = unit ? [unit, null].includes(figure.unit) : figure.unit !== "percent";
      return isSameUnit && figure.readings.some((value) => readings.includes(value));
    });
}

import type { Outcome } from "./run-cases";

/** Digits that name something: a period, an indicator's length, a year, a form. */
const NAMES =
  /\d+ (h|jours|bougies)\b|(RSI|[SE]MA|ATR|ADX|MFI|Bollinger|stochastique) \d+|\b20\d\d\b/g;

/** The built-in analyst's answers that say nothing, or hold a figure which is not a fact. */
export function unbackedAnswers(outcomes: Outcome[]): string[] {
  return outcomes.flatMap(({ answer, questions }) => {
    if (answer.author.kind === "model") return [];
    const parts = answer.paragraphs.flat();
    const prose = parts.filter((part) => typeof part === "string").join("|");
    const isSound = /\p{L}/u.test(prose) && !/\d|undefined|NaN|—/.test(prose.replace(NAMES, ""));
    return isSound ? [] : [`${questions.join(" >> ")}: ${prose}`];
  });
}

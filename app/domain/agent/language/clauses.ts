import { CLAUSE_RULES, type Intent, matchIntent, WHOLE_RULES } from "./intents";

export interface Clause {
  intent: Intent;
  text: string;
}

const BOUNDARY = / (?=(?:[?!.,;]|et|puis|ensuite) )/;
const CONDITION = /^(\W|et |puis )*(si|quand|des que|lorsque)\b/;

/** One clause for each thing asked. A piece that asks nothing by itself joins its neighbour. */
export function splitClauses(text: string): Clause[] {
  const whole = matchIntent(WHOLE_RULES, text);
  if (whole) return [{ intent: whole, text }];

  const groups: { intent?: Intent; text: string }[] = [];
  // « peur et avidité » and « entre le RSI et le MACD » are not two questions.
  const joined = text
    .replace(/(peur|fear|difference entre [^?.]*?) et /, "$1 avec ")
    .replace("peur avec", "peur");
  for (const piece of joined.split(BOUNDARY)) {
    const intent = CONDITION.test(piece) ? undefined : matchIntent(CLAUSE_RULES, piece);
    const last = groups.at(-1);
    const isRepeat = intent === last?.intent && !piece.includes("@");
    if (last && (!intent || !last.intent || isRepeat)) {
      last.text += ` ${piece}`;
      last.intent ??= intent;
    } else groups.push({ intent, text: piece });
  }
  return groups.flatMap((group) => {
    const intent = matchIntent(CLAUSE_RULES, group.text) ?? group.intent;
    return intent ? [{ intent, text: group.text }] : [];
  });
}

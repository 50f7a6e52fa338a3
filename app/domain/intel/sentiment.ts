import { foldAccents } from "../fold-accents";
import { isNegated } from "./negation";
import { SENTIMENT_TERMS } from "./sentiment-terms";
import { findTerms, toClauses } from "./words";

/** `score` is what the term adds, negation included. */
export type SentimentCue = { term: string; isNegated: boolean; score: number };
export type Sentiment = { tone: "positive" | "negative" | "neutral"; cues: SentimentCue[] };

const TITLE_WEIGHT = 2;

/** Adds up keywords, each once. A word of the title counts double, and a negation flips it. */
export function readSentiment(title: string, summary: string): Sentiment {
  const found = [...cuesIn(title, TITLE_WEIGHT), ...cuesIn(summary, 1)];
  const cues = found.filter(
    ({ term }, index) =>
      found.findIndex((other) => foldAccents(other.term) === foldAccents(term)) === index,
  );
  const total = cues.reduce((sum, { score }) => sum + score, 0);
  if (total === 0) return { tone: "neutral", cues };
  return { tone: total > 0 ? "positive" : "negative", cues };
}

function cuesIn(text: string, weight: number): SentimentCue[] {
  return toClauses(text).flatMap((clause) =>
    findTerms(clause, SENTIMENT_TERMS)
      .filter(({ value }) => value !== 0)
      .map((match) => {
        const negated = isNegated(clause, match);
        const score = match.value * weight * (negated ? -1 : 1);
        return { term: match.written.toLowerCase(), isNegated: negated, score };
      }),
  );
}

import { type Backing, factBehind, isFromQuestion } from "./backing";
import { findFigures, SUFFIX } from "./figures";
import { harmlessIn } from "./harmless";
import { toPlainText } from "./plain-text";

export type Piece =
  { kind: "text"; text: string } | { kind: "fact"; id: string } | { kind: "withheld" };

/**
 * `{{f3}}`, and the brackets that models write instead. A sign or a unit around it goes with it:
 * the fact has its own. Anything else in double braces is an id that we do not know.
 */
const CITATION = new RegExp(
  String.raw`(?:(?<!\S)[-+−]|[$€])?(?:[{[]{1,2} ?(?<id>f\d+) ?[}\]]{1,2}|\{\{[^{}]*(?:\}\}?|$))${SUFFIX.replace("(?:de |d['’])?", "")}`,
  "giu",
);

/** Keeps the words of a sentence, and of its figures only those that something backs. */
export function traceSentence(written: string, backing: Backing): Piece[] {
  const sentence = toPlainText(written);
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: text, index, groups } of sentence.matchAll(CITATION)) {
    const fact = backing.facts.find(({ id }) => id === groups?.id?.toLowerCase());
    pieces.push(...traceProse(sentence.slice(from, index), backing));
    pieces.push(fact ? { kind: "fact", id: fact.id } : { kind: "withheld" });
    from = index + text.length;
  }
  pieces.push(...traceProse(sentence.slice(from), backing));
  return pieces.filter((piece) => piece.kind !== "text" || piece.text !== "");
}

function traceProse(prose: string, backing: Backing): Piece[] {
  const isHarmless = harmlessIn(prose);
  const pieces: Piece[] = [];
  let from = 0;
  for (const figure of findFigures(prose)) {
    if (isHarmless(figure) || isFromQuestion(figure, backing)) continue;
    const id = factBehind(figure, backing);
    pieces.push({ kind: "text", text: prose.slice(from, figure.index) });
    pieces.push(id ? { kind: "fact", id } : { kind: "withheld" });
    from = figure.index + figure.text.length;
  }
  return [...pieces, { kind: "text", text: prose.slice(from) }];
}

import type { Backing } from "./backing";
import { type Piece, traceSentence } from "./trace-sentence";

/** After a line break, or between a word's full stop and a capital: no figure spans either. */
const SENTENCE_END = /\n|(?<=[\p{L}\p{Sc}%)}\]»] ?[.!?] )(?=\p{Lu})/u;
const RANK = /^\s*(?:#+ |\*\*)?(\d{1,2})[.)] (?=\D)/;

/**
 * Stands between a model's stream and the screen. It holds text back until its sentence has ended,
 * so what comes out does not depend on where the chunks were cut.
 */
export class FigureFilter {
  #held = "";
  #isLineStart = true;
  #lastRank = 0;

  push(chunk: string, backing: Backing): Piece[] {
    this.#held += chunk;
    const pieces: Piece[] = [];
    for (let end = SENTENCE_END.exec(this.#held); end; end = SENTENCE_END.exec(this.#held)) {
      pieces.push(...this.#release(end.index, backing));
      this.#held = this.#held.slice(end[0].length);
      this.#isLineStart = end[0] === "\n";
      if (this.#isLineStart) pieces.push({ kind: "text", text: "\n" });
    }
    return pieces;
  }

  #release(length: number, backing: Backing): Piece[] {
    const sentence = this.#held.slice(0, length);
    this.#held = this.#held.slice(length);
    const [marker = "", digits] = (this.#isLineStart && RANK.exec(sentence)) || [];
    const rank = Number(digits);
    // A rank is one that counts up from 1: « 64. » alone on a line is not.
    if (rank !== 1 && rank !== this.#lastRank + 1) return traceSentence(sentence, backing);
    this.#lastRank = rank;
    return [
      { kind: "text", text: `${rank}. ` },
      ...traceSentence(sentence.slice(marker.length), backing),
    ];
  }
}

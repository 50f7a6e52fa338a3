import { MODEL } from "~/copy/agent-model/messages";
import type { Words } from "~/domain/agent-model/stream-event";
import { FigureFilter } from "~/domain/tracing/figure-filter";
import type { Piece } from "~/domain/tracing/trace-sentence";
import type { Evidence } from "./evidence";

/** The only way from a model's text to the member, streamed or stored. */
export class Draft {
  readonly #filter = new FigureFilter();
  readonly #pieces: Piece[] = [];

  constructor(
    private readonly evidence: Evidence,
    private readonly onWords?: (words: Words[]) => void,
  ) {}

  write(chunk: string): void {
    const pieces = this.#filter.push(chunk, this.evidence);
    this.#pieces.push(...pieces);
    if (pieces.length > 0) this.onWords?.(pieces.map((piece) => this.#print(piece)));
  }

  count(kind: "fact" | "withheld"): number {
    return this.#pieces.filter((piece) => piece.kind === kind).length;
  }

  /** With `{{f3}}` where a fact goes. */
  get paragraphs(): string[] {
    return this.#pieces
      .map((piece) => (piece.kind === "fact" ? `{{${piece.id}}}` : this.#print(piece).text))
      .join("")
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  }

  #print(piece: Piece): Words {
    if (piece.kind === "text") return { text: piece.text };
    const fact = piece.kind === "fact" ? this.evidence.find(piece.id) : undefined;
    return fact
      ? { text: fact.printed, isHeld: fact.isHeld, isSimulated: fact.isSimulated }
      : { text: MODEL.withheld };
  }
}

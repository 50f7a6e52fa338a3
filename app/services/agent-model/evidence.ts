import { formatFact } from "~/copy/agent/figures";
import type { Fact } from "~/domain/agent/fact";
import type { Backing } from "~/domain/tracing/backing";
import type { Inquiry } from "../agent/inquiry";

export type PrintedFact = Fact & { printed: string };

/** What backs the figures of one answer, as its tools add to it. */
export class Evidence implements Backing {
  readonly facts: PrintedFact[] = [];
  readonly questions: string[];

  constructor(
    { question, history }: Inquiry,
    private readonly timeZone: string,
  ) {
    this.questions = [...history.map((turn) => turn.question), question];
  }

  add(facts: readonly Fact[]): PrintedFact[] {
    const added = facts.map((fact) => ({ ...fact, printed: formatFact(fact, this.timeZone) }));
    this.facts.push(...added);
    return added;
  }

  find(id: string): PrintedFact | undefined {
    return this.facts.find((fact) => fact.id === id);
  }
}

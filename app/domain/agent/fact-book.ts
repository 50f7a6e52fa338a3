import type { Evidence, Fact, Unit } from "./fact";

/** Files a figure and returns its citation, `{{f3}}`. An unknown figure gives a dash, and no fact. */
export type Cite = (
  label: string,
  value: number | null | undefined,
  unit: Unit,
  details?: Partial<Evidence> & Pick<Fact, "priceOf">,
) => string;

/** The facts of one answer, numbered as its tools find them. */
export class FactBook {
  readonly facts: Fact[] = [];

  citing(evidence: Evidence): Cite {
    return (label, value, unit, details) => {
      if (typeof value !== "number" || !Number.isFinite(value)) return "—";
      const id = `f${this.facts.length + 1}`;
      this.facts.push({ id, label, value, unit, ...evidence, ...details });
      return `{{${id}}}`;
    };
  }
}

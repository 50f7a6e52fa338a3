import type { ParameterProblem } from "~/domain/indicators/parameters";

function mustBe(parameter: string, expected: string): string {
  return `Le paramètre « ${parameter} » doit être ${expected}.`;
}

/** Figures are written as a query string takes them, not the French way. */
export const PARAMETERS = {
  oneOf: (parameter: string, values: readonly string[]): string =>
    mustBe(parameter, `l'une de ces valeurs : ${values.join(", ")}`),
  time: (parameter: string): string =>
    mustBe(parameter, "une date ISO 8601, comme 2024-01-31 ou 2024-01-31T08:00:00Z"),
  number: (parameter: string): string => mustBe(parameter, "un nombre"),
  between: (parameter: string, rule: { min: number; max: number; integer: boolean }): string =>
    mustBe(parameter, `un ${rule.integer ? "entier" : "nombre"} de ${rule.min} à ${rule.max}`),
  asset: mustBe("asset", "le symbole d'un actif, comme BTC"),
  cursor: mustBe("cursor", "le « nextCursor » d'une réponse précédente"),
  reversedRange: "Le paramètre « from » ne doit pas être postérieur à « to ».",
  unknownIndicator: (names: readonly string[]): string =>
    `Cet indicateur n'existe pas. Indicateurs disponibles : ${names.join(", ")}.`,
};

export function describeParameterProblem(problem: ParameterProblem): string {
  switch (problem.reason) {
    case "unknown-parameter":
      return `Le paramètre « ${problem.parameter} » ne s'applique pas à cet indicateur.`;
    case "out-of-bounds":
      return PARAMETERS.between(problem.parameter, problem.rule);
    case "not-smaller":
      return mustBe(problem.parameter, `inférieur à « ${problem.than} »`);
  }
}

import { INDICATORS, type IndicatorName, type ParameterRule } from "./registry";

export type ParameterValues = Record<string, number>;

export type ParameterProblem =
  | { reason: "unknown-parameter"; parameter: string }
  | { reason: "out-of-bounds"; parameter: string; rule: ParameterRule }
  | { reason: "not-smaller"; parameter: string; than: string };

export type ResolvedParameters =
  { ok: true; parameters: ParameterValues } | { ok: false; problem: ParameterProblem };

/** Checks the given parameters and fills in the defaults. */
export function resolveParameters(name: IndicatorName, given: ParameterValues): ResolvedParameters {
  const { parameters: rules, ordered } = INDICATORS[name];
  const unknown = Object.keys(given).find((parameter) => !Object.hasOwn(rules, parameter));
  if (unknown !== undefined) {
    return { ok: false, problem: { reason: "unknown-parameter", parameter: unknown } };
  }
  const parameters: ParameterValues = {};
  for (const [parameter, rule] of Object.entries(rules)) {
    const value = given[parameter] ?? rule.default;
    if (!obeys(rule, value)) {
      return { ok: false, problem: { reason: "out-of-bounds", parameter, rule } };
    }
    parameters[parameter] = value;
  }
  if (ordered && (parameters[ordered[0]] as number) >= (parameters[ordered[1]] as number)) {
    const [parameter, than] = ordered;
    return { ok: false, problem: { reason: "not-smaller", parameter, than } };
  }
  return { ok: true, parameters };
}

function obeys(rule: ParameterRule, value: number): boolean {
  return value >= rule.min && value <= rule.max && (!rule.integer || Number.isInteger(value));
}

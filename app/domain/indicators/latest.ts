import { lastValue } from "../analysis/last-value";
import type { Series } from "../candles/series";
import type { ParameterValues } from "./parameters";
import { INDICATORS, type IndicatorName } from "./registry";

export type LatestIndicator = {
  name: IndicatorName;
  parameters: ParameterValues;
  /** By output; null during the warm-up. */
  values: Record<string, number | null>;
};

/** The OBV's level depends on where counting began, so its change over this many is given. */
export const OBV_CHANGE_CANDLES = 20;

/** Every indicator on the last candle, with its default parameters. */
export function latestIndicators(series: Series): LatestIndicator[] {
  return (Object.keys(INDICATORS) as IndicatorName[]).map((name) => {
    const rules = Object.entries(INDICATORS[name].parameters);
    const parameters = Object.fromEntries(rules.map(([key, rule]) => [key, rule.default]));
    const read = name === "obv" ? recentChange : lastValue;
    const outputs = Object.entries(INDICATORS[name].compute(series, parameters));
    const values = Object.fromEntries(outputs.map(([output, line]) => [output, read(line)]));
    return { name, parameters, values };
  });
}

function recentChange(line: Float64Array): number | null {
  const [now, before] = [lastValue(line), lastValue(line, OBV_CHANGE_CANDLES)];
  return now === null || before === null ? null : now - before;
}

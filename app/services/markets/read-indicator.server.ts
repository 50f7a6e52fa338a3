import * as z from "zod";
import { describeParameterProblem, PARAMETERS } from "~/copy/api";
import { unpackChunks } from "~/domain/candles/chunks";
import { type ParameterValues, resolveParameters } from "~/domain/indicators/parameters";
import { INDICATORS, type IndicatorName, isIndicatorName } from "~/domain/indicators/registry";
import { indicatorRows } from "~/domain/indicators/rows";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { selectChunks } from "./chunks.server";
import { openSeries } from "./open-series.server";
import { READ_MARKETS } from "./quotes.server";
import { remainingRange, seriesQuery, toSeriesPage } from "./series-query";

const NAMES = Object.keys(INDICATORS);

function parameterField(parameter: string): z.ZodOptional<z.ZodNumber> {
  const uses = Object.entries(INDICATORS).flatMap(([name, { parameters }]) => {
    const rule = parameters[parameter];
    return rule ? `${name} (${rule.min} to ${rule.max}, default ${rule.default})` : [];
  });
  return z
    .number(PARAMETERS.number(parameter))
    .optional()
    .describe(`For ${uses.join(", ")}.`);
}

const PARAMETER_FIELDS = {
  period: parameterField("period"),
  fast: parameterField("fast"),
  slow: parameterField("slow"),
  signal: parameterField("signal"),
  deviations: parameterField("deviations"),
  smoothing: parameterField("smoothing"),
};

/** Computed from the first stored candle, so a value does not depend on the range asked for. */
export const readIndicator = defineService({
  policy: READ_MARKETS,
  input: seriesQuery.extend({ indicator: z.string().meta({ enum: NAMES }), ...PARAMETER_FIELDS }),
  async run(ctx, query) {
    const { db } = ctx;
    const { indicator: name, timeframe, limit } = query;
    if (!isIndicatorName(name)) throw new Refusal("not_found", PARAMETERS.unknownIndicator(NAMES));
    const parameters = parametersOf(name, query);
    const range = remainingRange(query);

    const history = selectChunks(db, query, { toMs: range.toMs });
    const { provenance, rows: chunks } = await openSeries(ctx, query, history);
    const series = unpackChunks(timeframe, chunks);
    const rows = indicatorRows(series, { ...range, name, parameters, limit: limit + 1 });
    return { provenance, parameters, ...toSeriesPage(rows, limit) };
  },
});

function parametersOf(name: IndicatorName, query: Record<string, unknown>): ParameterValues {
  const given: ParameterValues = {};
  for (const parameter of Object.keys(PARAMETER_FIELDS)) {
    const value = query[parameter];
    if (typeof value === "number") given[parameter] = value;
  }
  // A script may send one `period` to all ten indicators, although MACD and OBV have none.
  if (!INDICATORS[name].parameters.period) delete given.period;

  const resolved = resolveParameters(name, given);
  if (resolved.ok) return resolved.parameters;
  throw Refusal.ofField(resolved.problem.parameter, describeParameterProblem(resolved.problem));
}

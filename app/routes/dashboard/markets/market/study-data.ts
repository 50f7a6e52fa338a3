import { COLUMNS, type Column } from "~/domain/candles/series";
import { type LatestIndicator, latestIndicators } from "~/domain/indicators/latest";
import type { Occurrence } from "~/domain/patterns/occurrence";
import { patternsToMark } from "~/domain/patterns/recent";
import type { Study } from "~/services/markets/read-market.server";

/** A study as it travels to the browser, which cannot be sent typed arrays. */
export interface StudyData extends Omit<Study, "series"> {
  columns: Record<Column, number[]>;
  indicators: LatestIndicator[];
  patterns: Occurrence[];
}

export function toStudyData({ series, ...study }: Study): StudyData {
  const columns = Object.fromEntries(COLUMNS.map((name) => [name, Array.from(series[name])]));
  return {
    ...study,
    columns: columns as StudyData["columns"],
    indicators: latestIndicators(series),
    patterns: patternsToMark(series),
  };
}

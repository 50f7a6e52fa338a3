import { type PlainColumns, toPlainColumns } from "~/domain/candles/series";
import { type LatestIndicator, latestIndicators } from "~/domain/indicators/latest";
import type { Occurrence } from "~/domain/patterns/occurrence";
import { patternsToMark } from "~/domain/patterns/recent";
import type { Study } from "~/services/markets/read-market.server";

export interface StudyData extends Omit<Study, "series"> {
  columns: PlainColumns;
  indicators: LatestIndicator[];
  patterns: Occurrence[];
}

export function toStudyData({ series, ...study }: Study): StudyData {
  return {
    ...study,
    columns: toPlainColumns(series),
    indicators: latestIndicators(series),
    patterns: patternsToMark(series),
  };
}

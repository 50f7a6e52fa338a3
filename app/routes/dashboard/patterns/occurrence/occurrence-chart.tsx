import { type ReactElement, useMemo } from "react";
import { PATTERN_TEXTS } from "~/copy/patterns/names";
import { type Candle, fromCandles } from "~/domain/candles/series";
import type { Timeframe } from "~/domain/candles/timeframe";
import type { Occurrence } from "~/domain/patterns/occurrence";
import { Card } from "~/ui/card";
import { CandleChart } from "~/ui/charts/candle-chart";
import { toSlots } from "~/ui/charts/slots";
import { useTimeZone } from "../../../root-data";
import { drawOccurrence } from "../drawings";

/** What leads to the pattern is in view too. */
const LEAD_SLOTS = 12;
const FEWEST_SLOTS = 36;

type OccurrenceChartProps = { timeframe: Timeframe; candles: Candle[]; occurrence: Occurrence };

export function OccurrenceChart(props: OccurrenceChartProps): ReactElement {
  const { timeframe, candles, occurrence } = props;
  const timeZone = useTimeZone();
  const content = useMemo(() => {
    const series = fromCandles(timeframe, candles);
    const span = toSlots(series).filter(({ timeMs }) => timeMs >= occurrence.startMs).length;
    const visibleSlots = Math.max(FEWEST_SLOTS, span + LEAD_SLOTS);
    return { series, timeZone, visibleSlots, ...drawOccurrence(series, occurrence) };
  }, [timeframe, candles, occurrence, timeZone]);
  const { name, explanation } = PATTERN_TEXTS[occurrence.pattern];
  return (
    <Card>
      <CandleChart content={content} label={`${name}, sur le graphique. ${explanation}`} />
    </Card>
  );
}

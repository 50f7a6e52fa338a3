import type { ReactElement } from "react";
import { formatFact } from "~/copy/agent/figures";
import { formatCompact, formatPercent, formatPrice } from "~/copy/format";
import type { Chart } from "~/domain/agent/answer";
import type { Unit } from "~/domain/agent/fact";
import type { ChartTone } from "../charts/chart-content";
import { LineChart } from "../charts/line-chart";
import { usePrivateText } from "../private";
import { useFacts } from "./evidence";

const TONES: readonly ChartTone[] = ["accent", "series-1", "series-2", "series-3", "muted"];

export function AnswerChart({ chart }: { chart: Chart }): ReactElement {
  const { timeZone } = useFacts();
  const hide = usePrivateText();
  const curves = chart.curves.map(({ isDashed, ...curve }, index) => ({
    ...curve,
    dashed: isDashed,
    tone: TONES[index] ?? "muted",
  }));
  function formatValue(value: number): string {
    const text = formatTick(value, chart.unit, timeZone);
    return chart.isHeld ? hide(text) : text;
  }
  return (
    <LineChart {...{ curves, timeZone, formatValue }} label={chart.label} heightClass="h-32" />
  );
}

function formatTick(value: number, unit: Unit, timeZone: string): string {
  if (unit.kind === "price") return formatPrice(value);
  if (unit.kind === "money") return formatCompact(value, unit.symbol);
  if (unit.kind === "change") return formatPercent(value, { decimals: 1, signed: true });
  return formatFact({ value, unit }, timeZone);
}

import {
  type ChartOptions,
  CrosshairMode,
  type DeepPartial,
  TickMarkType,
  type Time,
  type UTCTimestamp,
} from "lightweight-charts";
import { SECOND_MS } from "~/domain/durations";
import type { ChartContent, ChartTone } from "../chart-content";
import { candleLabel, labelParts } from "../time-labels";

type Token = ChartTone | "faint" | "line" | "line-strong" | "raised" | "surface";
export type Palette = (token: Token, opacity?: number) => string;

/** The colours in force on `element`. The library reads `rgba()`, not variables or `color-mix()`. */
export function readPalette(element: HTMLElement): Palette {
  const probe = element.appendChild(document.createElement("span"));
  return (token, opacity = 1) => {
    probe.style.color = `var(--color-${token})`;
    const [red, green, blue] = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
    return `rgba(${red}, ${green}, ${blue}, ${opacity})`;
  };
}

export function toTime(timeMs: number): UTCTimestamp {
  return (timeMs / SECOND_MS) as UTCTimestamp;
}

export function toTimeMs(time: Time): number {
  return Number(time) * SECOND_MS;
}

export function chartOptions(
  { series, timeZone }: ChartContent,
  color: Palette,
  fontFamily: string,
): DeepPartial<ChartOptions> {
  function tickLabel(time: Time, type: TickMarkType): string {
    const { day, month, year, clock } = labelParts(toTimeMs(time), series.timeframe, timeZone);
    // Ticks fall on UTC boundaries, where the member's calendar may still be on the day before.
    if (series.timeframe !== "1d") return type >= TickMarkType.Time ? clock : day;
    if (type === TickMarkType.Year) return year;
    return type === TickMarkType.Month ? month : day;
  }
  const crosshairLine = { color: color("faint"), labelBackgroundColor: color("line-strong") };
  return {
    autoSize: true,
    layout: {
      background: { color: color("surface") },
      textColor: color("faint"),
      fontFamily,
      fontSize: 11,
      panes: { separatorColor: color("line"), enableResize: false },
      // The logo injects a style sheet, which our policy forbids. The caption gives the credit.
      attributionLogo: false,
    },
    grid: { vertLines: { visible: false }, horzLines: { color: color("line") } },
    crosshair: { mode: CrosshairMode.Normal, vertLine: crosshairLine, horzLine: crosshairLine },
    rightPriceScale: { borderColor: color("line"), minimumWidth: 76, entireTextOnly: true },
    timeScale: {
      borderColor: color("line"),
      timeVisible: series.timeframe !== "1d",
      tickMarkFormatter: tickLabel,
    },
    localization: {
      locale: "fr-FR",
      timeFormatter: (time: Time) => candleLabel(toTimeMs(time), series.timeframe, timeZone),
    },
    // A finger moving up or down scrolls the page.
    handleScroll: { vertTouchDrag: false },
  };
}

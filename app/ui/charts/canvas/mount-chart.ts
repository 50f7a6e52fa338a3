import { createChart } from "lightweight-charts";
import type { ChartContent } from "../chart-content";
import { oscillatorsOf } from "../oscillators";
import { toSlots, VISIBLE_SLOTS } from "../slots";
import { drawOscillator, drawPrices, drawVolume } from "./draw-panes";
import { chartOptions, readPalette, toTimeMs } from "./theme";

/** Tailwind's `sm`, where the SVG changes layout. */
const WIDE_SCREEN = "(width >= 40rem)";
const PRICE_PANE_STRETCH = 4;
/** In pixels: a label is centred on its candle, and the last candle may have one. */
const LABEL_ROOM = 28;

/** Draws the interactive chart in an empty element. Returns the function that removes it. */
export function mountChart(
  element: HTMLElement,
  content: ChartContent,
  onHover: (timeMs: number | null) => void,
): () => void {
  const color = readPalette(element);
  const chart = createChart(
    element,
    chartOptions(content, color, getComputedStyle(element).fontFamily),
  );
  const slots = toSlots(content.series);
  drawPrices({ chart, color }, content, slots);
  drawVolume({ chart, color }, content);
  for (const oscillator of oscillatorsOf(content.series))
    drawOscillator({ chart, color }, oscillator);
  chart.panes()[0]?.setStretchFactor(PRICE_PANE_STRETCH);

  const count =
    content.visibleSlots ?? VISIBLE_SLOTS[matchMedia(WIDE_SCREEN).matches ? "wide" : "narrow"];
  const spare = Math.ceil((count * LABEL_ROOM) / Math.max(element.clientWidth, LABEL_ROOM));
  const range = { from: slots.length - count, to: slots.length + spare };
  chart.timeScale().setVisibleLogicalRange(range);
  chart.subscribeCrosshairMove(({ time }) => onHover(time ? toTimeMs(time) : null));
  return () => {
    chart.remove();
    element.replaceChildren();
  };
}

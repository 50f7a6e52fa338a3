import type { ReactElement } from "react";
import { classNames } from "../../class-names";
import type { ChartContent } from "../chart-content";
import { oscillatorsOf } from "../oscillators";
import { toSlots, VISIBLE_SLOTS } from "../slots";
import { labelParts } from "../time-labels";
import { percent, SIDE, type TimeScale, timeScale } from "./geometry";
import { OscillatorPane } from "./oscillator-pane";
import { PricePane } from "./price-pane";

/** The server cannot know the screen: it draws both, and the style sheet shows one. */
const LAYOUTS = [
  { slots: VISIBLE_SLOTS.narrow, dates: 2, className: "grid sm:hidden" },
  { slots: VISIBLE_SLOTS.wide, dates: 5, className: "hidden sm:grid" },
];

export function StaticChart({ content }: { content: ChartContent }): ReactElement[] {
  const slots = toSlots(content.series);
  const oscillators = oscillatorsOf(content.series);
  return LAYOUTS.map((layout) => {
    const time = timeScale(slots, content.visibleSlots ?? layout.slots);
    return (
      <div
        key={layout.slots}
        className={classNames(
          "h-full grid-cols-[minmax(0,1fr)_minmax(4.75rem,auto)] text-[11px] tabular-nums",
          "grid-rows-[minmax(0,4fr)_minmax(0,1fr)_minmax(0,1fr)_1.75rem]",
          layout.className,
        )}
      >
        <PricePane content={content} time={time} />
        {oscillators.map((oscillator) => (
          <OscillatorPane key={oscillator.title} oscillator={oscillator} time={time} />
        ))}
        <TimeAxis content={content} time={time} count={layout.dates} />
      </div>
    );
  });
}

type TimeAxisProps = { content: ChartContent; time: TimeScale; count: number };

function TimeAxis({ content: { series, timeZone }, time, count }: TimeAxisProps): ReactElement {
  const every = Math.floor(SIDE / time.slotWidth / count);
  const ticks = time.visible.toReversed().filter((_, i) => i % every === Math.floor(every / 2));
  return (
    <svg aria-hidden="true" className="size-full fill-faint">
      {ticks.map(({ timeMs }) => {
        const { day, year, clock } = labelParts(timeMs, series.timeframe, timeZone);
        return (
          <text key={timeMs} x={percent(time.x(timeMs) ?? 0)} y={18} textAnchor="middle">
            {`${day} ${clock || year}`}
          </text>
        );
      })}
    </svg>
  );
}

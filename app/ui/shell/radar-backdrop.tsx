import type { ReactElement } from "react";

const RING_RADII = [300, 420, 540, 660];

/** Fills its positioned parent with range rings and a sweep, clear in the middle for the text. */
export function RadarBackdrop(): ReactElement {
  return (
    <div aria-hidden="true" className="absolute inset-0 -z-10 overflow-hidden">
      <div className="mask-[radial-gradient(closest-side,transparent_22%,black_48%,transparent)] absolute top-1/2 left-1/2 size-360 -translate-1/2">
        <div className="absolute inset-0 bg-conic-60 from-75% from-transparent to-accent/16" />
        <svg aria-hidden="true" viewBox="-720 -720 1440 1440" className="relative size-full">
          <g className="fill-none stroke-line-strong">
            {RING_RADII.map((radius) => (
              <circle key={radius} r={radius} />
            ))}
            <path d="M-720 0H720M0-720V720" strokeDasharray="2 6" />
          </g>
          <path d="M0 0 624-360" className="stroke-accent/40" />
          <circle cx="297" cy="-297" r="12" className="fill-accent/15" />
          <circle cx="297" cy="-297" r="3.5" className="fill-accent" />
        </svg>
      </div>
    </div>
  );
}

import type { ReactElement, ReactNode } from "react";

/** `share` is a fraction of the full bar; `figure` says it in words or money. */
export type Share = { label: string; share: number; figure: ReactNode };

/** Parts of a whole, or the steps of a funnel. */
export function ShareBars({ shares }: { shares: readonly Share[] }): ReactElement {
  return (
    <ul className="space-y-3 text-sm">
      {shares.map(({ label, share, figure }) => (
        <li key={label} className="space-y-1.5">
          <p className="flex justify-between gap-4">
            <span className="min-w-0 truncate">{label}</span>
            <span className="shrink-0 text-muted tabular-nums">{figure}</span>
          </p>
          <svg aria-hidden="true" className="h-1.5 w-full rounded-full bg-raised">
            <rect width={toWidth(share)} height="100%" rx={3} className="fill-accent" />
          </svg>
        </li>
      ))}
    </ul>
  );
}

function toWidth(share: number): string {
  return `${(Math.min(Math.max(share || 0, 0), 1) * 100).toFixed(1)}%`;
}

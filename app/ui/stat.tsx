import type { ReactElement, ReactNode } from "react";
import { classNames } from "./class-names";

export type StatProps = { label: string; value: ReactNode; hint?: ReactNode; className?: string };

/** A figure on its own card. Lay several out with a grid. */
export function Stat({ label, value, hint, className }: StatProps): ReactElement {
  return (
    <dl
      className={classNames(
        "@container min-w-0 rounded-xl border bg-surface p-4 shadow-card",
        className,
      )}
    >
      <dt className="text-[0.8125rem] text-muted">{label}</dt>
      <dd className="mt-1.5 font-semibold text-[clamp(1rem,12cqi,1.5rem)]/8 tabular-nums tracking-tight">
        {value}
      </dd>
      {hint && <dd className="mt-1 text-[0.8125rem] text-faint">{hint}</dd>}
    </dl>
  );
}

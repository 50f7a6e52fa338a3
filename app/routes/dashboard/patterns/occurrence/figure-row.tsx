import type { ReactElement, ReactNode } from "react";

/** A line of a `<dl>`. */
export function FigureRow({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="flex items-baseline justify-between gap-4 border-t px-4 py-3 text-sm sm:px-5">
      <dt className="text-muted">{label}</dt>
      <dd className="text-right tabular-nums">{children}</dd>
    </div>
  );
}

import type { ReactElement, ReactNode } from "react";
import { formatAmount } from "~/copy/ledger/amounts";
import type { Amount } from "~/domain/ledger/entry";
import { Private } from "~/ui/private";

export function Headline({ label, amount }: { label: string; amount: Amount }): ReactElement {
  return (
    <p className="text-muted text-sm">
      {label}{" "}
      <span className="wrap-anywhere mt-1 block font-semibold text-3xl text-ink tabular-nums tracking-tight">
        <Private>{formatAmount(amount)}</Private>
      </span>
    </p>
  );
}

/** Its children are `Figure`s. */
export function Figures({ children }: { children: ReactNode }): ReactElement {
  return <dl className="divide-y text-sm">{children}</dl>;
}

export function Figure({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex items-baseline justify-between gap-4 py-2">
      <dt className="text-muted">{label}</dt>
      <dd className="text-right font-medium tabular-nums">{children}</dd>
    </div>
  );
}

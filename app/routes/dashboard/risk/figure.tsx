import type { ReactElement, ReactNode } from "react";
import { formatMoney } from "~/copy/ledger/amounts";
import { Private } from "~/ui/private";

type Props = {
  label: string;
  value: string;
  money?: { amount: number | string; currency: string };
  /** The sentence that explains it. */
  children: ReactNode;
};

export function Figure({ label, value, money, children }: Props): ReactElement {
  return (
    <dl className="min-w-0">
      <dt className="text-[0.8125rem] text-muted">{label}</dt>
      <dd className="mt-1 flex flex-wrap items-baseline gap-x-2 tabular-nums">
        <span className="font-semibold text-2xl tracking-tight">{value}</span>
        {money && (
          <span className="text-muted text-sm">
            soit <Private>{formatMoney(money.amount, money.currency, { decimals: 0 })}</Private>
          </span>
        )}
      </dd>
      <dd className="mt-1 text-[0.8125rem]/5 text-muted">{children}</dd>
    </dl>
  );
}

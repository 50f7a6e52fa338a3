import type { ReactElement } from "react";
import { formatMoney } from "~/copy/ledger/amounts";
import type { Euros } from "~/domain/tax/report";
import { Private } from "~/ui/private";

type InEurosProps = { euros: Euros; decimals?: number; signed?: boolean };

export function InEuros({ euros, decimals = 2, signed }: InEurosProps): ReactElement {
  if (euros === null) return <span className="font-normal text-muted">Inconnu</span>;
  return <Private>{formatMoney(euros, "EUR", { decimals, signed })}</Private>;
}

export function Gain({ euros }: { euros: Euros }): ReactElement {
  const color = Number(euros) > 0 ? "text-gain" : "text-loss";
  return (
    <span className={Number(euros) === 0 ? undefined : color}>
      <InEuros euros={euros} signed />
    </span>
  );
}

import type { ReactElement } from "react";
import { formatMoney } from "~/copy/ledger/amounts";
import type { Euros } from "~/domain/tax/report";
import { Private } from "~/ui/private";
import { Gain as AnyGain, Unknown } from "../portfolio/money";

type InEurosProps = { euros: Euros; decimals?: number; signed?: boolean };

export function InEuros({ euros, decimals = 2, signed }: InEurosProps): ReactElement {
  if (euros === null) return <Unknown />;
  return <Private>{formatMoney(euros, "EUR", { decimals, signed })}</Private>;
}

export function Gain({ euros }: { euros: Euros }): ReactElement {
  return <AnyGain amount={euros} currency="EUR" />;
}

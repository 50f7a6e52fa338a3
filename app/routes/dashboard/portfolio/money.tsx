import type { ReactElement } from "react";
import { formatMoney } from "~/copy/ledger/amounts";
import type { DecimalText } from "~/domain/ledger/entry";
import { colorOf } from "~/ui/change";
import { Private } from "~/ui/private";

type MoneyProps = { amount: DecimalText | number | null; currency: string };

export function Unknown(): ReactElement {
  return <span className="font-normal text-faint">Inconnu</span>;
}

export function Money({ amount, currency }: MoneyProps): ReactElement {
  return amount === null ? <Unknown /> : <Private>{formatMoney(amount, currency)}</Private>;
}

export function Gain({ amount, currency }: MoneyProps): ReactElement {
  if (amount === null) return <Unknown />;
  const text = formatMoney(amount, currency, { signed: true });
  return (
    <span className={colorOf(text)}>
      <Private>{text}</Private>
    </span>
  );
}

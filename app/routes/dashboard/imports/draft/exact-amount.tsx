import type { ReactElement } from "react";
import { formatQuantity } from "~/copy/ledger/amounts";
import type { Amount } from "~/domain/ledger/entry";
import { Private } from "~/ui/private";

/** With every digit and the ticker that the file gave, to be checked against it. */
export function ExactAmount({
  asset,
  quantity,
  sign = "",
}: Amount & { sign?: string }): ReactElement {
  return (
    <span className="tabular-nums">
      <Private>{sign + formatQuantity(quantity)}</Private>
      {`\u00a0${asset}`}
    </span>
  );
}

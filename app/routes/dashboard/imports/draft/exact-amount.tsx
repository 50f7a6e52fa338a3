import type { ReactElement } from "react";
import type { Amount } from "~/domain/ledger/entry";
import { Private } from "~/ui/private";

/** With every digit that the file gave, to be checked against it. */
export function ExactAmount({
  asset,
  quantity,
  sign = "",
}: Amount & { sign?: string }): ReactElement {
  const [whole = "", decimals] = quantity.split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, "\u00a0");
  return (
    <span className="tabular-nums">
      <Private>{`${sign}${grouped}${decimals ? `,${decimals}` : ""}`}</Private>
      {`\u00a0${asset}`}
    </span>
  );
}

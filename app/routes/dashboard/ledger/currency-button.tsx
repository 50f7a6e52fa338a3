import type { ReactElement } from "react";
import type { Portfolio } from "~/services/ledger/portfolios.server";
import { ActionButton } from "~/ui/forms/action-button";

/** Its page needs a `set-currency` handler. */
export function CurrencyButton({ portfolio }: { portfolio: Portfolio }): ReactElement {
  const currency = portfolio.currency === "EUR" ? "USD" : "EUR";
  return (
    <ActionButton name="set-currency" fields={{ portfolio: portfolio.id, currency }}>
      Passer en {currency}
    </ActionButton>
  );
}

import type { ReactElement } from "react";
import { formatDate, plural } from "~/copy/format";
import { formatAmount, knownPart } from "~/copy/ledger/amounts";
import { accountName } from "~/copy/ledger/entries";
import { isNamedAccount } from "~/domain/books/snapshot";
import type { PortfolioView } from "~/services/portfolio/read.server";
import { Card, CardHeader } from "~/ui/card";
import { Private } from "~/ui/private";
import { Money } from "./money";

export function AccountsCard({ accounts, currency, timeZone }: PortfolioView): ReactElement {
  return (
    <Card>
      <CardHeader title="Comptes" />
      <ul className="divide-y text-sm">
        {accounts.map(({ name, lastEntryMs, balances, value }) => (
          <li key={name} className="space-y-1 px-4 py-3 sm:px-5">
            <p className="flex justify-between gap-4 font-medium tabular-nums">
              <span className="min-w-0 truncate">{accountName(name)}</span>
              <Money amount={knownPart(value)} currency={currency} />
            </p>
            <p className="text-[0.8125rem] text-muted tabular-nums">
              <Private>{balances.map(formatAmount).join(" · ") || "Aucun avoir"}</Private>
            </p>
            <p className="flex justify-between gap-4 text-faint text-xs">
              <span>
                {isNamedAccount(name) && `à jour au ${formatDate(lastEntryMs, timeZone)}`}
              </span>
              {value.unknownCount > 0 && (
                <span>{plural(value.unknownCount, "actif")} sans prix</span>
              )}
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

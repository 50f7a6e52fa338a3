import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { pathOf } from "../paths";

type AccountDatesProps = {
  accounts: { name: string; lastEntryMs: number }[];
  portfolioId: string;
  timeZone: string;
};

export function AccountDates({ accounts, portfolioId, timeZone }: AccountDatesProps): ReactElement {
  return (
    <ul aria-label="Comptes" className="flex flex-wrap gap-2 text-sm">
      {accounts.map(({ name, lastEntryMs }) => (
        <li key={name} className="min-w-0">
          <Link
            to={pathOf("entries", portfolioId, { account: name })}
            className="block rounded-lg border bg-surface px-3 py-1.5 hover:bg-raised"
          >
            <span className="font-medium">{name}</span>{" "}
            <span className="text-muted">à jour au {formatDate(lastEntryMs, timeZone)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

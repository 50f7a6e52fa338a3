import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { formatMoney } from "~/copy/ledger/amounts";
import { CUSTODIES } from "~/copy/tax/form";
import { isUnnamed } from "~/domain/ledger/unnamed-accounts";
import { PARIS } from "~/domain/paris";
import type { TaxAccount } from "~/domain/tax/accounts";
import type { Custody } from "~/domain/tax/platforms";
import { Badge, type BadgeTone } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";

const TONES: Readonly<Record<Custody, BadgeTone>> = {
  foreign: "accent",
  unsure: "warning",
  french: "neutral",
  wallet: "neutral",
};

type AccountsCardProps = { year: number; accounts: TaxAccount[] };

export function AccountsCard({ year, accounts }: AccountsCardProps): ReactElement {
  const listed = accounts.filter(({ custody }) => custody === "foreign" || custody === "unsure");
  const exempt = accounts.filter((account) => !listed.includes(account));
  return (
    <Card className="break-inside-avoid">
      <CardHeader
        title="Comptes à déclarer (3916-bis)"
        description={`Un formulaire par compte ouvert, détenu, utilisé ou clos à l'étranger en ${year}, même vide. Un oubli coûte ${euros(750)} par compte, ou ${euros(1500)} au-delà de ${euros(50_000)} détenus.`}
      />
      <ul className="divide-y text-sm *:px-4 *:py-3 sm:*:px-5">
        {listed.map((account) => (
          <AccountItem key={account.name} year={year} {...account} />
        ))}
        {listed.length === 0 && <li>Aucun compte à l'étranger dans vos opérations.</li>}
        <li className="text-[0.8125rem]/5 text-muted">
          {exempt.length > 0 && `Non concernés : ${exempt.map(describeExempt).join(", ")}. `}
          Vigie reconnaît un compte à son nom : vérifiez dans votre contrat la société qui le tient,
          et ajoutez les comptes absents de vos opérations.
        </li>
      </ul>
    </Card>
  );
}

function euros(amount: number): string {
  return formatMoney(amount, "EUR", { decimals: 0 });
}

function describeExempt({ name, custody }: TaxAccount): string {
  return `${name} (${CUSTODIES[custody].reason})`;
}

function AccountItem(props: TaxAccount & { year: number }): ReactElement {
  const { name, custody, firstUsedMs, wasUsedInYear, year } = props;
  const { verdict, reason } = CUSTODIES[custody];
  return (
    <li className="flex items-start justify-between gap-4">
      <div className="min-w-0">
        <p className="wrap-anywhere font-medium">{name}</p>
        <p className="text-[0.8125rem]/5 text-muted">
          Première opération le {formatDate(firstUsedMs, PARIS)}&nbsp;; {reason}.
          {isUnnamed(name) &&
            " C'est le nom donné à un fichier importé : déclarez les plateformes dont il vient."}
          {!wasUsedInYear && ` Aucune opération en ${year} : cela vaut s'il n'était pas déjà clos.`}
        </p>
      </div>
      <Badge tone={TONES[custody]}>{verdict}</Badge>
    </li>
  );
}

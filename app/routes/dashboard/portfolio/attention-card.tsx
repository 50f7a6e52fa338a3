import type { ReactElement, ReactNode } from "react";
import { formatDate, plural } from "~/copy/format";
import { formatAmount } from "~/copy/ledger/amounts";
import { accountName } from "~/copy/ledger/entries";
import type { PortfolioView } from "~/services/portfolio/read.server";
import { Card, CardHeader } from "~/ui/card";
import { Private } from "~/ui/private";
import { TextLink } from "~/ui/text-link";
import { ToneIcon } from "~/ui/tone-icon";
import { pathOf } from "../ledger/paths";

const OVERDRAFTS_SHOWN = 8;

export function AttentionCard(view: PortfolioView): ReactElement | null {
  const { attention, portfolio, timeZone } = view;
  const { questionCount, overdrafts, unpriced, missingPrices } = attention;
  if (questionCount + overdrafts.length + unpriced.length + missingPrices.length === 0) return null;
  const toPrices = { to: pathOf("prices", portfolio.id), action: "Saisir les prix" };
  const pastPrices = missingPrices.map((gap) => `${gap.asset} (${plural(gap.dayCount, "jour")})`);
  const others = overdrafts.length - OVERDRAFTS_SHOWN;
  return (
    <Card>
      <CardHeader title="À vérifier" description="Ce qui rend les chiffres incomplets." />
      <ul className="divide-y">
        {questionCount > 0 && (
          <Item to={pathOf("transfers", portfolio.id)} action="Répondre">
            {plural(questionCount, "dépôt ou retrait", "dépôts ou retraits")} sans contrepartie :
            wallet personnel, achat, paiement ou don ?
          </Item>
        )}
        {unpriced.length > 0 && (
          <Item {...toPrices}>Prix actuel inconnu : {unpriced.join(", ")}.</Item>
        )}
        {pastPrices.length > 0 && (
          <Item {...toPrices}>
            Prix inconnu à la date d'une opération : {pastPrices.join(", ")}.
          </Item>
        )}
        {overdrafts.slice(0, OVERDRAFTS_SHOWN).map(({ account, asset, sinceMs, lowest }) => (
          <Item
            key={`${account} ${asset}`}
            to={pathOf("entries", portfolio.id, { account, asset })}
            action="Voir les opérations"
          >
            Solde négatif sur {accountName(account)} à partir du {formatDate(sinceMs, timeZone)},
            jusqu'à <Private>{formatAmount({ asset, quantity: lowest })}</Private> : il manque un
            achat ou un dépôt.
          </Item>
        ))}
        {others > 0 && (
          <Item to={pathOf("entries", portfolio.id)} action="Voir les opérations">
            Et {plural(others, "autre solde négatif", "autres soldes négatifs")}.
          </Item>
        )}
      </ul>
    </Card>
  );
}

function Item(props: { to: string; action: string; children: ReactNode }): ReactElement {
  return (
    <li className="flex gap-3 px-4 py-3 text-sm sm:px-5">
      <ToneIcon tone="warning" />
      <p className="min-w-0">
        {props.children} <TextLink to={props.to}>{props.action}</TextLink>
      </p>
    </li>
  );
}

import type { ReactElement } from "react";
import { formatNumber, formatPrice } from "~/copy/format";
import { formatAmount, formatMoney } from "~/copy/ledger/amounts";
import type { Ticket } from "~/services/ticket/fill.server";
import { Card, CardBody } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { usePrivateText } from "~/ui/private";
import { TextLink } from "~/ui/text-link";
import { Gain, Money } from "../portfolio/money";
import { Figure, Figures, Headline } from "./figures";

export function SizeCard({ ticket }: { ticket: Ticket }): ReactElement {
  const { side, asset, currency, quantity, entry, amount, fee, lossAtStop, gainAtTarget } = ticket;
  const isPurchase = side === "buy";
  const ratio = Number(gainAtTarget) / Number(lossAtStop);
  return (
    <Card>
      <CardBody className="space-y-4">
        <Headline
          label={`${isPurchase ? "À acheter" : "À vendre"} à ${formatPrice(entry, currency)}`}
          amount={{ asset, quantity }}
        />
        <CapNotice ticket={ticket} />
        <PositionNotice {...ticket} />
        <Figures>
          <Figure label="Montant de l'ordre">
            <Money amount={amount} currency={currency} />
          </Figure>
          <Figure label="Frais de l'ordre">
            <Money amount={fee} currency={currency} />
          </Figure>
          {lossAtStop !== null && (
            <Figure
              label={`${isPurchase ? "Perte" : "Perte si vous rachetez"} au stop, frais compris`}
            >
              <Gain amount={-Number(lossAtStop)} currency={currency} />
            </Figure>
          )}
          {gainAtTarget !== null && (
            <Figure label={`${isPurchase ? "Résultat" : "Résultat si vous rachetez"} à l'objectif`}>
              <Gain amount={gainAtTarget} currency={currency} />
            </Figure>
          )}
          {Number.isFinite(ratio) && ratio > 0 && (
            <Figure label="Gain rapporté au risque">{formatNumber(ratio)} fois</Figure>
          )}
        </Figures>
        {isPurchase && <Unchecked {...ticket} />}
      </CardBody>
    </Card>
  );
}

function CapNotice({ ticket }: { ticket: Ticket }): ReactElement | null {
  const { cappedBy, asset, wanted, currency, cash = null, quantity } = ticket;
  const mask = usePrivateText();
  if (!cappedBy) return null;
  const uncapped = `Sans cette limite : ${mask(formatAmount({ asset, quantity: wanted }))}.`;
  switch (cappedBy) {
    case "cash":
      return (
        <Notice title="Taille limitée par vos liquidités">
          Vous disposez de {mask(formatMoney(cash, currency))}, frais compris. {uncapped}
        </Notice>
      );
    case "holding":
      return (
        <Notice title="Taille limitée à ce que vous détenez">
          {quantity === "0" &&
            `Ce portefeuille ne contient pas de ${asset}, et le ticket ne vend pas à découvert. `}
          {uncapped}
        </Notice>
      );
  }
}

function PositionNotice(ticket: Ticket): ReactElement | null {
  const { withinMax, asset, currency, maxPosition = null } = ticket;
  const mask = usePrivateText();
  if (withinMax === null) return null;
  return (
    <Notice tone="warning" title="Cet achat dépasse votre position maximale">
      <TextLink to="/dashboard/settings">Vos réglages</TextLink> la fixent à{" "}
      {mask(formatMoney(maxPosition, currency))} par actif, avec ce que vous détenez.{" "}
      {withinMax === "0"
        ? "Vous l'avez déjà atteinte."
        : `Pour la respecter : ${mask(formatAmount({ asset, quantity: withinMax }))} au plus.`}
    </Notice>
  );
}

function Unchecked({ cash, maxPosition }: Ticket): ReactElement | null {
  const unknown = [cash === undefined && "vos liquidités", !maxPosition && "votre capital"];
  const names = unknown.filter(Boolean).join(" et ");
  if (!names) return null;
  return (
    <p className="text-[0.8125rem]/5 text-muted">Indiquez {names} pour contrôler cette taille.</p>
  );
}

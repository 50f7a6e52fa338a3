import type { ReactElement } from "react";
import { formatDateTime, formatPrice } from "~/copy/format";
import type { CashOutView } from "~/services/ticket/cash-out.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { useTimeZone } from "../../root-data";
import { InEuros } from "../tax/euros";
import { Figure, Figures, Headline } from "./figures";
import { TaxEffect } from "./tax-effect";
import { TICKET_PATH, withValues } from "./ticket-path";

type CashOutResultProps = { sale: NonNullable<CashOutView["sale"]>; isSimulated: boolean };

export function CashOutResult({ sale, isSimulated }: CashOutResultProps): ReactElement {
  const { asset, quantity, price, pricedAtMs, status, amount, fee, tax } = sale;
  const timeZone = useTimeZone();
  const dated = pricedAtMs ? `, prix du ${formatDateTime(pricedAtMs, timeZone)}` : "";
  const order = { asset, side: "sell", currency: "EUR", entry: price, quantity };
  return (
    <div className="min-w-0 space-y-6">
      <Card>
        <CardBody className="space-y-4">
          <Headline
            label={`À vendre${status === "unknown" ? ", au moins," : ""} à ${formatPrice(price, "EUR")}${dated}`}
            amount={{ asset, quantity }}
          />
          {status === "short" && (
            <Notice tone="warning" title={`Vos ${asset} ne suffisent pas`}>
              Voici ce que laisserait leur vente entière.
            </Notice>
          )}
          {status === "unknown" && (
            <Notice tone="warning" title="L'impôt n'est pas encore compté">
              Saisissez les prix qui manquent pour savoir combien vendre en plus.
            </Notice>
          )}
          <Figures>
            <Figure label="Montant de la vente">
              <InEuros euros={amount} />
            </Figure>
            <Figure label="Frais">
              <InEuros euros={fee} />
            </Figure>
          </Figures>
          <ButtonLink to={withValues(TICKET_PATH, order)} variant="secondary">
            Préparer cette vente
          </ButtonLink>
        </CardBody>
      </Card>
      <TaxEffect tax={tax} isSimulated={isSimulated} />
    </div>
  );
}

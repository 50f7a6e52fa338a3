import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { TYPED_PRICES } from "~/copy/ledger/prices";
import type { Currency } from "~/domain/accounts/preferences";
import { toIsoTime } from "~/domain/iso-time";
import type { WantedPrice } from "~/domain/portfolio/wanted-prices";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form, HiddenFields } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

type WantedCardProps = {
  wanted: WantedPrice[];
  currency: Currency;
  nowMs: number;
  timeZone: string;
};

export function WantedCard({ wanted, currency, nowMs, timeZone }: WantedCardProps): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Prix manquants"
        description={`Le prix d'une unité, en ${currency}. Laissez vides ceux que vous ignorez : Vigie n'en devine aucun. ${TYPED_PRICES.worthless}`}
      />
      <CardBody>
        <Form
          key={JSON.stringify(wanted)}
          name="type-prices"
          className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3"
        >
          {wanted.map(({ asset, timeMs }, index) => (
            <div key={`${asset} ${timeMs}`}>
              <HiddenFields
                values={{
                  [`asset_${index}`]: asset,
                  [`time_${index}`]: toIsoTime(timeMs ?? nowMs),
                  [`currency_${index}`]: currency,
                }}
              />
              <Field
                name={`price_${index}`}
                label={`${asset}, ${timeMs ? `le ${formatDateTime(timeMs, timeZone)}` : "aujourd'hui"}`}
                placeholder={currency}
                inputMode="decimal"
                autoComplete="off"
              />
            </div>
          ))}
          <div className="col-span-full">
            <Submit pendingLabel="Enregistrement...">Enregistrer ces prix</Submit>
          </div>
        </Form>
      </CardBody>
    </Card>
  );
}

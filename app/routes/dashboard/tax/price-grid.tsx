import type { ReactElement } from "react";
import { formatDate, formatNumber, plural } from "~/copy/format";
import { TYPED_PRICES } from "~/copy/ledger/prices";
import { toIsoTime } from "~/domain/iso-time";
import { PARIS } from "~/domain/paris";
import type { MissingPrice, PricesToAsk } from "~/domain/tax/valuer";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form, HiddenFields } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { TextLink } from "~/ui/text-link";
import { NeedsPlan } from "./needs-plan";

type PriceGridProps = PricesToAsk & { isSimulated: boolean; canWrite: boolean };

export function PriceGrid(props: PriceGridProps): ReactElement | null {
  const { first, count, isSimulated, canWrite } = props;
  if (count === 0) return null;
  const cause = isSimulated
    ? "Marché simulé : ses prix et ses taux ne servent jamais à l'impôt."
    : "Aucun cours connu ne les donne, et Vigie ne devine rien.";
  return (
    <Card>
      <CardHeader
        title={plural(count, "prix manquant", "prix manquants")}
        description={`Chaque cession demande la valeur en euros de tout ce que vous déteniez. ${cause} ${TYPED_PRICES.worthless}`}
      />
      <CardBody className="space-y-4">
        {!canWrite && <NeedsPlan />}
        <Form key={count} name="fill-prices">
          <fieldset disabled={!canWrite} className="space-y-4">
            <div className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-x-6 gap-y-4">
              {first.map((price, index) => (
                <PriceField key={`${price.asset} ${price.atMs}`} index={index} {...price} />
              ))}
            </div>
            <div className="flex flex-wrap items-center gap-x-4 gap-y-2 text-[0.8125rem] text-muted">
              <Submit>Enregistrer les prix</Submit>
              {count > first.length && (
                <p>Encore {formatNumber(count - first.length)} après ceux-ci.</p>
              )}
              <TextLink to="/dashboard/portfolio-data/prices">Revoir mes prix saisis</TextLink>
            </div>
          </fieldset>
        </Form>
      </CardBody>
    </Card>
  );
}

function PriceField({ asset, atMs, index }: MissingPrice & { index: number }): ReactElement {
  return (
    <div>
      <HiddenFields values={{ [`asset_${index}`]: asset, [`time_${index}`]: toIsoTime(atMs) }} />
      <Field
        name={`price_${index}`}
        label={`1 ${asset} le ${formatDate(atMs, PARIS)}`}
        aside="en €"
        inputMode="decimal"
        autoComplete="off"
      />
    </div>
  );
}

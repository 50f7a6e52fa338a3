import type { ReactElement } from "react";
import type { Currency } from "~/domain/accounts/preferences";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { CurrencyField } from "../currency-field";

export function NewPriceCard({ now, currency }: { now: string; currency: Currency }): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Saisir un prix"
        description="Il remplace celui du marché douze heures avant et après, et sert de cours actuel tant qu'il est le plus récent."
      />
      <CardBody>
        <Form name="type-price" className="grid gap-4 sm:grid-cols-2 xl:grid-cols-4">
          <Field
            name="asset"
            label="Actif"
            placeholder="LUNC"
            autoCapitalize="characters"
            required
          />
          <Field
            name="time"
            label="Date et heure"
            type="datetime-local"
            step={1}
            required
            defaultValue={now}
          />
          <Field name="price" label="Prix d'une unité" inputMode="decimal" required />
          <CurrencyField defaultValue={currency} />
          <div className="col-span-full">
            <Submit variant="secondary" pendingLabel="Enregistrement...">
              Enregistrer le prix
            </Submit>
          </div>
        </Form>
      </CardBody>
    </Card>
  );
}

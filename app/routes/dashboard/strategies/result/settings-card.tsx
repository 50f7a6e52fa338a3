import type { ReactElement } from "react";
import { formatAmount } from "~/copy/backtests/describe";
import type { RecipeLine } from "~/copy/describe-recipe";
import { formatDateTime } from "~/copy/format";
import type { Backtest } from "~/services/backtests/rows.server";
import { buttonClass } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { useTimeZone } from "../../../root-data";

export function SettingsCard({
  backtest,
  settings,
}: {
  backtest: Backtest;
  settings: RecipeLine[];
}): ReactElement {
  const { name, spec, createdAtMs } = backtest;
  const lines = [
    ...settings,
    { label: "Capital de départ", value: formatAmount(spec.capital, spec.quote) },
    { label: "Marchés", value: spec.symbols.join(", ") },
  ];
  return (
    <Card>
      <CardHeader
        title="Réglages"
        description={`Lancé le ${formatDateTime(createdAtMs, useTimeZone())}.`}
      />
      <CardBody>
        <dl className="grid grid-cols-2 gap-x-6 gap-y-4 text-sm lg:grid-cols-4">
          {lines.map(({ label, value }) => (
            <div key={label}>
              <dt className="text-[0.8125rem] text-muted">{label}</dt>
              <dd className="mt-0.5">{value}</dd>
            </div>
          ))}
        </dl>
      </CardBody>
      <CardBody className="flex flex-wrap items-end justify-between gap-4 border-t print:hidden">
        <Form
          key={name}
          name="rename-backtest"
          className="flex max-w-lg grow basis-72 flex-wrap items-end gap-2"
        >
          <Field
            name="name"
            label="Nom"
            defaultValue={name}
            autoComplete="off"
            className="flex-1"
          />
          <Submit variant="secondary">Renommer</Submit>
        </Form>
        <details>
          <summary className={buttonClass({ variant: "ghost", className: "cursor-pointer" })}>
            Supprimer…
          </summary>
          <Form name="delete-backtest" className="mt-2 space-y-2">
            <Submit variant="danger">Supprimer définitivement</Submit>
          </Form>
        </details>
      </CardBody>
    </Card>
  );
}

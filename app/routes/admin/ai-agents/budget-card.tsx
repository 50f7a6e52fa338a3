import type { ReactElement } from "react";
import type { Budget } from "~/domain/agent-model/budget";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

export function BudgetCard({ budget }: { budget: Budget }): ReactElement {
  const figures = [
    ["daily_cap", "Plafond par jour, tous membres réunis (€)", budget.dailyCapCents / 100],
    ["input_price", "Prix du million de tokens envoyés (€)", budget.inputEurosPerMillion],
    ["output_price", "Prix du million de tokens reçus (€)", budget.outputEurosPerMillion],
  ] as const;
  return (
    <Card>
      <CardHeader
        title="Budget"
        description="Reportez le tarif de votre fournisseur : avec plusieurs modèles, celui du plus cher."
      />
      <CardBody>
        <Form name="model-budget" feedback="toast">
          {figures.map(([name, label, value]) => (
            <Field
              key={name}
              name={name}
              label={label}
              inputMode="decimal"
              defaultValue={String(value).replace(".", ",")}
            />
          ))}
          <Submit variant="secondary">Enregistrer le budget</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}

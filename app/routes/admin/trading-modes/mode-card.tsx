import type { ReactElement } from "react";
import { MODE_NAMES } from "~/copy/bots/modes";
import { formatNumber, plural } from "~/copy/format";
import type { Mode, ModeLimits } from "~/domain/bots/modes";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

type Props = { mode: Mode; limits: ModeLimits; botCount: number };

export function ModeCard({ mode, limits, botCount }: Props): ReactElement {
  const figures = [
    ["max_exposure", "Exposition maximale (%)", limits.maxExposure * 100],
    ["max_daily_loss", "Perte maximale par jour (%)", limits.maxDailyLoss * 100],
    ["max_drawdown", "Drawdown maximal (%)", limits.maxDrawdown * 100],
    ["stops_before_cooldown", "Stops de suite avant un repos", limits.stopsBeforeCooldown],
    ["cooldown_hours", "Durée du repos (heures)", limits.cooldownHours],
  ] as const;
  return (
    <Card>
      <CardHeader title={MODE_NAMES[mode]} description={plural(botCount, "bot")} />
      <CardBody>
        <Form name={`${mode}-mode`} feedback="toast">
          {figures.map(([name, label, value]) => (
            <Field
              key={name}
              name={name}
              label={label}
              inputMode="decimal"
              defaultValue={formatNumber(value)}
            />
          ))}
          <CheckboxField
            name="allows_shorts"
            label="Vente à découvert permise"
            defaultChecked={limits.allowsShorts}
          />
          <Submit variant="secondary">
            Enregistrer<span className="sr-only"> : {MODE_NAMES[mode]}</span>
          </Submit>
        </Form>
      </CardBody>
    </Card>
  );
}

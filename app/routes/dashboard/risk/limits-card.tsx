import type { ReactElement } from "react";
import { formatNumber, formatShare } from "~/copy/format";
import { LIMIT_NAMES } from "~/copy/risk/limits";
import { LIMIT_KINDS, type LimitKind } from "~/domain/risk/limits";
import type { RiskView } from "~/services/risk/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { ChannelFields } from "../alerts/channel-fields";

const FIELD_NAMES: Record<LimitKind, string> = {
  assetShare: "asset_share",
  accountShare: "account_share",
  volatility: "volatility",
  drawdown: "drawdown",
  valueAtRisk: "value_at_risk",
};

export function LimitsCard({ risk }: { risk: RiskView }): ReactElement {
  const { portfolio, advanced, usableChannels } = risk;
  const { ceilings, readings, channels } = risk.limits;
  return (
    <Card>
      <CardHeader
        title="Vos limites"
        description="Vérifiées chaque heure. Un dépassement vous est signalé une seule fois, sans aucun montant. Laissez vide ce que vous ne voulez pas surveiller."
      />
      <CardBody>
        <Form name="risk-limits" hidden={{ portfolio: portfolio.id }} className="space-y-5">
          <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
            {LIMIT_KINDS.filter((kind) => advanced || kind !== "valueAtRisk").map((kind) => (
              <Field
                key={kind}
                name={FIELD_NAMES[kind]}
                label={LIMIT_NAMES[kind]}
                aside="Plafond en %"
                inputMode="decimal"
                autoComplete="off"
                hint={
                  readings[kind] === null
                    ? "Non mesurable pour l'instant"
                    : `Actuellement ${formatShare(readings[kind])}`
                }
                defaultValue={ceilings[kind] && formatNumber(ceilings[kind] * 100)}
              />
            ))}
          </div>
          <ChannelFields usable={usableChannels} chosen={channels} />
          <Submit>Enregistrer mes limites</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}

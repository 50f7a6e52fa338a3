import { Fragment, type ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { formatPercent, formatShare, UNKNOWN } from "~/copy/format";
import {
  CRASH_NAMES,
  explainReplay,
  explainShortfall,
  explainValueAtRisk,
} from "~/copy/risk/explanations";
import type { Replay } from "~/domain/risk/crashes";
import type { TailRisk } from "~/domain/risk/tail";
import type { RiskView } from "~/services/risk/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";
import { CorrelationsCard } from "./correlations-card";
import { Figure } from "./figure";

export function AdvancedCards({ risk }: { risk: RiskView }): ReactElement {
  const { advanced, market, currency } = risk;
  if (!advanced) {
    return (
      <Notice title="Valeur à risque, corrélations et krachs rejoués">
        {ACCESS.needsPlan("advanced-risk")} <TextLink to="/pricing">Voir les offres</TextLink>
      </Notice>
    );
  }
  const { tails, correlations, crashes } = advanced;
  return (
    <>
      {market && <TailsCard tails={tails} value={market.basis.measuredValue} currency={currency} />}
      <CrashesCard crashes={crashes} currency={currency} />
      {correlations && correlations.assets.length > 1 && <CorrelationsCard {...correlations} />}
    </>
  );
}

function TailsCard({
  tails,
  value,
  currency,
}: {
  tails: TailRisk[];
  value: number;
  currency: string;
}): ReactElement {
  const loss = (share: number): { value: string; money: { amount: number; currency: string } } => ({
    value: formatShare(-share),
    money: { amount: -share * value, currency },
  });
  return (
    <Card>
      <CardHeader
        title="Les mauvais jours"
        description="Chaque journée de la même période, appliquée à votre répartition actuelle."
      />
      <CardBody className="grid gap-6 sm:grid-cols-2 xl:grid-cols-4">
        {tails.map((tail) => {
          const level = formatPercent(tail.confidence, { decimals: 0 });
          return (
            <Fragment key={level}>
              <Figure label={`Valeur à risque (VaR) à ${level}`} {...loss(tail.valueAtRisk)}>
                {explainValueAtRisk(tail)}
              </Figure>
              <Figure
                label={`Perte attendue au-delà, à ${level}`}
                {...loss(tail.expectedShortfall)}
              >
                {explainShortfall(tail)}
              </Figure>
            </Fragment>
          );
        })}
      </CardBody>
    </Card>
  );
}

function CrashesCard({ crashes, currency }: { crashes: Replay[]; currency: string }): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Si un krach se répétait"
        description="Vos avoirs actuels, placés à la veille du mois et gardés jusqu'à sa fin."
      />
      <CardBody className="grid gap-6 md:auto-cols-fr md:grid-flow-col">
        {crashes.length === 0 && (
          <p className="text-muted text-sm">
            Mars 2020, mai 2021 et novembre 2022 ne se rejouent que sur des cours réels : le marché
            simulé ne les a pas connus.
          </p>
        )}
        {crashes.map((replay) => {
          const { id, outcome, coveredValue } = replay;
          const money = outcome
            ? { amount: outcome.worstChange * coveredValue, currency }
            : undefined;
          return (
            <Figure
              key={id}
              label={CRASH_NAMES[id]}
              value={outcome ? formatShare(outcome.worstChange) : UNKNOWN}
              money={money}
            >
              {explainReplay(replay)}
            </Figure>
          );
        })}
      </CardBody>
    </Card>
  );
}

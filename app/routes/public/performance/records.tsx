import { Hourglass } from "lucide-react";
import type { ReactElement } from "react";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import type { CurvePoint } from "~/domain/signals/record";
import type { Records } from "~/services/signals/records.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { RecordStats } from "~/ui/signals/record-stats";
import { RecordTable } from "~/ui/signals/record-table";
import { Curve } from "./curve";

export function LiveRecord({ curve, ...records }: Records & { curve: CurvePoint[] }): ReactElement {
  if (!records.overall) {
    return (
      <Card>
        <EmptyState icon={Hourglass} title="Pas encore de bilan en direct">
          Il commencera à la clôture du premier signal scellé. L'historique rejoué n'y entre jamais.
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <RecordStats record={records.overall} />
      {curve.length > 1 && <Curve points={curve} />}
      <StrategyRecords title="Par stratégie" {...records} />
    </>
  );
}

export function StrategyRecords(props: Records & { title: string }): ReactElement {
  const lines = props.strategies.map(({ id, version, record }) => ({
    key: `${id} ${version}`,
    title: `${STRATEGY_TEXTS[id].name} (v${version})`,
    record,
  }));
  const total = { key: "all", title: <strong>Ensemble</strong>, record: props.overall };
  return (
    <Card>
      <CardHeader title={props.title} />
      <RecordTable label={props.title} heading="Stratégie" lines={[...lines, total]} />
    </Card>
  );
}

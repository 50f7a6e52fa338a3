import { Rows3 } from "lucide-react";
import type { ReactElement } from "react";
import { formatDate, formatPercent, formatPrice, plural } from "~/copy/format";
import type { Analysis } from "~/domain/analysis/analyse";
import type { Zone } from "~/domain/analysis/levels";
import { Card, CardHeader } from "~/ui/card";
import { type ChartZone, TONE_CLASSES } from "~/ui/charts/chart-content";
import { EmptyState } from "~/ui/empty-state";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../../../root-data";
import { levelZones } from "./drawings";

export function LevelsCard({ analysis }: { analysis: Analysis }): ReactElement {
  const zones = levelZones(analysis);
  const memberZone = useTimeZone();
  const timeZone = analysis.timeframe === "1d" ? "UTC" : memberZone;
  return (
    <Card>
      <CardHeader
        title="Supports et résistances"
        description="Les zones où le cours s'est déjà retourné."
      />
      {zones.length === 0 ? (
        <EmptyState icon={Rows3} title="Aucun niveau confirmé">
          Il faut davantage de bougies ou de retournements. Essayez une unité de temps plus courte.
        </EmptyState>
      ) : (
        <Table label="Supports et résistances">
          <TableHead>
            <HeaderCell>Niveau</HeaderCell>
            <HeaderCell numeric>Zone et distance</HeaderCell>
          </TableHead>
          <tbody>
            {zones.map((zone) => (
              <LevelRow key={zone.low} zone={zone} close={analysis.close} timeZone={timeZone} />
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}

type LevelRowProps = { zone: ChartZone & Zone; close: number; timeZone: string };

function LevelRow({ zone, close, timeZone }: LevelRowProps): ReactElement {
  const { label, tone, low, high, touches, lastTouchMs } = zone;
  const nearestEdge = Math.min(Math.max(close, low), high);
  const bounds = new Set([formatPrice(low), formatPrice(high)]);
  return (
    <Row>
      <Cell>
        <p className={`font-medium ${TONE_CLASSES[tone]}`}>{label}</p>
        <p className="whitespace-normal text-faint text-xs">
          {plural(touches, "contact")}, {touches > 1 ? "dernier le" : "le"}{" "}
          {formatDate(lastTouchMs, timeZone)}
        </p>
      </Cell>
      <Cell numeric>
        <p>{[...bounds].join(" à ")}</p>
        <p className="text-faint text-xs">
          {formatPercent(nearestEdge / close - 1, { signed: true })}
        </p>
      </Cell>
    </Row>
  );
}

import type { ReactElement } from "react";
import { formatAge, plural, UNKNOWN } from "~/copy/format";
import { PROVIDER_NAMES } from "~/copy/providers";
import { findOutages, PROVIDERS, type ProviderHealth } from "~/domain/markets/providers";
import type { FeedReport } from "~/services/feeds/health.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

export function FeedHealthCard({ feeds }: { feeds: FeedReport }): ReactElement {
  const { nowMs, providers, followed, unfilled, backfills } = feeds;
  const progress = [
    plural(followed, "marché suivi", "marchés suivis"),
    unfilled > 0 && `${unfilled} en attente de bougies`,
    backfills > 0 && `${plural(backfills, "historique")} à compléter`,
  ];
  return (
    <Card id="feeds" className="scroll-mt-20">
      <CardHeader title="Sources de prix" description={progress.filter(Boolean).join(" · ")} />
      <Table label="Sources de prix">
        <TableHead>
          <HeaderCell>Source</HeaderCell>
          <HeaderCell>État</HeaderCell>
          <HeaderCell>Dernière réponse</HeaderCell>
          <HeaderCell>Dernière erreur</HeaderCell>
        </TableHead>
        <tbody>
          {PROVIDERS.map((name) => (
            <Row key={name}>
              <Cell className="font-medium">{PROVIDER_NAMES[name]}</Cell>
              <HealthCells health={providers.find((row) => row.name === name)} nowMs={nowMs} />
            </Row>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function HealthCells({ health, nowMs }: { health?: ProviderHealth; nowMs: number }): ReactElement {
  const since = (timeMs?: number | null): string => (timeMs ? formatAge(nowMs - timeMs) : UNKNOWN);
  return (
    <>
      <Cell>
        <State health={health} />
      </Cell>
      <Cell className="text-muted">{since(health?.answeredAtMs)}</Cell>
      <Cell className="text-muted">
        {since(health?.failedAtMs)}
        <p className="whitespace-normal text-faint text-xs">{health?.error}</p>
      </Cell>
    </>
  );
}

function State({ health }: { health?: ProviderHealth }): ReactElement {
  if (health && findOutages([health]).length > 0) return <Badge tone="warning">En panne</Badge>;
  return health?.answeredAtMs ? <Badge tone="success">Répond</Badge> : <Badge>En attente</Badge>;
}

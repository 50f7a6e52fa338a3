import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import type { readTradingModes } from "~/services/trading-modes/read.server";
import { Badge } from "~/ui/badge";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { TallyLine } from "~/ui/strategies/tally-line";
import { useTimeZone } from "../../root-data";

type Version = Awaited<ReturnType<typeof readTradingModes>>["versions"][number];

const PUBLISH_PATH = "/admin/trading-modes/publish";

/** Takes each strategy's versions newest first. */
export function StrategiesCard({ versions }: { versions: Version[] }): ReactElement {
  const latest = versions.filter((each, i) => each.strategyId !== versions[i - 1]?.strategyId);
  return (
    <Card>
      <CardHeader
        title="Stratégies publiées"
        description="Modifier publie une nouvelle version. Les précédentes gardent leur bilan et leurs bots."
        actions={
          <ButtonLink to={PUBLISH_PATH} variant="secondary" size="sm">
            <Plus />
            Nouvelle stratégie
          </ButtonLink>
        }
      />
      <ul className="divide-y">
        {latest.map((strategy) => (
          <Strategy
            key={strategy.strategyId}
            {...strategy}
            history={versions.filter((each) => each.strategyId === strategy.strategyId)}
          />
        ))}
      </ul>
    </Card>
  );
}

function Strategy(props: Version & { history: Version[] }): ReactElement {
  const { strategyId, name, isOffered, history } = props;
  const timeZone = useTimeZone();
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 p-4 text-sm sm:px-5">
      <div className="min-w-0 space-y-1">
        <p className="wrap-anywhere flex flex-wrap items-center gap-x-2">
          <span className="font-medium">{name}</span>
          <code className="text-faint text-xs">{strategyId}</code>
          {!isOffered && <Badge>Retirée</Badge>}
        </p>
        {history.map((each) => (
          <p key={each.version} className="text-muted text-xs/5">
            v{each.version}
            {each.publishedAtMs && `, du ${formatDate(each.publishedAtMs, timeZone)}`} ·{" "}
            <TallyLine {...each} />
          </p>
        ))}
      </div>
      <div className="flex gap-2">
        <ButtonLink to={`${PUBLISH_PATH}?strategy=${strategyId}`} variant="secondary" size="sm">
          Modifier<span className="sr-only"> : {name}</span>
        </ButtonLink>
        <ActionButton
          name="offer-strategy"
          fields={{ strategy_id: strategyId, ...(!isOffered && { is_on: "on" }) }}
          variant="ghost"
        >
          {isOffered ? "Retirer" : "Proposer"}
          <span className="sr-only"> : {name}</span>
        </ActionButton>
      </div>
    </li>
  );
}

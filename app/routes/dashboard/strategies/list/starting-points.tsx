import type { ReactElement } from "react";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { TextLink } from "~/ui/text-link";
import { STRATEGIES_PATH } from "../paths";

export function StartingPoints(): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Partir de nos signaux"
        description="Chaque stratégie s'ouvre avec le stop, l'objectif et la durée de ses signaux. Tout se modifie."
      />
      <CardBody>
        <ul className="grid gap-x-8 gap-y-4 text-sm sm:grid-cols-2 xl:grid-cols-3">
          {Object.entries(STRATEGY_TEXTS).map(([id, { name, idea }]) => (
            <li key={id}>
              <TextLink to={`${STRATEGIES_PATH}/new?signals=${id}`}>{name}</TextLink>
              <p className="mt-1 text-[0.8125rem]/5 text-muted">{idea}</p>
            </li>
          ))}
        </ul>
      </CardBody>
    </Card>
  );
}

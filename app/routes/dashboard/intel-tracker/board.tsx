import type { ComponentType, ReactElement, ReactNode } from "react";
import { VOLUME_PERIOD } from "~/domain/analysis/volume";
import { isUnusual } from "~/domain/intel/market-board";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { TextLink } from "~/ui/text-link";
import { PriceRow, type RowProps, VolumeRow } from "./market-rows";
import { Nothing } from "./parts";

export function Board({ board }: Tracker): ReactElement {
  const { watched, gainers, losers, busiest } = board;
  const isCalm = busiest.length > 0 && !busiest.some(isUnusual);
  return (
    <div className="grid gap-4 md:grid-cols-2 xl:grid-cols-3">
      <Card className="md:max-xl:col-span-2">
        <CardHeader title="Vos favoris" description="Dernier prix, et variation sur 24 h" />
        <MarketList markets={watched} row={PriceRow}>
          Marquez d'une étoile les actifs à suivre dans{" "}
          <TextLink to="/dashboard/markets">la liste des marchés</TextLink>.
        </MarketList>
      </Card>
      <Card>
        <CardHeader title="Plus forts mouvements" description="Sur 24 h, à la dernière clôture" />
        <MarketList markets={[...gainers, ...losers.toReversed()]} row={PriceRow}>
          Aucun marché n'a encore 24 heures de prix.
        </MarketList>
      </Card>
      <Card>
        <CardHeader
          title={<>Volumes inhabituels {isCalm && <Badge className="ml-1">Aucun</Badge>}</>}
          description={`Dernière bougie face aux ${VOLUME_PERIOD} précédentes`}
        />
        <MarketList markets={busiest} row={VolumeRow}>
          Aucun marché n'a encore assez de bougies.
        </MarketList>
      </Card>
    </div>
  );
}

interface MarketListProps {
  markets: RowProps["market"][];
  row: ComponentType<RowProps>;
  /** Shown in place of an empty list. */
  children: ReactNode;
}

function MarketList({ markets, row: Row, children }: MarketListProps): ReactElement {
  if (markets.length === 0) return <Nothing>{children}</Nothing>;
  return (
    <ul className="max-h-80 divide-y overflow-y-auto rounded-b-xl">
      {markets.map((market) => (
        <li key={market.symbol}>
          <Row market={market} />
        </li>
      ))}
    </ul>
  );
}

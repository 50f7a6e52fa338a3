import type { ReactElement } from "react";
import { describeRecipe, nameRecipe } from "~/copy/describe-recipe";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { TextLink } from "~/ui/text-link";
import { signalPath } from "../../signals/signal-path";
import { backtestPath } from "../../strategies/paths";
import { FigureList } from "../figure-list";
import type { BotView } from "./view";

export function StrategyCard({ bot }: Pick<BotView, "bot">): ReactElement {
  const lines = describeRecipe(bot.recipe);
  return (
    <Card>
      <CardHeader title={nameRecipe(bot.recipe)} description={<Origin bot={bot} />} />
      {bot.origin.kind !== "signal" && (
        <CardBody>
          <FigureList rows={lines.map(({ label, value }) => [label, value])} />
        </CardBody>
      )}
    </Card>
  );
}

function Origin({ bot: { origin, symbol } }: Pick<BotView, "bot">): ReactElement {
  switch (origin.kind) {
    case "published":
      return <>Version {origin.version}, que ce bot garde même si une autre est publiée.</>;
    case "backtest":
      return (
        <>
          Les règles de <TextLink to={backtestPath(origin.backtestId)}>ce backtest</TextLink>,
          copiées au lancement.
        </>
      );
    case "signal":
      return (
        <>
          Un seul trade, aux niveaux de{" "}
          <TextLink to={signalPath({ ...origin, symbol })}>ce signal</TextLink>, dimensionné selon
          votre risque par trade.
        </>
      );
  }
}

import type { ReactElement } from "react";
import { formatProfit, formatQuantity, formatQuote, nameFill } from "~/copy/bots/journal";
import { formatDateTime } from "~/copy/format";
import { direction, type Order, type Position } from "~/domain/engine/state";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { usePrivateText } from "~/ui/private";
import { FigureList } from "../figure-list";
import { Checklist } from "./checklist";
import type { BotView } from "./view";

export function PositionCard({ bot, checklist }: BotView): ReactElement {
  const { state, dueAtMs, timeZone, recipe } = bot;
  const { position, order } = state.trader.account;
  const { nextBuyMs } = state.trader;
  return (
    <Card>
      <CardHeader
        title={position ? "Position ouverte" : "Aucune position"}
        description={`Prochaine clôture le ${formatDateTime(dueAtMs, timeZone)}.`}
      />
      <CardBody className="space-y-4">
        {order && <WaitingOrder order={order} timeZone={timeZone} />}
        {position && <Holding bot={bot} position={position} />}
        {!position && !order && <Checklist {...checklist} timeZone={timeZone} />}
        {recipe.strategy.id === "dca" && (
          <p className="text-muted text-sm">
            Prochain achat prévu le {formatDateTime(nextBuyMs ?? dueAtMs, timeZone)}, s'il reste des
            liquidités.
          </p>
        )}
      </CardBody>
    </Card>
  );
}

function WaitingOrder({ order, timeZone }: { order: Order; timeZone: string }): ReactElement {
  const exit = order.kind === "exit" && order.reverse ? "Retournement" : "Sortie";
  const name = order.kind === "enter" ? nameFill({ action: "enter", side: order.side }) : exit;
  return (
    <Notice title={`Ordre en attente : ${name.toLowerCase()}`}>
      Il s'exécute à l'ouverture du {formatDateTime(order.placedAtMs, timeZone)}. Son prix s'inscrit
      quand cette bougie est close.
    </Notice>
  );
}

function Holding({ bot, position }: Pick<BotView, "bot"> & { position: Position }): ReactElement {
  const { symbol, timeZone, state } = bot;
  const { side, quantity, entryPrice, entryFee, entryTimeMs, stop, target, expiresAtMs } = position;
  const mask = usePrivateText();
  const profit = direction(side) * quantity * (state.price - entryPrice) - entryFee;
  return (
    <FigureList
      rows={[
        [nameFill({ action: "enter", side }), mask(formatQuantity(quantity, symbol))],
        ["Ouverte le", formatDateTime(entryTimeMs, timeZone)],
        ["Prix d'entrée", formatQuote(entryPrice, symbol)],
        ["Dernière clôture", formatQuote(state.price, symbol)],
        ["Résultat latent", mask(formatProfit(profit, symbol))],
        ["Stop", stop ? formatQuote(stop, symbol) : "Aucun"],
        ["Objectif", target ? formatQuote(target, symbol) : "Aucun"],
        ["Échéance", expiresAtMs ? formatDateTime(expiresAtMs, timeZone) : "Aucune"],
      ]}
    />
  );
}

import { ReceiptText } from "lucide-react";
import type { ReactElement } from "react";
import {
  EXIT_REASONS,
  explainEvent,
  formatProfit,
  formatQuantity,
  formatQuote,
  nameFill,
} from "~/copy/bots/journal";
import { formatDateTime } from "~/copy/format";
import { type Fill, fillOf } from "~/domain/bots/journal";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { Private } from "~/ui/private";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { Tabs } from "~/ui/tabs";
import type { BotView } from "./view";

type Props = Pick<BotView, "bot" | "events">;

export function Activity({ bot, events, view }: BotView): ReactElement {
  const tabs = [
    { to: "?view=journal", label: "Journal", current: view === "journal" },
    { to: "?view=orders", label: "Ordres exécutés", current: view === "orders" },
  ];
  const List = view === "journal" ? Journal : Orders;
  return (
    <Card>
      <CardHeader title="Activité" actions={<Tabs label="Activité du bot" tabs={tabs} />} />
      <List bot={bot} events={events} />
      <PageLinks page={events.page} hasNext={events.hasNext} />
    </Card>
  );
}

function Journal({ bot, events }: Props): ReactElement {
  return (
    <ol className="divide-y">
      {events.items.map(({ id, atMs, event }) => {
        const { title, details } = explainEvent(event, bot);
        return (
          <li key={id} className="space-y-1 px-4 py-3 text-sm sm:px-5">
            <p className="font-medium">{title}</p>
            {details.length > 0 && <p className="text-muted">{details.join(" ")}</p>}
            <p className="text-faint text-xs">{formatDateTime(atMs, bot.timeZone)}</p>
          </li>
        );
      })}
    </ol>
  );
}

function Orders({ bot, events }: Props): ReactElement {
  if (events.items.length === 0) {
    return (
      <EmptyState icon={ReceiptText} title="Aucun ordre exécuté">
        Un ordre s'inscrit ici à la clôture de la bougie qui l'a exécuté.
      </EmptyState>
    );
  }
  return (
    <Table label="Ordres exécutés">
      <TableHead>
        <HeaderCell>Ordre</HeaderCell>
        <HeaderCell numeric>Prix et quantité</HeaderCell>
        <HeaderCell numeric>Résultat après frais</HeaderCell>
      </TableHead>
      <tbody>
        {events.items.map(({ id, event }) => (
          <OrderRow key={id} bot={bot} fill={fillOf(event) as Fill} />
        ))}
      </tbody>
    </Table>
  );
}

function OrderRow({ bot, fill }: Pick<BotView, "bot"> & { fill: Fill }): ReactElement {
  const { symbol, timeZone } = bot;
  const { timeMs, price, quantity, profit, reason } = fill;
  return (
    <Row>
      <Cell>
        {nameFill(fill)}
        <p className="text-faint text-xs">{formatDateTime(timeMs, timeZone)}</p>
      </Cell>
      <Cell numeric>
        {formatQuote(price, symbol)}
        <p className="text-faint text-xs">
          <Private>{formatQuantity(quantity, symbol)}</Private>
        </p>
      </Cell>
      <Cell numeric>
        {profit !== null && (
          <span className={profit > 0 ? "text-gain" : "text-loss"}>
            <Private>{formatProfit(profit, symbol)}</Private>
          </span>
        )}
        {reason && <p className="text-faint text-xs">{EXIT_REASONS[reason]}</p>}
      </Cell>
    </Row>
  );
}

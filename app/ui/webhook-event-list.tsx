import type { ReactElement } from "react";

type Line = [types: string, when: string];

const EVENTS: Line[] = [
  ["alert.fired", "Une de vos alertes se déclenche."],
  ["signal.opened, signal.closed", "Un signal s'ouvre ou se clôt sur un de vos marchés suivis."],
  ["import.completed", "Un fichier entre dans un portefeuille."],
  ["backtest.finished", "Un backtest aboutit ou échoue."],
  ["risk.breached", "Une limite de risque est franchie."],
];

const ORDERS: Line = [
  "order.placed, order.filled, order.cancelled, stop.moved",
  "Un de vos bots fictifs agit.",
];

/** What the webhook of events carries. Orders are left out where the operator has closed them. */
export function EventList({ hasOrders }: { hasOrders: boolean }): ReactElement {
  return (
    <dl className="divide-y text-sm">
      {(hasOrders ? [...EVENTS, ORDERS] : EVENTS).map(([types, when]) => (
        <div key={types} className="grid gap-x-6 gap-y-1 px-4 py-3 sm:grid-cols-[2fr_3fr] sm:px-5">
          <dt className="font-mono text-xs/5">{types}</dt>
          <dd className="text-muted">{when}</dd>
        </div>
      ))}
    </dl>
  );
}

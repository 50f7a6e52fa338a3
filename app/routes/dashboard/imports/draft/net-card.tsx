import type { ReactElement } from "react";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ExactAmount } from "./exact-amount";

export function NetCard({ net }: { net: Record<string, string> }): ReactElement {
  const changes = Object.entries(net).filter(([, quantity]) => quantity !== "0");
  return (
    <Card>
      <CardHeader title="Effet sur vos avoirs" description="Par actif, frais compris." />
      <CardBody className="text-sm">
        {changes.length === 0 && <p className="text-muted">Aucun solde ne change.</p>}
        <ul className="wrap-anywhere gap-x-6 space-y-1.5 sm:columns-2">
          {changes.map(([asset, quantity]) => (
            <li key={asset}>
              <ExactAmount
                asset={asset}
                quantity={quantity}
                sign={quantity.startsWith("-") ? "" : "+"}
              />
            </li>
          ))}
        </ul>
      </CardBody>
    </Card>
  );
}

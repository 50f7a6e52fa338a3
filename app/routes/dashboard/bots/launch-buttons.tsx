import type { ReactElement } from "react";
import { BOTS_PATH } from "~/copy/bots/messages";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";

/** For the page of an open signal. */
export function FollowButton({ seal }: { seal: number }): ReactElement {
  return (
    <ActionButton
      name="follow-signal"
      action={BOTS_PATH}
      fields={{ seal: String(seal) }}
      variant="primary"
      size="md"
    >
      Suivre sur un compte fictif
    </ActionButton>
  );
}

/** For the page of a backtest. Its mode is the one that departs least from the backtest. */
export function LaunchCard({ id, symbols }: { id: string; symbols: string[] }): ReactElement {
  return (
    <Card className="print:hidden">
      <CardHeader
        title="Continuer sur un compte fictif"
        description="Un bot applique ces règles aux prochaines bougies, avec en plus les protections du mode Dynamique."
      />
      <CardBody className="flex flex-wrap gap-2">
        {symbols.map((symbol) => (
          <ActionButton
            key={symbol}
            name="launch-backtest"
            action={BOTS_PATH}
            fields={{ backtest_id: id, symbol, mode: "dynamic" }}
          >
            Lancer un bot sur {symbol}
          </ActionButton>
        ))}
      </CardBody>
    </Card>
  );
}

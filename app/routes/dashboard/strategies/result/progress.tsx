import type { ReactElement } from "react";
import { BACKTEST_FAILURE_TEXTS } from "~/copy/backtests/messages";
import type { Backtest } from "~/services/backtests/rows.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { Notice } from "~/ui/notice";
import { Refresher } from "~/ui/refresher";

/** For a run without a result. */
export function Progress({ backtest }: { backtest: Backtest }): ReactElement {
  const { status, failure, marketsDone, spec } = backtest;
  if (failure) {
    return (
      <Notice tone="error" title="Ce backtest a échoué">
        {BACKTEST_FAILURE_TEXTS[failure]}
      </Notice>
    );
  }
  if (status === "cancelled") {
    return (
      <Notice title="Backtest annulé">Ses réglages sont gardés : vous pouvez le relancer.</Notice>
    );
  }
  const total = spec.symbols.length;
  return (
    <Card>
      <Refresher />
      <CardHeader
        title="Calcul en cours"
        description="Vous pouvez quitter cette page : le résultat sera enregistré."
        actions={<ActionButton name="cancel-backtest">Annuler</ActionButton>}
      />
      <CardBody className="space-y-2">
        <progress
          aria-label="Marchés calculés"
          max={total}
          value={marketsDone}
          className="block h-2 w-full appearance-none overflow-hidden rounded-full bg-raised [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-raised [&::-webkit-progress-value]:bg-accent"
        />
        <p role="status" className="text-muted text-sm">
          {status === "queued"
            ? "En attente de son tour."
            : `Marché ${marketsDone + 1} sur ${total} : ${spec.symbols[marketsDone]}.`}
        </p>
      </CardBody>
    </Card>
  );
}

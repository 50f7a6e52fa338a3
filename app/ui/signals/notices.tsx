import type { ReactElement } from "react";
import { SIGNALS } from "~/copy/signals";
import { Notice } from "../notice";

export function SimulatedRecordNotice(): ReactElement {
  return (
    <Notice tone="warning">
      <strong className="font-medium">Marché simulé.</strong> {SIGNALS.simulated}
    </Notice>
  );
}

export function ReplayedNotice(): ReactElement {
  return (
    <Notice>
      <strong className="font-medium">Historique rejoué.</strong> {SIGNALS.replayed}
    </Notice>
  );
}

export function RiskWarning(): ReactElement {
  return (
    <p className="max-w-4xl text-[0.8125rem]/5 text-muted">
      <strong className="font-medium text-ink">Risque de perte.</strong> {SIGNALS.riskWarning}
    </p>
  );
}

import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { BACKTESTS } from "~/copy/backtests/messages";
import { Notice } from "~/ui/notice";
import { PlansLink } from "~/ui/plans-link";

export function SimulatedNotice(): ReactElement {
  return (
    <Notice tone="warning">
      <strong className="font-medium">Marché simulé.</strong> Ces résultats portent sur des prix
      inventés : ils ne disent rien des vrais marchés.
    </Notice>
  );
}

export function NoPlanNotice(): ReactElement {
  return (
    <Notice>
      {ACCESS.needsPlan("backtests")} Vos backtests enregistrés restent lisibles. <PlansLink />
    </Notice>
  );
}

export function PastWarning(): ReactElement {
  return <p className="max-w-4xl text-[0.8125rem]/5 text-muted">{BACKTESTS.warning}</p>;
}

import { useRouteLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Notice } from "~/ui/notice";
import { PlansLink } from "~/ui/plans-link";
import { TextLink } from "~/ui/text-link";
import type { PlanState } from "./plan-state.server";

/** On a list across markets, says which of them the plan leaves in it. */
export function MarketLimitNotice(): ReactElement | null {
  const markets = useRouteLoaderData<{ plan: PlanState }>("routes/dashboard/layout")?.plan.markets;
  if (!markets) return null;
  return (
    <Notice>
      Votre offre couvre {markets.allowed} marchés suivis :{" "}
      {markets.open.join(", ") || "vous n'en avez encore choisi aucun"}.{" "}
      <TextLink to="/dashboard/markets">Modifier mes favoris</TextLink> · <PlansLink />
    </Notice>
  );
}

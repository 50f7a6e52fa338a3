import { useLoaderData } from "@remix-run/react";
import { ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import { LIMITS_SAVED } from "~/copy/risk/limits";
import { actionFor } from "~/http/action.server";
import { loaderFor } from "~/http/loader.server";
import { type RiskView, readRisk } from "~/services/risk/read.server";
import { setRiskLimits } from "~/services/risk/set-limits.server";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { importPathOf } from "../imports/paths";
import { PortfolioSwitch } from "../ledger/portfolio-switch";
import { AdvancedCards } from "./advanced-cards";
import { ConcentrationCards } from "./concentration-cards";
import { LimitsCard } from "./limits-card";
import { MarketCard } from "./market-card";
import { RiskNotices } from "./notices";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Risk Management", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => readRisk.fromText(ctx, query));

export const action = actionFor("member", {
  async "risk-limits"({ submit }) {
    await submit(setRiskLimits);
    return { notice: { tone: "success", title: LIMITS_SAVED } };
  },
});

export default function RiskPage(): ReactElement {
  const risk = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Risk Management"
        description={`Ce que « ${risk.portfolio.name} » peut perdre, d'après ce que les marchés ont déjà fait.`}
        actions={<PortfolioSwitch {...risk} page="risk" />}
      />
      <RiskNotices risk={risk} />
      {risk.byAsset.shares.length > 0 ? (
        <Figures risk={risk} />
      ) : (
        <Nothing portfolioId={risk.portfolio.id} />
      )}
      <LimitsCard key={risk.portfolio.id} risk={risk} />
    </>
  );
}

function Figures({ risk }: { risk: RiskView }): ReactElement {
  return (
    <>
      <MarketCard risk={risk} />
      <ConcentrationCards risk={risk} />
      <AdvancedCards risk={risk} />
    </>
  );
}

function Nothing({ portfolioId }: { portfolioId: string }): ReactElement {
  return (
    <Card>
      <EmptyState
        icon={ShieldCheck}
        title="Aucun avoir à mesurer"
        action={<ButtonLink to={importPathOf(portfolioId)}>Importer mes opérations</ButtonLink>}
      >
        Le risque se calcule sur les actifs de votre portefeuille qui ont un prix.
      </EmptyState>
    </Card>
  );
}

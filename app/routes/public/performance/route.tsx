import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { SIGNALS } from "~/copy/signals";
import { loaderFor } from "~/http/loader.server";
import { reportFailure } from "~/services/operations/report-failure.server";
import { type Performance, readPerformance } from "~/services/signals/read-performance.server";
import { Notice } from "~/ui/notice";
import { pageMeta } from "~/ui/page-meta";
import { ReplayedNotice, RiskWarning, SimulatedRecordNotice } from "~/ui/signals/notices";
import { PageIntro } from "../parts/page-intro";
import { ClosedSignals, OpenSeals } from "./ledger";
import { LiveRecord, StrategyRecords } from "./records";
import { Section } from "./section";
import { HeadCard, Proof } from "./verification";

export const meta = pageMeta({
  title: "Performance des signaux",
  description:
    "Chaque signal de Vigie est scellé avant son issue, puis révélé. Le registre complet, perdants compris, se télécharge et se vérifie.",
});

/** Tables and links: hydrating them would only cost the reader 110 KB. */
export const handle = "static";

export const loader = loaderFor("anyone", async ({ ctx, query, visit }) => {
  if (visit.isDegraded) return { performance: null };
  try {
    return { performance: await readPerformance.fromText(ctx, query) };
  } catch (error) {
    reportFailure(ctx, "Reading the record failed", error);
    // Keeps this stopgap out of the edge cache.
    visit.isDegraded = true;
    return { performance: null };
  }
});

export default function PerformancePage(): ReactElement {
  const { performance } = useLoaderData<typeof loader>();
  return (
    <>
      <PageIntro
        eyebrow="Performance"
        title="Tous nos signaux, perdants compris"
        lead="Chaque signal est scellé avant que son issue soit connue, puis révélé à sa clôture. Vous n'avez pas à nous croire : le registre se vérifie."
      />
      <div data-static className="site-width space-y-16 pb-24">
        {performance ? (
          <Record {...performance} />
        ) : (
          <Notice tone="warning" title="Le registre est momentanément indisponible">
            Rien n'est perdu. Réessayez dans quelques minutes.
          </Notice>
        )}
        <Section title="Vérifier" lead="Ce que le registre établit, et ce qu'il n'établit pas.">
          {performance && <HeadCard {...performance} />}
          <Proof />
        </Section>
        {performance && (
          <Section title="Le registre">
            <OpenSeals {...performance.sealed} />
            <ClosedSignals {...performance.closed} />
          </Section>
        )}
        {performance?.replayed.overall && (
          <Section title="À part : l'historique rejoué">
            {performance.market === "simulated" && <p className="text-muted">Marché simulé.</p>}
            <ReplayedNotice />
            <StrategyRecords
              title="Par stratégie, sur l'historique rejoué"
              {...performance.replayed}
            />
          </Section>
        )}
        <RiskWarning />
      </div>
    </>
  );
}

function Record({ market, live, curve }: Performance): ReactElement {
  const isSimulated = market === "simulated";
  return (
    <Section
      title={isSimulated ? "Bilan sur le marché simulé" : "Bilan en direct"}
      lead={`${SIGNALS.costs} ${SIGNALS.unitR}`}
    >
      {isSimulated && <SimulatedRecordNotice />}
      <LiveRecord {...live} curve={curve} />
    </Section>
  );
}

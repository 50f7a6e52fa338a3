import { useLoaderData } from "@remix-run/react";
import { Crosshair, ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import { SHELVES, type Shelf } from "~/domain/signals/signal";
import { loaderFor } from "~/http/loader.server";
import { browseSignals, type SignalFilters } from "~/services/signals/browse.server";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { ReplayedNotice, RiskWarning, SimulatedRecordNotice } from "~/ui/signals/notices";
import { SignalTable } from "~/ui/signals/signal-table";
import { Tabs } from "~/ui/tabs";
import { useTimeZone } from "../../root-data";
import { MarketLimitNotice } from "../plan/market-limit-notice";
import { Filters } from "./filters";
import { signalPath } from "./signal-path";
import { StrategiesCard } from "./strategies-card";
import { Summary } from "./summary";

const VIEWS: Readonly<Record<Shelf, { label: string; whenEmpty: string }>> = {
  open: {
    label: "En cours",
    whenEmpty:
      "Un signal paraît ici dans les minutes qui suivent la clôture d'une bougie reçue en direct.",
  },
  closed: {
    label: "Clôturés",
    whenEmpty:
      "Un signal scellé passe ici dès qu'il touche son stop, son objectif ou son échéance.",
  },
  replayed: {
    label: "Historique rejoué",
    whenEmpty: "Les stratégies sont rejouées sur chaque marché dès que ses bougies sont chargées.",
  },
};

export const meta = pageMeta({ title: "Signaux", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => browseSignals.fromText(ctx, query));

export default function SignalsPage(): ReactElement {
  const { market, shelf, filters, symbols, list, records } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  const kept = Object.entries(filters).filter(([, value]) => value);
  const tabs = SHELVES.map((view) => ({
    to: `?${new URLSearchParams([["view", view], ...kept])}`,
    label: VIEWS[view].label,
    current: view === shelf,
  }));
  return (
    <>
      <PageHeader
        title="Signaux"
        description={`${records.strategies.length} stratégies aux règles fixes. Chaque signal en direct est scellé avant que son issue soit connue.`}
        actions={
          <ButtonLink to="/performance" variant="secondary">
            <ShieldCheck />
            Registre public
          </ButtonLink>
        }
      />
      {market === "simulated" && <SimulatedRecordNotice />}
      <RiskWarning />
      <div>
        <Tabs label="Signaux" tabs={tabs} className="max-sm:w-full" />
      </div>
      {shelf === "replayed" && <ReplayedNotice />}
      <MarketLimitNotice />
      <Summary shelf={shelf} records={records} strategy={filters.strategy} />
      <Card>
        <Filters shelf={shelf} filters={filters} symbols={symbols} />
        {list.items.length > 0 ? (
          <SignalTable
            label={VIEWS[shelf].label}
            signals={list.items}
            timeZone={timeZone}
            pathOf={signalPath}
          />
        ) : (
          <NoSignal shelf={shelf} filters={filters} />
        )}
        <PageLinks page={list.page} hasNext={list.hasNext} />
      </Card>
      <StrategiesCard shelf={shelf} strategies={records.strategies} />
    </>
  );
}

function NoSignal({ shelf, filters }: { shelf: Shelf; filters: SignalFilters }): ReactElement {
  if (!Object.values(filters).some(Boolean)) {
    return (
      <EmptyState icon={Crosshair} title="Aucun signal pour l'instant">
        {VIEWS[shelf].whenEmpty}
      </EmptyState>
    );
  }
  const reset = (
    <ButtonLink to={`?view=${shelf}`} variant="secondary">
      Retirer les filtres
    </ButtonLink>
  );
  return (
    <EmptyState icon={Crosshair} title="Aucun signal ne correspond" action={reset}>
      Élargissez les filtres, ou changez d'onglet.
    </EmptyState>
  );
}

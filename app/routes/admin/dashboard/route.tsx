import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatEuros } from "~/copy/billing";
import { formatNumber, plural } from "~/copy/format";
import { loaderFor } from "~/http/loader.server";
import { readOverview } from "~/services/operations/overview.server";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Stat } from "~/ui/stat";
import { AttentionList } from "./attention-list";
import { FeedHealthCard } from "./feed-health";

export const meta = pageMeta({ title: "Administration", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx }) => readOverview(ctx, {}));

export default function AdminDashboard(): ReactElement {
  const { attention, figures, feeds } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Vue d'ensemble"
        description="Ce qui demande votre attention, et les chiffres du site."
      />
      <AttentionList lines={attention} />
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat
          label="Membres"
          value={formatNumber(figures.members)}
          hint={`dont ${formatNumber(figures.newMembers)} depuis 7 jours`}
        />
        <Stat
          label="Essais en cours"
          value={formatNumber(figures.trials)}
          hint={`${plural(figures.unconfirmed, "inscription")} à confirmer`}
        />
        <Stat
          label="Revenu récurrent HT"
          value={formatEuros(figures.recurringCents)}
          hint={plural(figures.payers, "abonné payant", "abonnés payants")}
        />
        <Stat label="Abonnés" value={formatNumber(figures.subscribers)} hint="à la newsletter" />
      </div>
      {feeds && <FeedHealthCard feeds={feeds} />}
    </>
  );
}

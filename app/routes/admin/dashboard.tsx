import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatNumber, plural } from "~/copy/format";
import { loaderFor } from "~/http/loader.server";
import { readOverview } from "~/services/operations/overview.server";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Stat } from "~/ui/stat";
import { FeedHealthCard, FeedNotices, needsAttention } from "./feed-health";
import { MissingDetails } from "./missing-details";

export const meta = pageMeta({ title: "Administration", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx }) => readOverview(ctx, {}));

export default function AdminDashboard(): ReactElement {
  const overview = useLoaderData<typeof loader>();
  const { failedMails, delayedMails, deadJobs, missingDetails, feeds } = overview;
  const isCalm =
    failedMails + delayedMails + deadJobs + missingDetails.length === 0 && !needsAttention(feeds);
  return (
    <>
      <PageHeader
        title="Vue d'ensemble"
        description="Ce qui demande votre attention, et les chiffres du site."
      />
      <div className="space-y-3">
        {isCalm && <Notice tone="success" title="Rien ne demande votre attention." />}
        <MissingDetails details={missingDetails} />
        {feeds && <FeedNotices feeds={feeds} />}
        {delayedMails > 0 && (
          <Notice tone="warning" title={`${plural(delayedMails, "email")} en attente`}>
            L'envoi est retenté automatiquement. Si cela dure, vérifiez RESEND_API_KEY et MAIL_FROM.
          </Notice>
        )}
        {failedMails > 0 && (
          <Notice
            tone="warning"
            title={plural(failedMails, "email abandonné", "emails abandonnés")}
          >
            Le service d'envoi a refusé l'adresse, ou est resté injoignable trois jours.
          </Notice>
        )}
        {deadJobs > 0 && (
          <Notice tone="warning" title={plural(deadJobs, "tâche abandonnée", "tâches abandonnées")}>
            Toutes les tentatives ont échoué. Les journaux du serveur en donnent la cause.
          </Notice>
        )}
      </div>
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat
          label="Membres"
          value={formatNumber(overview.members)}
          hint={`dont ${formatNumber(overview.membersThisWeek)} depuis 7 jours`}
        />
        <Stat label="Inscriptions" value={formatNumber(overview.unconfirmed)} hint="à confirmer" />
        <Stat label="Abonnés" value={formatNumber(overview.subscribers)} hint="à la newsletter" />
        <Stat
          label="Messages"
          value={formatNumber(overview.messagesThisWeek)}
          hint="depuis 7 jours"
        />
      </div>
      {feeds && <FeedHealthCard feeds={feeds} />}
    </>
  );
}

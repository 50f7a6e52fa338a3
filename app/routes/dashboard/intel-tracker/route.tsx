import { redirect } from "@remix-run/cloudflare";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readTracker } from "~/services/intel/read-tracker.server";
import { startScan } from "~/services/intel/scan.server";
import { Refusal } from "~/services/refusal";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Board } from "./board";
import { FearGreedCard } from "./fear-greed-card";
import { MentionsCard } from "./mentions-card";
import { ModeBanner } from "./mode-banner";
import { NewsCard } from "./news-card";
import { ScanButton, ScanReport } from "./scan";
import { Shortcuts } from "./shortcuts";
import { SourcesCard } from "./sources-card";
import { TradesCard } from "./trades-card";
import { useRefresh } from "./use-refresh";

export const meta = pageMeta({ title: "Live Tracker", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => readTracker.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "full-scan"({ submit, url, cookies }) {
    try {
      await submit(startScan);
    } catch (error) {
      if (error instanceof Refusal)
        return redirectWithToast(cookies, url.pathname, error.toToast());
      throw error;
    }
    url.searchParams.set("scan", "1");
    return redirect(url.pathname + url.search);
  },
});

export default function TrackerPage(): ReactElement {
  const tracker = useLoaderData<typeof loader>();
  const [parameters] = useSearchParams();
  const scan = parameters.has("scan") ? tracker.scan : null;
  const isScanning = scan?.isRunning ?? false;
  const { isCutOff } = useRefresh(isScanning ? 1 : 60);
  return (
    <>
      <PageHeader
        title="Live Tracker"
        description="Ce qui bouge et ce qui se dit, avec la source et l'heure de chaque information."
        actions={tracker.mode !== "offline" && <ScanButton isScanning={isScanning} />}
      />
      {isCutOff && (
        <Notice tone="error" title="Connexion perdue">
          Cette page ne se met plus à jour. Elle reprendra d'elle-même.
        </Notice>
      )}
      <ModeBanner {...tracker} />
      {scan && <ScanReport {...tracker} scan={scan} />}
      <Shortcuts />
      <Board {...tracker} />
      <div className="grid items-start gap-4 xl:grid-cols-3">
        <NewsCard {...tracker} />
        <div className="grid min-w-0 items-start gap-4 md:max-xl:grid-cols-2">
          <FearGreedCard {...tracker} />
          <MentionsCard {...tracker} />
          <TradesCard {...tracker} />
          <SourcesCard {...tracker} />
        </div>
      </div>
    </>
  );
}

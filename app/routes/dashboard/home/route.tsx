import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BRIEF } from "~/copy/brief";
import { formatDate } from "~/copy/format";
import { describeEntitlement } from "~/copy/plans";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { hideFirstSteps } from "~/services/home/first-steps.server";
import { readHome } from "~/services/home/read.server";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { OutageNotice } from "../markets/outage-notice";
import { SourceBanner } from "../markets/source-banner";
import { WATCH_HANDLERS } from "../markets/watch-action.server";
import { AskCard } from "./ask-card";
import { BriefCard } from "./brief-card";
import { FirstSteps } from "./first-steps";
import { MarketsCard } from "./markets-card";
import { NoPlanCard } from "./no-plan-card";
import { WealthCard } from "./wealth-card";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Dashboard", isPrivate: true });

const LIST_PARAMETERS = ["search", "sort", "order", "page"];

export const loader = loaderFor("member", async ({ ctx, url }) => {
  if (LIST_PARAMETERS.some((name) => url.searchParams.has(name))) {
    throw redirect(`/dashboard/markets${url.search}`);
  }
  const { entitlement, preferences } = ctx.actor;
  const { currency, timeZone } = preferences;
  const trial = entitlement?.source === "trial" ? entitlement : null;
  return { ...(await readHome(ctx, {})), currency, timeZone, trial };
});

export const action = actionFor("member", {
  ...WATCH_HANDLERS,
  "hide-first-steps": (args) => backWithToast(args, args.submit(hideFirstSteps), BRIEF.stepsHidden),
});

export default function DashboardHome(): ReactElement {
  const { nowMs, wealth, sources, desk, currency, timeZone, trial } =
    useLoaderData<typeof loader>();
  const today = formatDate(nowMs, timeZone);
  return (
    <>
      <PageHeader
        title="Tableau de bord"
        description={trial ? `${today} · ${describeEntitlement(trial, timeZone)}` : today}
      />
      {(desk || !wealth.isEmpty) && <SourceBanner sources={sources} />}
      {desk && <OutageNotice outages={desk.outages} />}
      {desk?.steps && <FirstSteps done={desk.steps} />}
      <div className="grid gap-6 lg:grid-cols-2">
        <WealthCard {...wealth} nowMs={nowMs} canWrite={desk !== null} />
        {desk ? <AskCard symbol={desk.brief.movers[0]?.symbol} /> : <NoPlanCard />}
      </div>
      {desk && <BriefCard {...desk} hasHoldings={!wealth.isEmpty} />}
      {desk && <MarketsCard {...desk} sources={sources} currency={currency} />}
    </>
  );
}

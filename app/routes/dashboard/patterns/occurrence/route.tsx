import { type MetaArgs, type MetaDescriptor, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { PATTERNS } from "~/copy/patterns/messages";
import { PATTERN_TEXTS } from "~/copy/patterns/names";
import { toCandles } from "~/domain/candles/series";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { loaderFor } from "~/http/loader.server";
import { readOccurrence } from "~/services/patterns/read-occurrence.server";
import { PageHeader } from "~/ui/page-header";
import { describePage } from "~/ui/page-meta";
import { useTimeZone } from "../../../root-data";
import { MarketButton } from "../../markets/market-button";
import { SourceBanner } from "../../markets/source-banner";
import { EvidenceCard } from "./evidence-card";
import { ExplanationCard } from "./explanation-card";
import { OccurrenceChart } from "./occurrence-chart";

export function meta(args: MetaArgs<typeof loader>): MetaDescriptor[] {
  const { data } = args;
  const title = data
    ? `${PATTERN_TEXTS[data.occurrence.pattern].name} sur ${data.symbol}`
    : "Figure";
  return describePage(args, { title, isPrivate: true });
}

export const loader = loaderFor("member", async ({ ctx, params }) => {
  const { series, ...view } = await readOccurrence.fromText(ctx, params);
  return { ...view, timeframe: series.timeframe, candles: toCandles(series) };
});

export default function OccurrencePage(): ReactElement {
  const view = useLoaderData<typeof loader>();
  const { symbol, timeframe, source, occurrence } = view;
  const confirmed = formatDateTime(occurrence.timeMs + TIMEFRAME_MS[timeframe], useTimeZone());
  return (
    <>
      <PageHeader
        back={{ to: "/dashboard/patterns", label: "Pattern Detection" }}
        title={PATTERN_TEXTS[occurrence.pattern].name}
        description={`${symbol} · ${TIMEFRAME_NAMES[timeframe]} · figure confirmée à la clôture du ${confirmed}`}
        actions={<MarketButton symbol={symbol} timeframe={timeframe} />}
      />
      <SourceBanner sources={[source]} />
      <OccurrenceChart {...view} />
      <div className="grid items-start gap-6 xl:grid-cols-2">
        <ExplanationCard {...view} />
        <EvidenceCard {...view} />
      </div>
      <p className="text-faint text-xs/5">{PATTERNS.warning}</p>
    </>
  );
}

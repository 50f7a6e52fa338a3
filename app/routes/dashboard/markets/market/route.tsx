import { type MetaArgs, type MetaDescriptor, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import { readMarket } from "~/services/markets/read-market.server";
import { PageHeader } from "~/ui/page-header";
import { describePage } from "~/ui/page-meta";
import { NewAlertLink } from "../../alerts/new-alert-link";
import { MarketPatterns } from "../../patterns/market-patterns";
import { TicketLink } from "../../ticket/ticket-link";
import { TICKET_PATH, withValues } from "../../ticket/ticket-path";
import { SourceBanner } from "../source-banner";
import { watchAction } from "../watch-action.server";
import { WatchButton } from "../watch-button";
import { ChartCard } from "./chart-card";
import { IndicatorsCard } from "./indicators-card";
import { LagNotice } from "./lag-notice";
import { LevelsCard } from "./levels-card";
import { OriginsNote } from "./origins-note";
import { PositionCard } from "./position-card";
import { PriceSummary } from "./price-summary";
import { ReadingCard } from "./reading-card";
import { type StudyData, toStudyData } from "./study-data";

export function meta(args: MetaArgs<typeof loader>): MetaDescriptor[] {
  return describePage(args, { title: args.data?.market.symbol ?? "Marché", isPrivate: true });
}

export const loader = loaderFor("member", async ({ ctx, query, params }) => {
  const { study, ...view } = await readMarket.fromText(ctx, { ...query, ...params });
  return { ...view, study: study && toStudyData(study) };
});

export const action = watchAction;

export default function MarketPage(): ReactElement {
  const { market, timeframe, study } = useLoaderData<typeof loader>();
  const { symbol, name, quote, source } = market;
  return (
    <>
      <PageHeader
        back={{ to: "/dashboard", label: "Marchés" }}
        title={
          <>
            {name}{" "}
            <span className="whitespace-nowrap font-normal text-base text-muted">{symbol}</span>
          </>
        }
        actions={
          <>
            <TicketLink to={withValues(TICKET_PATH, { asset: market.base })} />
            <NewAlertLink market={symbol} />
            <WatchButton {...market} />
          </>
        }
      />
      <PriceSummary market={market} />
      <SourceBanner sources={[study?.source ?? source]} />
      {study && <LagNotice analysis={study.analysis} latestMs={market.asOfMs} />}
      <ChartCard symbol={symbol} timeframe={timeframe} study={study} />
      {study && <OriginsNote origins={study.origins} />}
      {study && <Findings symbol={symbol} study={study} quote={quote} />}
    </>
  );
}

type FindingsProps = { symbol: string; study: StudyData; quote: string };

function Findings({ symbol, study, quote }: FindingsProps): ReactElement {
  return (
    <div className="grid items-start gap-6 xl:grid-cols-[3fr_2fr]">
      <div className="min-w-0 space-y-6">
        <ReadingCard study={study} quote={quote} />
        <LevelsCard analysis={study.analysis} />
      </div>
      <div className="min-w-0 space-y-6">
        <MarketPatterns
          symbol={symbol}
          timeframe={study.analysis.timeframe}
          patterns={study.patterns}
        />
        <IndicatorsCard indicators={study.indicators} />
        <PositionCard position={study.position} />
      </div>
    </div>
  );
}

import { type MetaArgs, type MetaDescriptor, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Timeframe } from "~/domain/candles/timeframe";
import { loaderFor } from "~/http/loader.server";
import type { Quote } from "~/services/markets/quotes.server";
import { readMarket, readQuote } from "~/services/markets/read-market.server";
import { findMarketLock } from "~/services/watchlist/open-markets.server";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { describePage } from "~/ui/page-meta";
import { PlansLink } from "~/ui/plans-link";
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
  const { symbol = "" } = params;
  const lock = findMarketLock(ctx.actor, symbol);
  if (lock) return { market: await readQuote(ctx, { symbol }), lock: lock.message };
  const { study, ...view } = await readMarket.fromText(ctx, { ...query, ...params });
  return { ...view, study: study && toStudyData(study) };
});

export const action = watchAction;

export default function MarketPage(): ReactElement {
  const view = useLoaderData<typeof loader>();
  const { market } = view;
  const { symbol, name, source } = market;
  return (
    <>
      <PageHeader
        back={{ to: "/dashboard/markets", label: "Marchés" }}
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
      {"lock" in view ? (
        <>
          <SourceBanner sources={[source]} />
          <Notice title="Ce marché ne fait pas partie de vos marchés suivis">
            {view.lock} <PlansLink />
          </Notice>
        </>
      ) : (
        <Analysis {...view} />
      )}
    </>
  );
}

type AnalysisProps = { market: Quote; timeframe: Timeframe; study: StudyData | null };

function Analysis({ market, timeframe, study }: AnalysisProps): ReactElement {
  const { symbol, quote, source, asOfMs } = market;
  return (
    <>
      <SourceBanner sources={[study?.source ?? source]} />
      {study && <LagNotice analysis={study.analysis} latestMs={asOfMs} />}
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

import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { SOURCE_NAMES, TIMEFRAME_NAMES } from "~/copy/markets";
import { writeReasons } from "~/copy/signal-reasons";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import { toPlainColumns } from "~/domain/candles/series";
import { loaderFor } from "~/http/loader.server";
import { readSignal } from "~/services/signals/read-signal.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { PageHeader } from "~/ui/page-header";
import { describePage } from "~/ui/page-meta";
import { ReplayedNotice, RiskWarning, SimulatedRecordNotice } from "~/ui/signals/notices";
import { RecordTable } from "~/ui/signals/record-table";
import { SideBadge } from "~/ui/signals/signal-table";
import { useTimeZone } from "../../../root-data";
import { FollowButton } from "../../bots/launch-buttons";
import { MarketButton } from "../../markets/market-button";
import { SourceBanner } from "../../markets/source-banner";
import { TicketLink } from "../../ticket/ticket-link";
import { signalTicketPath } from "../../ticket/ticket-path";
import { Levels } from "./levels";
import { SealCard } from "./seal-card";
import { SignalChart } from "./signal-chart";

export const meta: MetaFunction<typeof loader> = (args) =>
  describePage(args, {
    title: `Signal ${args.data?.signal.symbol ?? "introuvable"}`,
    isPrivate: true,
  });

export const loader = loaderFor("member", async ({ ctx, params }) => {
  const { series, ...found } = await readSignal.fromText(ctx, params);
  return {
    ...found,
    columns: toPlainColumns(series),
    reasons: writeReasons(found.signal),
  };
});

export default function SignalPage(): ReactElement {
  const { signal, source, columns, reasons, seal, reveal, records } =
    useLoaderData<typeof loader>();
  const { symbol, timeframe, strategy, version } = signal;
  const { name, idea } = STRATEGY_TEXTS[strategy];
  const issued = formatDateTime(signal.issuedAtMs, useTimeZone());
  const recordLines = [
    { key: "live", title: "En direct", record: records.live },
    { key: "replayed", title: "Historique rejoué", record: records.replayed },
  ];
  return (
    <>
      <PageHeader
        back={{ to: `/dashboard/signals?view=${signal.shelf}`, label: "Signaux" }}
        title={
          <span className="flex items-center gap-3 tracking-normal">
            {symbol} <SideBadge side={signal.side} />
          </span>
        }
        description={`${name} (v${version}), le ${issued}. Bougies de ${TIMEFRAME_NAMES[timeframe]}, source : ${SOURCE_NAMES[source]}.`}
        actions={
          <>
            <TicketLink to={signalTicketPath(signal)} />
            <MarketButton symbol={symbol} timeframe={timeframe} />
            {signal.sealSeq && !signal.outcome && <FollowButton seal={signal.sealSeq} />}
          </>
        }
      />
      {seal && source === "simulation" ? (
        <SimulatedRecordNotice />
      ) : (
        <SourceBanner sources={[source]} />
      )}
      {!seal && <ReplayedNotice />}
      <Levels signal={signal} />
      <Card>
        <SignalChart signal={signal} columns={columns} />
      </Card>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Card>
          <CardHeader title="Pourquoi ce signal" description={idea} />
          <CardBody>
            <ul className="list-disc space-y-2 pl-4 text-sm/6 marker:text-accent">
              {reasons.map((reason) => (
                <li key={reason}>{reason}</li>
              ))}
            </ul>
          </CardBody>
        </Card>
        <Card>
          <CardHeader
            title="Bilan de cette stratégie"
            description="Tous marchés confondus, après frais."
          />
          <RecordTable label="Bilan de cette stratégie" heading="Origine" lines={recordLines} />
        </Card>
      </div>
      {seal && <SealCard seal={seal} reveal={reveal} />}
      <RiskWarning />
    </>
  );
}

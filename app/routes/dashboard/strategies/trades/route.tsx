import { type MetaFunction, useLoaderData } from "@remix-run/react";
import { Download, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { seriesLength, toPlainColumns } from "~/domain/candles/series";
import { loaderFor } from "~/http/loader.server";
import { readMarketTrades } from "~/services/backtests/read-trades.server";
import { buttonClass } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { describePage } from "~/ui/page-meta";
import { Tabs } from "~/ui/tabs";
import { BacktestHeader } from "../backtest-header";
import { backtestPath } from "../paths";
import { DealTable } from "./deal-table";
import { TradesChart } from "./trades-chart";

export const meta: MetaFunction<typeof loader> = (args) =>
  describePage(args, {
    title: `Trades : ${args.data?.backtest.name ?? "backtest"}`,
    isPrivate: true,
  });

export const loader = loaderFor("member", async ({ ctx, params, query }) => {
  const { series, ...found } = await readMarketTrades.fromText(ctx, { ...query, ...params });
  return { ...found, columns: seriesLength(series) > 0 ? toPlainColumns(series) : null };
});

export default function TradesPage(): ReactElement {
  const { backtest, rank, deals, shown, columns } = useLoaderData<typeof loader>();
  const { id, spec } = backtest;
  const tabs = spec.symbols.map((symbol, i) => ({
    to: `?market=${i}`,
    label: symbol,
    current: i === rank,
  }));
  const download = (
    <a
      href={`${backtestPath(id)}/trades.csv`}
      className={buttonClass({ variant: "secondary", size: "sm" })}
    >
      <Download />
      Tous les trades en CSV
    </a>
  );
  return (
    <>
      <BacktestHeader backtest={backtest} current="trades" />
      {tabs.length > 1 && <Tabs label="Marché" tabs={tabs} className="w-fit" />}
      {columns && (
        <Card>
          <TradesChart timeframe={spec.timeframe} columns={columns} deals={shown} />
        </Card>
      )}
      <Card>
        <CardHeader
          title={`Trades sur ${spec.symbols[rank]}`}
          description="Les plus récents d'abord, datés de l'ouverture de leur bougie. Une date d'entrée mène au trade sur le graphique."
          actions={download}
        />
        {deals.items.length === 0 ? (
          <EmptyState icon={SearchX} title="Aucun trade">
            Allongez la période, ou assouplissez les conditions d'entrée.
          </EmptyState>
        ) : (
          <DealTable spec={spec} deals={deals.items} />
        )}
        <PageLinks page={deals.page} hasNext={deals.hasNext} />
      </Card>
    </>
  );
}

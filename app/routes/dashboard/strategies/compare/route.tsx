import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BACKTESTS } from "~/copy/backtests/messages";
import { describeRecipe } from "~/copy/describe-recipe";
import { formatPercent } from "~/copy/format";
import { BACKTEST_LIMITS } from "~/domain/backtests/spec";
import { loaderFor } from "~/http/loader.server";
import { readComparedBacktests } from "~/services/backtests/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { LineChart } from "~/ui/charts/line-chart";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { PastWarning, SimulatedNotice } from "../notices";
import { BACK_TO_BACKTESTS } from "../paths";
import { ComparisonTable, letterOf } from "./comparison-table";

export const meta = pageMeta({ title: "Comparer des backtests", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, url }) => {
  const found = await readComparedBacktests(ctx, { ids: url.searchParams.getAll("id") });
  if (found.length < 2 || found.length > BACKTEST_LIMITS.compared) return [];
  return found.map(({ report, ...backtest }) => ({
    ...backtest,
    settings: describeRecipe(backtest.spec.recipe),
    heldOutChange: report?.trust.heldOut.change ?? null,
    points: (report?.points ?? []).map(({ timeMs, equity }) => ({
      timeMs,
      value: equity / backtest.spec.capital - 1,
    })),
  }));
});

const TONES = ["accent", "series-2", "series-3", "series-1"] as const;

export default function ComparePage(): ReactElement {
  const backtests = useLoaderData<typeof loader>();
  if (backtests.length === 0) {
    return (
      <>
        <PageHeader title="Comparer des backtests" back={BACK_TO_BACKTESTS} />
        <Notice>{BACKTESTS.chooseCompared}</Notice>
      </>
    );
  }
  const periods = new Set(backtests.map(({ spec }) => `${spec.fromMs} ${spec.toMs}`));
  const curves = backtests.map(({ name, points }, rank) => ({
    label: `${letterOf(rank)}. ${name}`,
    tone: TONES[rank] ?? TONES[0],
    points,
  }));
  return (
    <>
      <PageHeader
        title="Comparer des backtests"
        description="Garder le meilleur de plusieurs essais flatte toujours son résultat : regardez d'abord la période mise de côté."
        back={BACK_TO_BACKTESTS}
      />
      {backtests.some(({ isSimulated }) => isSimulated) && <SimulatedNotice />}
      {periods.size > 1 && (
        <Notice>
          Ces backtests ne couvrent pas la même période : leurs rendements ne se comparent pas
          directement.
        </Notice>
      )}
      <Card>
        <CardHeader title="Rendement depuis le départ" />
        <CardBody>
          <LineChart
            label="Le rendement de chaque backtest au fil du temps."
            timeZone="UTC"
            heightClass="h-72"
            formatValue={(value) => formatPercent(value, { decimals: 0, signed: true })}
            curves={curves}
          />
        </CardBody>
      </Card>
      <Card>
        <ComparisonTable backtests={backtests} />
      </Card>
      <PastWarning />
    </>
  );
}

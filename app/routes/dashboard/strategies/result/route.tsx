import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BACKTESTS } from "~/copy/backtests/messages";
import { VERDICT_TEXTS } from "~/copy/backtests/verdicts";
import { describeRecipe } from "~/copy/describe-recipe";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { cancelBacktest, deleteBacktest, renameBacktest } from "~/services/backtests/change.server";
import { readBacktest } from "~/services/backtests/read.server";
import { Notice } from "~/ui/notice";
import { describePage } from "~/ui/page-meta";
import { LaunchCard } from "../../bots/launch-buttons";
import { BacktestHeader } from "../backtest-header";
import { PastWarning } from "../notices";
import { backtestPath, STRATEGIES_PATH } from "../paths";
import { toneOf } from "../status-badge";
import { CurvesCard } from "./curves-card";
import { Figures } from "./figures";
import { HeldOutCard } from "./held-out-card";
import { IntervalsCard } from "./intervals-card";
import { MarketsCard } from "./markets-card";
import { MonthsCard } from "./months-card";
import { NeighboursCard } from "./neighbours-card";
import { Progress } from "./progress";
import { SettingsCard } from "./settings-card";

export const meta: MetaFunction<typeof loader> = (args) =>
  describePage(args, {
    title: args.data?.backtest.name ?? "Backtest introuvable",
    isPrivate: true,
  });

export const loader = loaderFor("member", async ({ ctx, params }) => {
  const backtest = await readBacktest.fromText(ctx, params);
  return { backtest, settings: describeRecipe(backtest.spec.recipe) };
});

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  "cancel-backtest": (args) =>
    backWithToast(args, args.submit(cancelBacktest, args.params), BACKTESTS.cancelled),
  async "rename-backtest"({ submit, params, cookies }) {
    await submit(renameBacktest, params);
    return redirectWithToast(cookies, backtestPath(String(params.id)), BACKTESTS.renamed);
  },
  async "delete-backtest"({ submit, params, cookies }) {
    await submit(deleteBacktest, params);
    return redirectWithToast(cookies, STRATEGIES_PATH, BACKTESTS.deleted);
  },
});

export default function BacktestPage(): ReactElement {
  const { backtest, settings } = useLoaderData<typeof loader>();
  const { spec, summary, report } = backtest;
  return (
    <>
      <BacktestHeader backtest={backtest} current="result" />
      {summary && report ? (
        <>
          <Notice tone={toneOf(summary.verdict)} title={VERDICT_TEXTS[summary.verdict].title}>
            {VERDICT_TEXTS[summary.verdict].explanation}
          </Notice>
          <Figures summary={summary} quote={spec.quote} />
          <CurvesCard points={report.points} quote={spec.quote} />
          <div className="grid gap-4 xl:grid-cols-2">
            <HeldOutCard spec={spec} trust={report.trust} />
            <IntervalsCard summary={summary} intervals={report.trust.intervals} />
          </div>
          <NeighboursCard trust={report.trust} />
          <MonthsCard months={report.months} />
          <MarketsCard backtest={backtest} markets={report.markets} />
          <LaunchCard id={backtest.id} symbols={spec.symbols} />
        </>
      ) : (
        <Progress backtest={backtest} />
      )}
      <SettingsCard backtest={backtest} settings={settings} />
      <PastWarning />
    </>
  );
}

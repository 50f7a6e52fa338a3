import { RotateCw } from "lucide-react";
import type { ReactElement } from "react";
import { describeScope } from "~/copy/backtests/describe";
import type { Backtest } from "~/services/backtests/rows.server";
import { ButtonLink } from "~/ui/button";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";
import { SimulatedNotice } from "./notices";
import { BACK_TO_BACKTESTS, backtestPath, STRATEGIES_PATH } from "./paths";

type BacktestHeaderProps = { backtest: Backtest; current: "result" | "trades" };

export function BacktestHeader({ backtest, current }: BacktestHeaderProps): ReactElement {
  const { id, name, spec, status, isSimulated } = backtest;
  const tabs = [
    { to: backtestPath(id), label: "Résultats", current: current === "result" },
    { to: `${backtestPath(id)}/trades`, label: "Trades", current: current === "trades" },
  ];
  return (
    <>
      <PageHeader
        back={BACK_TO_BACKTESTS}
        title={<span className="wrap-anywhere">{name}</span>}
        description={`${describeScope(spec)}.`}
        actions={
          <>
            {status === "done" && <Tabs label="Vues du backtest" tabs={tabs} />}
            <ButtonLink to={`${STRATEGIES_PATH}/new?copy=${id}`} variant="secondary">
              <RotateCw />
              Modifier et relancer
            </ButtonLink>
          </>
        }
      />
      {isSimulated && <SimulatedNotice />}
    </>
  );
}

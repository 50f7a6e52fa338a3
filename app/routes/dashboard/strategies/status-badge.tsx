import type { ReactElement } from "react";
import { BACKTEST_STATUS_LABELS } from "~/copy/backtests/messages";
import { VERDICT_TEXTS } from "~/copy/backtests/verdicts";
import type { Verdict } from "~/domain/backtests/verdict";
import type { Backtest } from "~/services/backtests/rows.server";
import { Badge } from "~/ui/badge";

export function toneOf(verdict: Verdict): "success" | "info" | "warning" {
  if (verdict === "holds-up") return "success";
  return verdict === "regular-buying" || verdict === "behind-hold" ? "info" : "warning";
}

/** The verdict of a run that is done, and the state of any other. */
export function StatusBadge({ backtest }: { backtest: Backtest }): ReactElement {
  const { status, summary } = backtest;
  if (summary) {
    return <Badge tone={toneOf(summary.verdict)}>{VERDICT_TEXTS[summary.verdict].title}</Badge>;
  }
  const tone = status === "failed" ? "error" : status === "cancelled" ? "neutral" : "accent";
  return <Badge tone={tone}>{BACKTEST_STATUS_LABELS[status]}</Badge>;
}

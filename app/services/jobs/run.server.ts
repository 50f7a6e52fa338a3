import type { Job } from "~/platform/queue.server";
import { deliverAlertMessage, sweepAlertMessages } from "../alerts/delivery/deliver.server";
import { checkEventAlerts } from "../alerts/firing/check-events.server";
import { warnOfLateFeeds } from "../alerts/warn-late-feeds.server";
import { playBacktest, sweepBacktests } from "../backtests/jobs.server";
import { remindEndingTrials } from "../billing/remind-trials.server";
import { carryOutRequest } from "../billing/requests/carry-out.server";
import { sweepBilling } from "../billing/sweep.server";
import { reconcileCustomer } from "../billing/sync/sync-customer.server";
import { runBots } from "../bots/running/run.server";
import { sweepBots } from "../bots/running/sweep.server";
import { sendDueBriefs } from "../brief/send-due.server";
import { sendCampaignBatch, sweepCampaigns } from "../campaigns/send.server";
import { scoreIdeas } from "../community/score-ideas.server";
import type { Context } from "../context.server";
import { eraseEndedDemos } from "../demo/erase-ended.server";
import { refreshMarkets } from "../feeds/refresh.server";
import { recordHealth } from "../health/record.server";
import { refreshSource } from "../intel/refresh-source.server";
import { sweepIntel } from "../intel/sweep.server";
import { advanceSimulation } from "../markets/advance-simulation.server";
import { announceReports } from "../monthly-report/announce.server";
import { deliverMail } from "../outbox/deliver.server";
import { sweepOutbox } from "../outbox/sweep.server";
import { deliverWebhooks, sweepWebhooks } from "../outgoing-webhooks/deliver.server";
import { measurePatterns } from "../patterns/measure.server";
import { checkRiskLimits } from "../risk/check-limits.server";
import { refreshFigures } from "../settings/public-figures.server";
import { publishHead } from "../signals/publish-head.server";
import { scanDueSeries } from "../signals/scan-due.server";
import { absorbTicks } from "../ticks/absorb.server";
import { followPrices } from "../ticks/follow.server";
import { publishDelivery } from "../webhooks/publish.server";
import { purgeExpired } from "./purge.server";
import { takeMeasurements } from "./take-measurements.server";

export function runJob(ctx: Context, job: Job): Promise<unknown> {
  switch (job.kind) {
    case "send-mail":
      return deliverMail(ctx, job);
    case "send-campaign":
      return sendCampaignBatch(ctx, job);
    case "sweep-campaigns":
      return sweepCampaigns(ctx, {});
    case "follow-prices":
      return followPrices(ctx, {});
    case "refresh-markets":
      return refreshMarkets(ctx, {});
    case "ticks":
      return absorbTicks(ctx, job);
    case "refresh-figures":
      return refreshFigures(ctx, {});
    case "sweep-outbox":
      return sweepOutbox(ctx, {});
    case "advance-simulation":
      return advanceSimulation(ctx, {});
    case "advance-signals":
      return scanDueSeries(ctx, {}).then(() => publishHead(ctx, {}));
    case "play-backtest":
      return playBacktest(ctx, job);
    case "sweep-backtests":
      return sweepBacktests(ctx, {});
    case "measure-patterns":
      return measurePatterns(ctx, {});
    case "score-ideas":
      return scoreIdeas(ctx, {});
    case "sweep-intel":
      return sweepIntel(ctx, {});
    case "refresh-source":
      return refreshSource(ctx, job);
    case "publish-delivery":
      return publishDelivery(ctx, job);
    case "send-alert":
      return deliverAlertMessage(ctx, job);
    case "send-webhooks":
      return deliverWebhooks(ctx, job);
    case "sweep-webhooks":
      return sweepWebhooks(ctx, {});
    case "sweep-bots":
      return sweepBots(ctx, {});
    case "run-bots":
      return runBots(ctx, job);
    case "check-alerts":
      return checkEventAlerts(ctx, {});
    case "sweep-alerts":
      return sweepAlertMessages(ctx, {}).then(() => warnOfLateFeeds(ctx, {}));
    case "check-risk-limits":
      return checkRiskLimits(ctx, {});
    case "send-briefs":
      return sendDueBriefs(ctx, {});
    case "announce-reports":
      return announceReports(ctx, {});
    case "sweep-billing":
      return sweepBilling(ctx, {}).then(() => remindEndingTrials(ctx, {}));
    case "sync-customer":
      return reconcileCustomer(ctx, job);
    case "carry-out-request":
      return carryOutRequest(ctx, job);
    case "record-health":
      return recordHealth(ctx, job);
    case "take-measurements":
      return takeMeasurements(ctx, {});
    case "purge":
      return purgeExpired(ctx, {}).then(() => eraseEndedDemos(ctx, {}));
  }
}

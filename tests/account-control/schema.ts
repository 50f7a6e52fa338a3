import { is } from "drizzle-orm";
import { SQLiteTable } from "drizzle-orm/sqlite-core";

const modules = Object.values(import.meta.glob<object>("../../db/schema/*.ts", { eager: true }));

export const TABLES = modules
  .flatMap(Object.values)
  .filter((each): each is SQLiteTable => is(each, SQLiteTable));

/** The tables that hold nothing about any member. Every other belongs in `MEMBER_DATA`. */
export const IMPERSONAL = `
  settings throttles batch_guards alert_events import_failures
  price_kind markets market_series candle_chunks euro_rates history_files courses
  announcements campaigns heartbeat health_days
  providers listings backfills latest_quotes
  recent_patterns pattern_summaries pattern_evidence
  signals signal_chain signal_scans signal_records replay_refresh head_publications
  model_runs instruction_versions
  strategy_versions strategy_trades
  intel_sources news news_assets social_mentions large_trades fear_greed
  billing_losses recurring_moves stripe_events payout_batches
  measurements retention_runs funnel_days feature_months
  webhook_sources webhook_deliveries
`
  .trim()
  .split(/\s+/);

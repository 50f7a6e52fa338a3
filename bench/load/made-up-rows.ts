import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { PLANS } from "~/domain/plans";

const MONTH_MS = 30 * DAY_MS;
const TEXT = "'Texte fictif, de la longueur habituelle, écrit pour le banc de charge.'";
const PLAN = "case when rank < 1 then 'enterprise' when rank < 4 then 'pro' else 'starter' end";
const PRICE = `case when rank < 1 then ${PLANS.enterprise.priceCents}
  when rank < 4 then ${PLANS.pro.priceCents} else ${PLANS.starter.priceCents} end`;
/** Each member of a hundred is referred by its first. */
const SPONSOR = "printf('%08x', cohort * 100) || substr(id, 9)";
const SPONSOR_CODE = "'CODE' || (cohort * 100)";

type Share = {
  /** Of the members. */
  percent: number;
  /** Rows for each of them, numbered by `n`. */
  times?: number;
  /** Joins one of the markets, as `symbol`, `base` and `price`. */
  market?: string;
  where?: string;
};

function insert(table: string, share: Share, values: Record<string, string | number>): string {
  const { percent, times = 1, market, where = "true" } = share;
  const join = market ? `join listed on place = (${market}) % (select count(*) from listed)` : "";
  return `insert or ignore into ${table} (${Object.keys(values)}) select ${Object.values(values)}
    from m cross join (select value as n from generate_series(0, ${times - 1})) ${join}
    where rank < ${percent} and ${where}`;
}

/** Statements over the temporary tables `m` and `listed` of `populate`. */
export function madeUpRows(nowMs: number): string[] {
  return [accounts, alerts, billing, affiliates, community, support, extras].flatMap((part) =>
    part(nowMs),
  );
}

function accounts(nowMs: number): string[] {
  const all = { percent: 100 };
  const trialEnd = `joined + ${14 * DAY_MS}`;
  // biome-ignore format: one table a line
  return [
    insert("users", all, { id: "id", email: "email", password_hash: "hex(zeroblob(48))", created_at_ms: "joined", confirmed_at_ms: "joined" }),
    insert("profiles", all, { id: "id", display_name: "'Membre ' || i" }),
    insert("user_roles", all, { user_id: "id", role: "'user'" }),
    insert("entitlements", all, { user_id: "id", source: "'trial'", plan: "'pro'", ends_at_ms: trialEnd, reminded_at_ms: `iif(${trialEnd} < ${nowMs + 3 * DAY_MS}, joined, null)` }),
    insert("sessions", { percent: 40 }, { id_hash: "prefix || hex(zeroblob(28))", user_id: "id", created_at_ms: "lately", expires_at_ms: `lately + ${MONTH_MS}` }),
    insert("email_tokens", { ...all, where: `joined > ${nowMs - MONTH_MS}` }, { hash: "id", user_id: "id", purpose: "'confirm-email'", expires_at_ms: "joined", spent_at_ms: "joined" }),
    insert("email_changes", { percent: 1 }, { id: "id", user_id: "id", old_email: "'ancien-' || email", new_email: "email", token_hash: "id", status: "'done'", expires_at_ms: "lately" }),
    insert("two_factors", { percent: 5, where: "rank > 0" }, { user_id: "id", secret: "''", enabled_at_ms: "joined" }),
    insert("recovery_codes", { percent: 5, times: 10, where: "rank > 0" }, { user_id: "id", hash: "n" }),
    insert("failed_sign_ins", { percent: 10 }, { user_id: "id", cause: "'password'", at_ms: "lately" }),
    insert("audit_log", { ...all, times: 3, where: `joined > ${nowMs - 365 * DAY_MS}` }, { at_ms: "joined + n", actor_id: "id", subject_id: "id", action: "iif(n, 'account.signed-in', 'account.confirmed')" }),
    insert("watchlist", { ...all, times: 2, market: "i + cohort + n * 7" }, { user_id: "id", asset: "base", added_at_ms: "joined + 1" }),
    insert("watchlist", { percent: 80 }, { user_id: "id", asset: "'BTC'", added_at_ms: "joined" }),
    insert("notifications", { percent: 40, times: 10 }, { user_id: "id", title: "'Alerte fictive'", body: TEXT, path: "'/dashboard'", created_at_ms: "lately", read_at_ms: "iif(n < 7, lately, null)" }),
  ];
}

/** Members whose plan has ended leave their alerts on. None of these fires by itself. */
function alerts(nowMs: number): string[] {
  const alert = (name: string, topic: string, target: string, rule: string) => ({
    id: `id || '-${name}'`,
    user_id: "id",
    rule,
    topic: `'${topic}'`,
    target,
    repeat: "'24h'",
    channels: `'["email"]'`,
    is_urgent: 0,
    status: "'active'",
    armed_at_ms: "joined",
    created_at_ms: "joined",
  });
  const fired = { percent: 10, times: 10 };
  const firing = "id || '-' || n";
  // biome-ignore format: one table a line
  return [
    insert("alerts", { percent: 30, market: "i + cohort" }, { ...alert("price", "ticks", "symbol", "json_object('kind', 'price', 'way', 'up', 'level', price * 2)"), wake_above: "price * 2" }),
    insert("alerts", { percent: 20 }, alert("move", "1h", "'watchlist'", `'{"kind":"move","way":"any","percent":50,"window":"1h"}'`)),
    insert("alerts", { percent: 10 }, alert("signal", "signal", "'watchlist'", `'{"kind":"signal","strategy":"any","side":"any","timeframe":"1d"}'`)),
    insert("alert_firings", fired, { id: firing, user_id: "id", alert_id: "id || '-price'", event_key: "n", event_at_ms: `lately - ${DAY_MS}`, subject: "'BTC-USDT'", title: "'Alerte fictive'", body: TEXT, path: "'/dashboard'", is_urgent: 0, fired_at_ms: "lately" }),
    insert("alert_messages", fired, { id: firing, firing_id: firing, channel: "'email'", status: "'in-outbox'", expires_at_ms: "lately" }),
    insert("outbox", fired, { id: firing, letter: `json_object('kind', 'alert', 'messageId', ${firing})`, status: "'sent'", attempts: 1, due_at_ms: "lately", created_at_ms: "lately" }),
    insert("alert_tallies", { percent: 10 }, { user_id: "id", month: "strftime('%Y-%m', joined / 1000, 'unixepoch')", subject: "'BTC'", count: 10 }),
    insert("alert_channels", { percent: 5 }, { user_id: "id", channel: "'discord'", label: "'…abcd'" }),
    insert("quiet_hours", { percent: 2, where: "rank > 0" }, { user_id: "id", starts_at: "'03:00'", ends_at: "'03:01'" }),
    insert("brief_subscriptions", { percent: 5 }, { user_id: "id", hour: 8, due_at_ms: nowMs + DAY_MS }),
  ];
}

/** 15 % have subscribed, and 10 % still do, with an invoice for each month up to twelve. */
function billing(nowMs: number): string[] {
  const customers = { percent: 15 };
  const paidAt = `lately - n * ${MONTH_MS}`;
  const invoices = {
    percent: 15,
    times: 12,
    where: `${paidAt} >= joined and (rank < 10 or n = 11)`,
  };
  const subscription = "'sub_' || prefix";
  const end = `lately + iif(rank < 10, ${MONTH_MS + DAY_MS}, 0)`;
  // biome-ignore format: one table a line
  return [
    insert("entitlements", customers, { user_id: "id", source: "'subscription'", plan: PLAN, ends_at_ms: end }),
    insert("billing_customers", customers, { id: "'cus_' || prefix", user_id: "id", sync_due_at_ms: nowMs + DAY_MS }),
    insert("billing_subscriptions", customers, { id: subscription, user_id: "id", item_id: "prefix", plan: PLAN, price_cents: PRICE, state: "iif(rank < 10, 'active', 'ended')", started_at_ms: "joined", period_start_ms: "lately", period_end_ms: end, ends_at_ms: "iif(rank < 10, null, lately)" }),
    insert("billing_invoices", invoices, { id: "'in_' || prefix || n", user_id: "id", subscription_id: subscription, number: "prefix || n", state: "'paid'", total_cents: PRICE, paid_cents: PRICE, paid_tax_cents: `${PRICE} / 6`, refunded_cents: 0, disputed_cents: 0, has_failed: "i % 97 = 0", created_at_ms: paidAt, paid_at_ms: paidAt }),
    insert("billing_cards", customers, { user_id: "id", card_hash: "id" }),
    insert("billing_losses", { percent: 1 }, { invoice_id: "'in_' || prefix || 0", kind: "'refund'", amount_cents: 600, tax_cents: 100, at_ms: "joined" }),
    insert("recurring_moves", { ...customers, times: 2, where: "(n = 0 or rank >= 10)" }, { subscription_id: subscription, at_ms: "iif(n, max(joined, lately), joined)", delta_cents: `iif(n, -1, 1) * ${PRICE}`, delta_payers: "iif(n, -1, 1)" }),
    insert("stripe_events", { percent: 10, times: 3 }, { id: "'evt_' || prefix || n", received_at_ms: "lately" }),
    insert("contract_requests", { ...customers, where: "rank >= 10" }, { id: "id", kind: "'cancellation'", user_id: "id", name: "'Membre'", email: "email", requested_at_ms: "lately", confirmed_at_ms: "lately", outcome: "'ended'", ends_at_ms: "lately" }),
    insert("report_notices", { percent: 1 }, { user_id: "id", month: `strftime('%Y-%m', ${nowMs} / 1000, 'unixepoch', 'start of month', '-1 month')` }),
    `insert into commission_entries (user_id, invoice_id, kind, amount_cents, base_cents, rate_bps, created_at_ms, payable_at_ms, batch_id)
      select printf('%08x', cohort * 100) || substr(m.id, 9), invoice.id, 'commission', paid_cents / 6, paid_cents - paid_tax_cents, 2000, paid_at_ms, paid_at_ms + ${MONTH_MS}, nullif(max((${nowMs} - paid_at_ms) / ${MONTH_MS} - 1, 0), 0)
      from m join billing_invoices as invoice on invoice.user_id = m.id where rank between 1 and 3`,
    `insert into payout_batches select value, ${nowMs} - value * ${MONTH_MS}, ${nowMs} - value * ${MONTH_MS} from generate_series(1, 10)`,
  ];
}

function affiliates(): string[] {
  // biome-ignore format: one table a line
  return [
    insert("affiliate_codes", { percent: 100 }, { code: "'CODE' || i", user_id: "id" }),
    insert("affiliate_accounts", { percent: 1 }, { user_id: "id", rate_bps: "iif(cohort % 10, null, 2500)" }),
    insert("affiliate_clicks", { percent: 50 }, { code: SPONSOR_CODE, day_ms: `lately - lately % ${DAY_MS}`, visitor_hash: "prefix" }),
    insert("affiliate_conversions", { percent: 11, where: "rank > 0" }, { user_id: "id", conversion_type: "'signup'", conversion_value_cents: 0, code: SPONSOR_CODE, created_at_ms: "joined" }),
    insert("affiliate_payers", { percent: 4, where: "rank > 0" }, { customer_id: "'cus_' || prefix", user_id: SPONSOR, code: SPONSOR_CODE, first_paid_at_ms: "joined", suspicion: "iif(i % 1000 = 1, 'same-card', null)" }),
  ];
}

/** An idea has the number of its author, plus one. Those of the last week are open. */
function community(nowMs: number): string[] {
  const authors = { percent: 5 };
  const openMs = `joined - joined % ${HOUR_MS}`;
  const terms = `json_object('timeframe', '1h', 'openTimeMs', ${openMs}, 'side', 'long', 'entry', price, 'stop', price / 2, 'target', price * 2, 'expiresAtMs', ${openMs} + ${7 * DAY_MS})`;
  const outcome = `json_object('status', 'expired', 'closedAtMs', ${openMs} + ${7 * DAY_MS}, 'fills', json_object('entry', price, 'exit', price), 'netReturn', -0.002)`;
  // biome-ignore format: one table a line
  return [
    insert("community_profiles", { percent: 10 }, { user_id: "id", pseudonym: "'Hibou' || i", handle: "'hibou' || i", bio: TEXT, is_listed: 1, joined_at_ms: "joined" }),
    insert("posts", authors, { id: "i + 1", user_id: "id", body: TEXT, created_at_ms: "joined" }),
    insert("ideas", { ...authors, market: "i + cohort" }, { post_id: "i + 1", user_id: "id", symbol: "symbol", is_simulated: 1, terms, outcome: `iif(joined < ${nowMs - 7 * DAY_MS}, ${outcome}, null)`, due_at_ms: nowMs }),
    insert("posts", { percent: 10 }, { user_id: "id", parent_id: "cohort * 100 + 1 + rank % 5", body: TEXT, created_at_ms: "joined" }),
    insert("reports", { percent: 2, where: "rank = 1" }, { user_id: "id", subject_id: SPONSOR, post_id: "cohort * 100 + 1", reason: "'spam'", created_at_ms: "joined", is_open: `joined > ${nowMs - MONTH_MS}` }),
    insert("blocks", { percent: 10, where: "rank = 9" }, { user_id: "id", blocked_id: SPONSOR }),
  ];
}

function support(nowMs: number): string[] {
  const status = `iif(joined > ${nowMs - 14 * DAY_MS}, 'open', 'closed')`;
  // biome-ignore format: one table a line
  return [
    insert("support_tickets", { percent: 5 }, { id: "id", user_id: "id", subject: "'Question fictive'", status, is_priority: "rank < 4", since_ms: "joined", created_at_ms: "joined" }),
    insert("support_messages", { percent: 5, times: 3 }, { id: "id || n", ticket_id: "id", is_from_staff: "n = 1", body: TEXT, created_at_ms: "joined + n" }),
    insert("contact_messages", { percent: 2 }, { id: "i + 1", name: "'Membre'", email: "email", message: TEXT, created_at_ms: "joined", status }),
    insert("contact_replies", { percent: 2 }, { id: "id", message_id: "i + 1", body: TEXT, created_at_ms: "joined" }),
    insert("newsletter_subscribers", { percent: 30 }, { id: "id", email: "email", source: "'/'", subscribed_at_ms: "joined" }),
    `insert into campaigns (id, subject, body, status, created_at_ms) values ('draft', 'Lettre fictive', ${TEXT}, 'draft', ${nowMs})`,
  ];
}

function extras(): string[] {
  // biome-ignore format: one table a line
  return [
    insert("lesson_progress", { percent: 20, times: 3 }, { user_id: "id", course_id: "'bases'", lesson_id: "n", right_answers: 3, question_count: 3, passed_at_ms: "joined" }),
    insert("api_keys", { percent: 4 }, { id: "id", user_id: "id", name: "'Script'", hash: "id", ending: "'abcd'", scope: "'read'", created_at_ms: "joined", last_used_at_ms: "lately" }),
    insert("api_usage", { percent: 4 }, { user_id: "id", minute_start_ms: "lately", minute_calls: 1, day_start_ms: "lately", day_calls: 1 }),
    insert("typed_prices", { percent: 5, where: "rank = 4" }, { user_id: "id", asset: "'XYZ'", at_ms: "joined", currency: "'EUR'", price: "'1.5'" }),
    insert("ticket_habits", { percent: 10 }, { user_id: "id", fee_percent: 0.1 }),
    insert("model_runs", { percent: 20 }, { id: "id", day: "date(lately / 1000, 'unixepoch')", specialist: "'alpha-analyst'", outcome: "'answered'", cost_micros: 2000 }),
    insert("own_instructions", { percent: 1 }, { user_id: "id", specialist: "'alpha-analyst'", text: TEXT }),
    insert("holdings_consents", { percent: 10 }, { user_id: "id", host: "'model.example'", agreed_at_ms: "joined" }),
    insert("brandings", { percent: 1 }, { user_id: "id", name: "'Cabinet fictif'", colour: "'#336699'", version: "prefix" }),
    insert("webhook_messages", { percent: 1, times: 20 }, { id: "id || n", user_id: "id", topic: "'events'", type: "'alert.fired'", body: "'{}'", status: "'sent'", expires_at_ms: "lately", created_at_ms: "lately" }),
  ];
}

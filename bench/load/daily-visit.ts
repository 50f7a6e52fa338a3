import { type Regular, request, type Town } from "./town";

export type Step = { path: string; form?: Record<string, string> };

/** What the cost assumes of each member who has a plan, each day. The crowd repeats it. */
export const DAILY_VISIT: Step[] = [
  { path: "/dashboard" },
  { path: "/dashboard/notifications" },
  { path: "/dashboard/markets" },
  { path: "/dashboard/markets/BTC-USDT" },
  { path: "/dashboard/markets/ETH-USDT" },
  { path: "/dashboard/signals" },
  { path: "/dashboard/patterns" },
  { path: "/dashboard/intel-tracker" },
  {
    path: "/dashboard/ai-agent",
    form: { intent: "ask-agent", question: "Analyse le bitcoin" },
  },
  { path: "/dashboard/conversation-history" },
  {
    path: "/dashboard/portfolio-data/entries/new",
    form: {
      intent: "create-entry",
      kind: "buy",
      time: "2025-12-03T10:00",
      account: "Exemple",
      received_quantity: "0,001",
      received_asset: "BTC",
      sent_quantity: "80",
      sent_asset: "EUR",
    },
  },
  { path: "/dashboard/portfolio-data" },
  { path: "/dashboard/portfolio" },
  { path: "/dashboard/risk" },
  { path: "/dashboard/alerts" },
  { path: "/dashboard/strategies/bots" },
  { path: "/dashboard/members" },
];

/** Null if a page is shown, or a form accepted. Otherwise, what went wrong. */
export async function takeStep(town: Town, member: Regular, step: Step): Promise<string | null> {
  const { path, form } = step;
  try {
    const { status, headers } = await request(
      town,
      member,
      path,
      form && { ...form, portfolio: member.portfolio },
    );
    const isAccepted =
      [302, 303].includes(status) && headers.get("location")?.startsWith("/dashboard");
    return (form ? isAccepted : status === 200) ? null : `${path}: ${status}`;
  } catch (error) {
    return `${path}: ${error.cause ?? error}`;
  }
}

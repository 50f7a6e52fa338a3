import type { Answer } from "~/domain/agent/answer";
import { askAgent } from "~/services/agent/ask.server";
import { modelHost, shareHoldings } from "~/services/agent-model/consent.server";
import type { Member } from "~/services/context.server";
import { identifyByKey } from "~/services/identity/identify-key.server";
import { seedSimulatedRecord } from "~/services/signals/seed-simulated.server";
import { rows } from "../tests/support/accounts";
import type { Site } from "../tests/support/site";
import { buy, sell } from "../tests/tax/books";
import { memberWith } from "../tests/tax/member";
import { type Case, describeCalls } from "./cases";

export const MARKETS = "BTC ETH SOL XRP DOGE ADA LINK".split(" ").map((base) => `${base}-USDT`);

export type Outcome = Case & { answer: Answer; found: string };

/** Asks each case in a conversation of its own, as a member who holds bitcoin and ether. */
export async function runCases(site: Site, cases: Case[]): Promise<Outcome[]> {
  const { key } = await memberWith(site, [
    buy("2024-01-10", "1 BTC", "40000 EUR"),
    buy("2024-02-10", "5 ETH", "11000 EUR"),
    sell("2024-01-20", "0.1 BTC", "4500 EUR"),
  ]);
  const system = await site.system();
  await seedSimulatedRecord(system, {});
  const keyed = await identifyByKey(system, key);
  // As on the site, where the tracker is open.
  const credential = { kind: "session", idHash: "", openedAtMs: system.nowMs } as const;
  const ctx = { ...keyed, actor: { ...(keyed.actor as Member), credential } };
  const host = modelHost(ctx);
  if (host) await shareHoldings(ctx, { host });
  const outcomes: Outcome[] = [];
  for (const one of cases) {
    // The limit on bursts is for people.
    await rows(site, "delete from throttles");
    let last: Awaited<ReturnType<typeof askAgent>> | undefined;
    for (const question of one.questions) {
      const { conversationId } = last ?? {};
      last = await askAgent({ ...ctx, nowMs: Date.now() }, { question, conversationId });
    }
    if (last)
      outcomes.push({ ...one, answer: last.answer, found: describeCalls(last.answer.calls) });
  }
  return outcomes;
}

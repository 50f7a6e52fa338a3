import type { Answer } from "~/domain/agent/answer";
import { askAgent } from "~/services/agent/ask.server";
import { identifyByKey } from "~/services/identity/identify-key.server";
import { rows } from "../tests/support/accounts";
import type { Site } from "../tests/support/site";
import { buy } from "../tests/tax/books";
import { memberWith } from "../tests/tax/member";
import { type Case, describeCalls } from "./cases";

export const MARKETS = "BTC ETH SOL XRP DOGE ADA LINK".split(" ").map((base) => `${base}-USDT`);

export type Outcome = Case & { answer: Answer; found: string };

/** Asks each case in a conversation of its own, as a member who holds bitcoin and ether. */
export async function runCases(site: Site, cases: Case[]): Promise<Outcome[]> {
  const { key } = await memberWith(site, [
    buy("2024-01-10", "1 BTC", "40000 EUR"),
    buy("2024-02-10", "5 ETH", "11000 EUR"),
  ]);
  const ctx = await identifyByKey(await site.system(), key);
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

import type { FeedHealth, TickPlan } from "./feed";

export interface TickerNamespace {
  getByName(name: string): { fetch(url: string, init?: RequestInit): Promise<Response> };
}

/** There is one ticker: Kraken sees one connection, however many members watch. */
const NAME = "ticker";

/** Tells the ticker which markets to follow, and wakes it if it was evicted. */
export async function directTicker(ticker: TickerNamespace, plan: TickPlan): Promise<FeedHealth> {
  const init = { method: "PUT", body: JSON.stringify(plan) };
  return (await ticker.getByName(NAME).fetch("https://ticker/plan", init)).json();
}

/** The 101 that hands a WebSocket to the member's browser. */
export function joinTicker(ticker: TickerNamespace, memberId: string): Promise<Response> {
  const url = `https://ticker/join?${new URLSearchParams({ memberId })}`;
  return ticker.getByName(NAME).fetch(url, { headers: { Upgrade: "websocket" } });
}

import type { DurableObjectState, WebSocket } from "@cloudflare/workers-types";
import { SECOND_MS } from "~/domain/durations";
import type { Tick } from "~/domain/ticks/tick";
import type { Bindings } from "~/platform/bindings";
import { readConfig } from "~/platform/config";
import { logError } from "~/platform/log.server";
import { Audience } from "~/platform/ticker/audience.server";
import type { FeedHealth, TickFeed, TickPlan } from "~/platform/ticker/feed";
import { KrakenFeed } from "~/platform/ticker/kraken-feed.server";
import { MoveReports } from "~/platform/ticker/move-reports.server";
import { SimulatedFeed } from "~/platform/ticker/simulated-feed.server";

/** An outgoing WebSocket does not keep an object from being evicted. Alarms do. */
const BEAT_MS = 5 * SECOND_MS;
const PLAN = "plan";
const POLICY_VIOLATION = 1008;

/**
 * The Durable Object between the exchange and the browsers. It does not extend `DurableObject`,
 * because `npm run dev` loads this module in Node.
 */
export class Ticker {
  private readonly audience: Audience;
  private readonly reports: MoveReports;
  private feed: TickFeed | undefined;

  constructor(
    private readonly state: DurableObjectState,
    private readonly bindings: Bindings,
  ) {
    this.audience = new Audience(state);
    this.reports = new MoveReports(bindings.JOBS);
  }

  async fetch(request: Request): Promise<Response> {
    const memberId = new URL(request.url).searchParams.get("memberId");
    if (memberId) return this.audience.admit(memberId);
    return Response.json(await this.follow(await request.json()));
  }

  async alarm(): Promise<void> {
    const plan = await this.state.storage.get<TickPlan>(PLAN);
    if (!plan?.symbols.length) return;
    await this.state.storage.setAlarm(Date.now() + BEAT_MS);
    this.feed ??= this.openFeed(plan);
    try {
      await Promise.all([this.feed.keepAlive(), this.reports.sendIfDue(plan.source)]);
    } catch (error) {
      logError("The ticker missed a beat", crypto.randomUUID(), error);
    }
  }

  /** Browsers only listen. The runtime answers their pings. */
  webSocketMessage(socket: WebSocket): void {
    socket.close(POLICY_VIOLATION);
  }

  webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  private async follow(plan: TickPlan): Promise<FeedHealth> {
    const { storage } = this.state;
    if (JSON.stringify(await storage.get(PLAN)) !== JSON.stringify(plan)) {
      await storage.put(PLAN, plan);
      this.feed?.stop();
      this.feed = undefined;
    }
    this.audience.dismissOldSockets();
    // Connecting can take seconds, for which the caller's queue should not wait.
    if (plan.symbols.length > 0) await storage.setAlarm(Date.now());
    return this.feed?.health() ?? { isReceiving: false };
  }

  private openFeed({ source, symbols }: TickPlan): TickFeed {
    const onTicks = (ticks: Tick[]): void => {
      this.audience.announce(source, ticks);
      this.reports.add(ticks);
    };
    if (source === "simulation") return new SimulatedFeed(symbols, onTicks);
    const host = { config: readConfig(this.bindings), storage: this.state.storage };
    return new KrakenFeed(symbols, onTicks, host);
  }
}

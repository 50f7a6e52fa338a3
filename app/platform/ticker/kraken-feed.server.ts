import type { DurableObjectStorage, WebSocket } from "@cloudflare/workers-types";
import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import type { Config } from "../config";
import { openKrakenSocket, readFrame, subscriptions } from "../exchanges/kraken-socket.server";
import { OutboundError } from "../outbound.server";
import type { FeedHealth, OnTicks, TickFeed } from "./feed";

/** Kraken sends a heartbeat each second. */
const SILENCE_MS = 15 * SECOND_MS;
/** Even at this pace we would stay under the 150 connections in 10 minutes that earn a ban. */
const FIRST_PAUSE_MS = 5 * SECOND_MS;
const LONGEST_PAUSE_MS = 2 * MINUTE_MS;
/** A connection that drops sooner than this does not end the back-off. */
const SETTLED_MS = MINUTE_MS;

/** In storage, so that neither an eviction nor a crash loop hastens the next connection. */
type BackOff = { attempts: number; notBeforeMs: number };
const BACK_OFF = "back-off";

type Link = { socket: WebSocket; openedAtMs: number; heardAtMs: number; hasTicked: boolean };

export class KrakenFeed implements TickFeed {
  private link: Link | undefined;
  private failure: FeedHealth["failure"];
  private isStopped = false;
  private wasSettled = false;

  constructor(
    private readonly symbols: string[],
    private readonly onTicks: OnTicks,
    private readonly host: { config: Config; storage: DurableObjectStorage },
  ) {}

  async keepAlive(): Promise<void> {
    if (this.link && Date.now() - this.link.heardAtMs > SILENCE_MS) {
      this.drop(this.link, { problem: "timeout", message: "The connection went silent" });
    }
    if (!this.link) await this.connectIfDue();
  }

  health(): FeedHealth {
    const isReceiving = this.link?.hasTicked ?? false;
    const { failure } = this;
    this.failure = undefined;
    return { isReceiving, failure };
  }

  stop(): void {
    this.isStopped = true;
    if (this.link) this.drop(this.link, undefined);
  }

  private async connectIfDue(): Promise<void> {
    const { config, storage } = this.host;
    const backOff = await storage.get<BackOff>(BACK_OFF);
    if (backOff && Date.now() < backOff.notBeforeMs) return;
    const attempts = this.wasSettled ? 0 : (backOff?.attempts ?? 0);
    this.wasSettled = false;
    const pause = (pauseMs: number): Promise<void> =>
      storage.put<BackOff>(BACK_OFF, { attempts: attempts + 1, notBeforeMs: Date.now() + pauseMs });

    await pause(Math.min(FIRST_PAUSE_MS * 2 ** attempts, LONGEST_PAUSE_MS));
    try {
      this.listen(await openKrakenSocket(config));
    } catch (error) {
      if (!(error instanceof OutboundError)) throw error;
      this.failure = { problem: error.problem, message: error.message };
      if (error.details.retryAfterMs) await pause(error.details.retryAfterMs);
    }
  }

  private listen(socket: WebSocket): void {
    const link = { socket, openedAtMs: Date.now(), heardAtMs: Date.now(), hasTicked: false };
    const lose = (): void =>
      this.drop(link, { problem: "unreachable", message: "The connection was closed" });
    this.link = link;
    socket.accept();
    if (this.isStopped) return void this.drop(link, undefined);
    socket.addEventListener("message", ({ data }) => this.receive(link, data));
    socket.addEventListener("close", lose);
    socket.addEventListener("error", lose);
    for (const request of subscriptions(this.symbols)) socket.send(request);
  }

  private receive(link: Link, frame: unknown): void {
    if (link !== this.link) return;
    link.heardAtMs = Date.now();
    const { ticks, refusal } = readFrame(frame, link.heardAtMs);
    if (refusal) this.failure = { problem: "refused", message: refusal };
    const asked = ticks.filter(({ symbol }) => this.symbols.includes(symbol));
    if (asked.length === 0) return;
    link.hasTicked = true;
    this.onTicks(asked);
  }

  private drop(link: Link, failure: FeedHealth["failure"]): void {
    if (link !== this.link) return;
    this.link = undefined;
    this.failure = failure;
    this.wasSettled = link.heardAtMs - link.openedAtMs >= SETTLED_MS;
    link.socket.close(1000);
  }
}

import { and, eq, lt, lte } from "drizzle-orm";
import { headAnnouncement } from "~/copy/signals";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { logError } from "~/platform/log.server";
import type { Delivery } from "~/platform/mail/message";
import { headPublications } from "~db/schema/signals";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { type PublicChannel, publicChannels } from "./channels.server";
import { type ChainEnd, readChainEnd } from "./ledger.server";

/** While one worker posts, others leave the channel alone; if it dies, a later job takes over. */
const LEASE_MS = 2 * MINUTE_MS;

/** A head vouches for every entry before it, so after a failure only the newest is posted. */
export const publishHead = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const channels = publicChannels(ctx.config);
    if (channels.length === 0) return;
    const end = await readChainEnd(ctx.db);
    if (end.head.seq > 0) await Promise.all(channels.map((channel) => post(ctx, channel, end)));
  },
});

async function post(ctx: Runtime, channel: PublicChannel, end: ChainEnd): Promise<void> {
  const { db, nowMs, config } = ctx;
  const { seq } = end.head;
  const lease = { notBeforeMs: nowMs + LEASE_MS };
  const [isOurs] = await db
    .insert(headPublications)
    .values({ channel: channel.digest, seq: 0, ...lease })
    .onConflictDoUpdate({
      target: headPublications.channel,
      set: lease,
      setWhere: and(lt(headPublications.seq, seq), lte(headPublications.notBeforeMs, nowMs)),
    })
    .returning();
  if (!isOurs) return;

  const delivery = await channel.send(headAnnouncement(end.market, end.head, config.appUrl));
  if (delivery.outcome === "failed" || delivery.outcome === "rejected") {
    logError("Publishing the head of the signals failed", ctx.requestId, delivery.reason);
  }
  const next =
    delivery.outcome === "sent"
      ? { seq, publishedAtMs: nowMs, notBeforeMs: 0 }
      : { notBeforeMs: nowMs + pauseMs(delivery) };
  await db.update(headPublications).set(next).where(eq(headPublications.channel, channel.digest));
}

/** Discord bans an address that keeps calling a deleted webhook. */
function pauseMs(delivery: Delivery): number {
  if (delivery.outcome === "limited") return delivery.retryAfterMs;
  return delivery.outcome === "rejected" ? DAY_MS : 0;
}

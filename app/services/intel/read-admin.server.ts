import { desc, eq, isNotNull, max, sql } from "drizzle-orm";
import * as z from "zod";
import { describeAlertProblem } from "~/copy/intel/webhooks";
import { readAlert } from "~/domain/intel/read-alert";
import { webhookDeliveries, webhookSources } from "~db/schema/intel";
import { defineService } from "../define.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { modeOf, selectSources, toStatus } from "./sources.server";

export type IntelAdmin = Awaited<ReturnType<typeof readIntelAdmin>>;

/** The feeds, the webhook sources and a page of their log, in one round trip. */
export const readIntelAdmin = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField }),
  async run(ctx, { page }) {
    const { db, nowMs } = ctx;
    const { id, name, kind, salt, createdAtMs } = webhookSources;
    const { sourceId, body, status, repeats, receivedAtMs } = webhookDeliveries;
    const lastReceipt = db
      .select({ atMs: max(receivedAtMs) })
      .from(webhookDeliveries)
      .where(eq(sourceId, id));
    const [sources, held, webhooks, log] = await db.batch([
      ...selectSources(ctx),
      db
        .select({
          ...{ id, name, kind },
          isActive: isNotNull(salt).mapWith(Boolean).as("is_active"),
          lastReceivedAtMs: sql<number | null>`${lastReceipt}`.as("last_received_at_ms"),
        })
        .from(webhookSources)
        .orderBy(desc(createdAtMs)),
      db
        .select({ id: webhookDeliveries.id, name, kind, body, status, repeats, receivedAtMs })
        .from(webhookDeliveries)
        .innerJoin(webhookSources, eq(sourceId, id))
        .orderBy(desc(receivedAtMs))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
    ]);

    const mode = modeOf(ctx, held);
    const items = log.map((delivery) => {
      const alert = readAlert(delivery.kind, delivery.body);
      const outline = "reason" in alert ? describeAlertProblem(alert) : alert.title;
      return { ...delivery, outline };
    });
    return {
      nowMs,
      mode,
      feeds: sources.flatMap((source) =>
        source.url ? [{ ...toStatus(source, mode, nowMs), url: source.url }] : [],
      ),
      webhooks,
      deliveries: toPage(items, page),
    };
  },
});

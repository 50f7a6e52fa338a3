import { and, count, eq, isNotNull, sql } from "drizzle-orm";
import * as z from "zod";
import { HOUR_MS } from "~/domain/durations";
import type { MeasuredFigures } from "~/domain/settings";
import { users } from "~db/schema/accounts";
import { markets, priceKind } from "~db/schema/markets";
import { settings } from "~db/schema/operations";
import { signals } from "~db/schema/signals";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { checkboxField, noInput } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { saveSection } from "./update.server";

// The figures are stored with the settings, which every page reads anyway: a visit counts nothing.

export const chooseFigures = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ showsMeasured: checkboxField }),
  run: async (ctx, { showsMeasured }) =>
    saveSection(ctx, "figures", { measured: showsMeasured ? await measure(ctx) : null }),
});

export const refreshFigures = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { measured } = ctx.settings.figures;
    if (!measured || ctx.nowMs - measured.atMs < HOUR_MS) return;
    const isStillOn = isNotNull(sql`${settings.value} ->> 'measured'`);
    await ctx.db
      .update(settings)
      .set({ value: { measured: await measure(ctx) } })
      .where(and(eq(settings.section, "figures"), isStillOn));
  },
});

async function measure({ db, nowMs }: Runtime): Promise<MeasuredFigures> {
  const rows = count();
  const [[held], [members], [followed], [open], [closed]] = await db.batch([
    db.select().from(priceKind),
    db.select({ rows }).from(users).where(isNotNull(users.confirmedAtMs)),
    db.select({ rows }).from(markets),
    db.select({ rows }).from(signals).where(eq(signals.shelf, "open")),
    db.select({ rows }).from(signals).where(eq(signals.shelf, "closed")),
  ]);
  return {
    atMs: nowMs,
    isSimulated: held?.kind === "simulated",
    members: members?.rows ?? 0,
    markets: followed?.rows ?? 0,
    openSignals: open?.rows ?? 0,
    closedSignals: closed?.rows ?? 0,
  };
}

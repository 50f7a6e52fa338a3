import { and, eq, ne, sql } from "drizzle-orm";
import * as z from "zod";
import { isRobot } from "~/domain/affiliate/robots";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { sha256, sign } from "~/platform/secrets.server";
import { affiliateClicks, affiliateCodes } from "~db/schema/affiliate";
import { defineService } from "../define.server";

/** Tells apart the people of one office, without letting one address click without end. */
const BROWSERS_PER_ADDRESS = 16;

/** Counts a visitor once a day, and never a robot or the code's owner. Tells whether the code exists. */
export const trackClick = defineService({
  policy: { role: "anyone" },
  input: z.object({ affiliateCode: z.string(), userAgent: z.string() }),
  async run({ db, actor, config, clientAddress, nowMs }, { affiliateCode, userAgent }) {
    const dayMs = candleOpenMs("1d", nowMs);
    const browser = Number.parseInt(sha256(userAgent).slice(0, 8), 16) % BROWSERS_PER_ADDRESS;
    const visitorHash = sign(config.secret, "click", affiliateCode, dayMs, clientAddress, browser);
    const isThisCode = eq(affiliateCodes.code, affiliateCode);
    const isNotOwn = actor.kind === "member" ? ne(affiliateCodes.userId, actor.id) : undefined;
    const isPerson = isRobot(userAgent) ? sql`false` : undefined;
    const click = db
      .select({
        code: affiliateCodes.code,
        dayMs: sql`${dayMs}`.as("day_ms"),
        visitorHash: sql`${visitorHash}`.as("visitor_hash"),
      })
      .from(affiliateCodes)
      .where(and(isThisCode, isNotOwn, isPerson));

    const [, found] = await db.batch([
      db.insert(affiliateClicks).select(click).onConflictDoNothing(),
      db.select().from(affiliateCodes).where(isThisCode),
    ]);
    return { isKnown: found.length > 0 };
  },
});

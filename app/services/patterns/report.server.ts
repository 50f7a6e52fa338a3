import { eq } from "drizzle-orm";
import type { PriceKind } from "~/domain/markets/sources";
import type { Report } from "~/domain/patterns/evidence/report";
import type { Database, Query } from "~db/client";
import { priceKind } from "~db/schema/markets";
import { patternEvidence } from "~db/schema/patterns";

/** No row while the database holds no price; a null report while it is first being computed. */
export function selectReport(db: Database): Query<{ prices: PriceKind; report: Report | null }[]> {
  return db
    .select({ prices: priceKind.kind, report: patternEvidence.report })
    .from(priceKind)
    .leftJoin(patternEvidence, eq(patternEvidence.id, priceKind.id));
}

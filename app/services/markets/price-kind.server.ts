import { eq, exists } from "drizzle-orm";
import { MARKETS } from "~/copy/markets";
import type { PriceKind } from "~/domain/markets/sources";
import { priceKind } from "~db/schema/markets";
import { guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { Refusal } from "../refusal";

/** Null while the database holds no price. */
export const readPriceKind = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db }): Promise<PriceKind | null> {
    const [held] = await db.select().from(priceKind);
    return held?.kind ?? null;
  },
});

/** Opens every batch that writes prices: the first settles the kind, and the other is refused. */
export function claimPriceKind(runtime: Runtime, kind: PriceKind): Write[] {
  const { db, config } = runtime;
  if (kind === "simulated" && !config.isLocal) {
    throw new Refusal("forbidden", MARKETS.noSimulationDeployed);
  }
  const isHeld = exists(db.select().from(priceKind).where(eq(priceKind.kind, kind)));
  return [
    db.insert(priceKind).values({ id: 1, kind }).onConflictDoNothing(),
    guard(runtime, isHeld, new Refusal("conflict", MARKETS.otherKind(kind))),
  ];
}
